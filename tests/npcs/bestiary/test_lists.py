import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Portrait
from npcs.models import Template
from rulebook.registry import SYSTEMS
from tests.npcs.bestiary.pages import MINOR, names, page, template


@pytest.fixture
def stocked(gm, other_gm):
    template("Baker", level=0, public_notes="Up before the **dawn**.")
    template("Élan Thief", other_gm, shared=True, level=2, tags=["Déjà Vu"])
    template("Watchman", gm, level=1, tags=["Owes Money"])
    template("Warlord", gm, tier="major", level=9)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({}, ["Watchman", "Élan Thief", "Baker"]),
        ({"q": "ELAN"}, ["Élan Thief"]),
        ({"q": "vu déjà"}, ["Élan Thief"]),
        ({"q": "dawn"}, ["Baker"]),
        ({"q": "not adventurer"}, ["Baker"]),
        ({"q": "%"}, []),
        ({"level": "1"}, ["Watchman"]),
        ({"whose": "mine"}, ["Watchman"]),
        ({"whose": "shared"}, ["Élan Thief"]),
        ({"whose": "built-in"}, ["Baker"]),
        ({"whose": "mine", "q": "baker"}, []),
        ({"o": "2"}, ["Baker", "Watchman", "Élan Thief"]),
    ],
)
def test_a_section_is_searched_filtered_and_sorted(gm_client, stocked, query, found):
    assert names(gm_client.get(MINOR, query)) == found


def test_a_built_in_monster_is_described_by_its_notes_for_gms(gm_client):
    template("Eel", private_notes="Lives in *swamps*.")
    found = page(gm_client.get(MINOR, {"q": "swamp"}))
    assert found.select_one(".blurb").text.strip() == "Lives in swamps."


def test_the_front_page_searches_every_tier(gm_client, stocked):
    assert names(gm_client.get("/bestiary/", {"q": "wa"})) == ["Watchman", "Warlord"]


def test_a_search_carries_over_to_the_other_sections(gm_client, stocked):
    assert page(gm_client.get(MINOR, {"q": "war"})).find(href="/bestiary/major/?q=war")


@pytest.mark.parametrize("url", ["/bestiary/", MINOR])
@pytest.mark.parametrize("system", SYSTEMS)
def test_filtering_by_system(gm_client, system, url):
    for key in SYSTEMS:
        template(f"From {key}", system=key)
    assert names(gm_client.get(url, {"system": system})) == [f"From {system}"]


def test_the_level_filter_offers_no_level_from_private_work(other_gm_client, stocked):
    options = page(other_gm_client.get(MINOR)).select("#level option")
    assert [option.text for option in options] == ["Any", "0", "2"]


def test_a_row_says_what_and_whose_it_is(gm_client, stocked):
    row = page(gm_client.get(MINOR, {"q": "thief"})).select("tbody td")
    assert [cell.text.strip() for cell in row[2:]] == [
        *("Level 2", "Déjà Vu", "OSR+", "Shared by other")
    ]


@pytest.mark.parametrize("url", ["/bestiary/", MINOR, f"{MINOR}add/"])
@pytest.mark.parametrize("name", ["q", "system", "level", "whose", "o", "p", "all", "e", "_facets"])
def test_nonsense_in_the_address_still_gives_the_page(gm_client, stocked, url, name):
    for nonsense in ("", "\0", "-1", "9" * 30, "0", "3.²", "<b>"):
        assert gm_client.get(url, {name: nonsense}).status_code == 200, nonsense


def test_text_stays_text(gm, gm_client):
    markup = "<img src=x>"
    for owner in (gm, None):
        made = template(markup, owner, tags=[markup], public_notes=markup, private_notes=markup)
        for url in ("/bestiary/", MINOR, made.get_absolute_url()):
            assert markup not in gm_client.get(url, {"q": markup}).text


def test_an_empty_section_says_what_to_do(gm_client):
    assert "Add one, or save someone" in gm_client.get(MINOR).text


def test_a_page_past_the_end_is_the_last_one(gm_client):
    Template.objects.bulk_create(Template(name=f"Rat {n:02}", system="osrplus") for n in range(51))
    assert names(gm_client.get(MINOR, {"p": 7})) == ["Rat 50"]
    assert page(gm_client.get(MINOR, {"q": "rat"})).find(rel="next")["href"] == "?q=rat&p=2"


@pytest.mark.parametrize("url", ["/bestiary/", MINOR, f"{MINOR}?q=rat&whose=shared"])
def test_a_list_takes_as_many_queries_at_1000_rows_as_at_10(gm_client, other_gm, url):
    def queries_after_adding(count):
        portraits = Portrait.objects.bulk_create(Portrait(data=b"") for _ in range(count))
        Template.objects.bulk_create(
            Template(name="Rat", system="osrplus", owner=other_gm, shared=True, portrait=portrait)
            for portrait in portraits
        )
        with CaptureQueriesContext(connection) as queries:
            assert "Rat" in names(gm_client.get(url))
        return len(queries)

    assert queries_after_adding(10) == queries_after_adding(990)


def test_from_a_campaign_the_menu_leads_to_its_own_system(gm_client, campaign):
    assert 'href="/bestiary/?system=osrplus"' in gm_client.get(f"/c/{campaign.key}/roster/").text
    assert 'href="/bestiary/"' in gm_client.get("/").text


def test_adding_from_a_filtered_list_does_not_ask_for_the_system_again(gm_client):
    add = page(gm_client.get(MINOR, {"system": "bx"})).select_one("#add")
    assert add["href"] == "/bestiary/minor/add/?system=bx"
