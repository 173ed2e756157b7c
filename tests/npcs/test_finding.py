import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext

from npcs.folding import fold
from npcs.models import NPC
from tests.factories import CampaignFactory, PortraitFactory
from tests.npcs.factories import GroupFactory, NPCFactory
from tests.npcs.roster_pages import HTMX, texts, url


@pytest.fixture
def cast(campaign):
    NPCFactory(campaign=campaign, name="Éowyn", tags=["Shield Arm"], in_party=True)
    NPCFactory(campaign=campaign, name="duke Ørn", alias="Hooded man", tier="major")
    fallen = NPCFactory(
        campaign=campaign, name="Fenn", private_notes="100% sure", lasting={"fate": "dead"}
    )
    fallen.calling, fallen.want, fallen.attitude = "Carter", "A decent burial", "wary"
    fallen.save(update_fields=["calling", "want", "attitude"])
    GroupFactory(campaign=campaign, key="watch").members.add(fallen)


@pytest.mark.parametrize(
    ("text", "folded"),
    [("Éowyn  Ørn", "eowyn orn"), ("STRAßE", "strasse"), ("D’Arcy", "d'arcy"), ("ИВАН", "иван")],
)
def test_folding_drops_case_and_accents(text, folded):
    assert fold(text) == folded


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({}, ["duke Ørn", "Éowyn", "Fenn"]),
        ({"q": "EOW"}, ["Éowyn"]),
        ({"q": "orn hooded"}, ["duke Ørn"]),
        ({"q": "shíeld"}, ["Éowyn"]),
        ({"q": "%"}, ["Fenn"]),
        ({"party": "in"}, ["Éowyn"]),
        ({"party": "out", "fate": "active"}, ["duke Ørn"]),
        ({"tier": "major"}, ["duke Ørn"]),
        ({"q": "carter burial"}, ["Fenn"]),
        ({"attitude": "wary"}, ["Fenn"]),
        ({"fate": "dead"}, ["Fenn"]),
        ({"group": "watch", "page": "nine"}, ["Fenn"]),
        ({"group": "gone"}, []),
        ({"q": "\0"}, []),
    ],
)
def test_the_roster_is_searched_and_filtered(gm_client, campaign, cast, query, names):
    assert texts(gm_client.get(url("roster", campaign), query, **HTMX), ".roster h2") == names


def test_a_row_and_an_index_card_give_the_person(gm_client, campaign, cast):
    [row] = texts(gm_client.get(url("roster", campaign), {"q": "fenn"}), ".entry")
    assert row.startswith("F Fenn Carter · Not an adventurer · Minor Wants a decent burial. Wary")
    [card] = texts(gm_client.get(url("cards", campaign), {"q": "fenn"}), ".index-card")
    assert card.startswith(
        "Fenn Carter · Not an adventurer · Minor WantsA decent burial. AttitudeWary"
    )


@pytest.mark.parametrize(("system", "offered"), [("bx", True), ("2d20", False), ("qstar", False)])
def test_a_rival_party_is_offered_only_in_fantasy(gm, gm_client, system, offered):
    page = gm_client.get(url("roster", CampaignFactory(gms=[gm], system=system)))
    assert ("Rival party" in page.text) == offered


def test_a_name_given_at_the_table_is_found(campaign):
    NPCFactory(campaign=campaign, name="Guard 3")
    npc = campaign.npcs.get()
    npc.name = "Zoë"
    npc.save(update_fields=["name"])
    assert campaign.npcs.named("zoe").get() == npc
    assert not campaign.npcs.matching("guard")


def test_cards_are_for_those_ticked_or_else_those_filtered(gm_client, campaign, cast):
    cards = url("cards", campaign)
    ticked = {"tier": "major", "npc": campaign.npcs.get(name="Fenn").key}
    assert texts(gm_client.get(cards, {"tier": "major"}), ".index-card h2") == ["duke Ørn"]
    assert texts(gm_client.get(cards, ticked), ".index-card h2") == ["Fenn"]


def test_ticks_outlast_a_search_that_leaves_them_out(gm_client, campaign, cast):
    keys = [npc.key for npc in campaign.npcs.filter(name__in=["Éowyn", "Fenn"])]
    for search in ("fenn", "nobody"):
        page = gm_client.get(url("roster", campaign), {"q": search, "npc": keys}, **HTMX)
        boxes = BeautifulSoup(page.text, "html.parser").select("[form=filters][checked]")
        assert sorted(box["value"] for box in boxes) == sorted(keys)


def test_list_pages_take_as_many_queries_at_1000_rows_as_at_10(gm_client, campaign):
    group, portrait = GroupFactory(campaign=campaign), PortraitFactory(campaign=campaign)
    pages = [url(name, campaign) for name in ("roster", "cards", "people", "groups")]

    def queries_after_adding(count):
        fields = {"campaign": campaign, "portrait": portrait, "lasting": {"met": True}}
        npcs = NPC.objects.bulk_create(NPC(name=f"Guard {n}", **fields) for n in range(count))
        group.members.add(*npcs)
        GroupFactory(campaign=campaign)
        with CaptureQueriesContext(connection) as queries:
            for page in [*pages, url("group", group), url("npc", npcs[0])]:
                assert gm_client.get(page).status_code == 200
        return len(queries)

    queries_after_adding(1)  # The first visit makes the table.
    assert queries_after_adding(10) == queries_after_adding(990)


@pytest.mark.parametrize(
    ("system", "line"), [("2d20", "NPC · Major"), ("plain", "Level 8 · Major")]
)
def test_a_row_names_the_tier_once(gm, gm_client, system, line):
    campaign = CampaignFactory(gms=[gm], system=system)
    NPCFactory(campaign=campaign, tier="major", level=8)
    assert texts(gm_client.get(url("roster", campaign)), ".entry small") == [line]


def test_a_card_gives_the_name_once(gm, gm_client):
    campaign = CampaignFactory(gms=[gm], system="plain")
    NPCFactory(campaign=campaign, name="Moss", level=2, sheet={"hp": 5, "text": "Bites."})
    assert texts(gm_client.get(url("cards", campaign)), ".stat-block") == ["HP 5 Bites."]
