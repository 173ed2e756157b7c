import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from npcs.models import Template
from rulebook.registry import SYSTEMS
from tests.factories import CampaignFactory, PortraitFactory
from tests.npcs.factories import NPCFactory
from tests.npcs.generating.page import Page
from tests.rulebook.people.void import VOID
from tests.stat_blocks import block_of

MEDIC = {"system": "void", "name": "Doc", "level": 4, "sheet": {"calling": "Medic"}}


@pytest.fixture(autouse=True)
def _a_second_system(monkeypatch):
    monkeypatch.setitem(SYSTEMS, "void", VOID)


@pytest.fixture
def url(campaign):
    return reverse("npcs:recast", args=[campaign.key])


@pytest.fixture
def elsewhere(gm):
    return CampaignFactory(gms=[gm], system="void", name="Far Stars")


@pytest.mark.parametrize("system", SYSTEMS)
def test_exactly_what_was_previewed_is_saved(gm, gm_client, system):
    campaign, doc = CampaignFactory(gms=[gm], system=system), Template.objects.create(**MEDIC)
    page = Page(gm_client, reverse("npcs:recast", args=[campaign.key]) + f"?template={doc.key}")
    _, shown = page.post().blocks
    Template.objects.update(level=8)
    page.post(save="roster")
    npc = campaign.npcs.get()
    assert block_of(npc.rules, npc.profile) == shown
    assert "Recast from Void:" in npc.private_notes


def test_the_role_is_guessed_and_can_be_changed(gm_client, url):
    page = Page(gm_client, f"{url}?template={Template.objects.create(**MEDIC).key}")
    assert "Level 4 Cleric" in page.html.text
    assert "Level 4 Thief" in page.post(role="thief").html.text


def test_the_level_carries_over_and_can_be_changed(gm_client, campaign, url):
    page = Page(gm_client, f"{url}?template={Template.objects.create(**MEDIC).key}")
    assert page.html.select_one("[name=rank] option").text == "Best match: Level 4"
    assert "Level 9 Cleric" in page.post(rank="9").html.text
    page.post(save="roster")
    assert campaign.npcs.values_list("tier", "level").get() == ("major", 9)


def test_an_npc_brings_a_copy_of_their_portrait_but_not_their_past(
    gm_client, campaign, elsewhere, url
):
    face = PortraitFactory(campaign=elsewhere)
    old = NPCFactory(campaign=elsewhere, portrait=face, in_party=True, lasting={"met": True})
    elsewhere.npcs.update(calling="Pilot", secret="Cannot land", attitude="loyal")
    Page(gm_client, f"{url}?npc={elsewhere.key}.{old.key}").post(save="roster")
    npc = campaign.npcs.get()
    assert (npc.portrait.campaign, bytes(npc.portrait.data)) == (campaign, face.data)
    assert (npc.in_party, npc.lasting, npc.sheet) == (False, {}, None)
    assert (npc.calling, npc.secret, npc.attitude) == ("Pilot", "Cannot land", "neutral")


def test_a_shared_template_comes_without_its_owners_notes(gm_client, other_gm, campaign, url):
    doc = Template.objects.create(**MEDIC, owner=other_gm, shared=True, private_notes="MARKER")
    Template.objects.update(secret="MARKER", want="a nap", attitude="wary")
    page = Page(gm_client, f"{url}?template={doc.key}")
    assert "MARKER" not in str(page.html)
    page.post(save="roster")
    assert "MARKER" not in campaign.npcs.get().private_notes
    assert campaign.npcs.values_list("secret", "want", "attitude").get() == ("", "a nap", "wary")


def test_another_gms_work_is_neither_listed_nor_reached(gm_client, other_gm, url):
    doc = Template.objects.create(**MEDIC | {"name": "MARKER"}, owner=other_gm)
    npc = NPCFactory(campaign=other_gm.campaigns.get(), name="MARKER")
    assert "MARKER" not in gm_client.get(url).text
    for query in (f"template={doc.key}", f"npc={npc.campaign.key}.{npc.key}", "npc=%00", "npc=."):
        assert gm_client.get(f"{url}?{query}").status_code == 404


def test_notes_with_no_room_are_explained_and_cannot_be_saved(gm_client, url):
    doc = Template.objects.create(**MEDIC, private_notes="x" * 50_000)
    page = Page(gm_client, f"{url}?template={doc.key}")
    assert "no room for the old stat block" in page.html.text
    assert not page.html.select("[name=save]")


def test_search_finds_templates_and_npcs(gm_client, elsewhere, url):
    Template.objects.create(**MEDIC)
    NPCFactory(campaign=elsewhere, name="Dóc Okafor")
    NPCFactory(campaign=elsewhere, name="Vega")
    found = Page(gm_client, f"{url}?q=doc").html.select(".sources b")
    assert [it.text for it in found] == ["Doc", "Dóc Okafor"]


def test_the_campaigns_system_and_the_gms_own_work_are_listed_first(gm, gm_client, url):
    Template.objects.create(**MEDIC)
    Template.objects.create(system="osrplus", name="Guard")
    Template.objects.create(system="osrplus", name="Wolf", owner=gm)
    found = Page(gm_client, url).html.select(".sources b")
    assert [it.text for it in found] == ["Wolf", "Guard", "Doc"]


def test_the_list_takes_no_more_queries_as_it_grows(gm_client, elsewhere, url):
    def queries_with(more):
        for number in more:
            Template.objects.create(**MEDIC | {"name": f"Doc {number}"})
            NPCFactory(campaign=elsewhere, portrait=PortraitFactory(campaign=elsewhere))
        with CaptureQueriesContext(connection) as queries:
            gm_client.get(url)
        return len(queries)

    assert queries_with(range(2)) == queries_with(range(2, 25))
