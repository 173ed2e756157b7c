import pytest

from tests.forms import submitted
from tests.npcs.factories import GroupFactory, NPCFactory
from tests.npcs.roster_pages import HTMX, opened, reloaded, texts, url


@pytest.fixture
def pip(campaign):
    return NPCFactory(campaign=campaign, name="Pip")


@pytest.fixture
def duke(campaign):
    return NPCFactory(campaign=campaign, name="Duke")


def test_a_relationship_shows_on_both_pages_and_is_removed_from_either(gm_client, pip, duke):
    gm_client.post(url("npc", pip), {"text": "robbed", "who": duke.key})
    for npc in (pip, duke):
        assert texts(gm_client.get(url("npc", npc)), "ul.rows p") == ["Pip robbed Duke"]
    gm_client.post(url("unrelate", duke, pip.relationships.get().key))
    assert not pip.ties


def test_a_relationship_waits_while_the_other_is_in_the_bin(pip, duke):
    pip.relationships.create(other=duke, text="robbed")
    duke.bin()
    assert not pip.ties
    duke.restore()
    assert pip.ties


def test_nobody_is_related_to_themselves_or_to_another_campaign(gm_client, pip):
    for other in (pip, NPCFactory()):
        page = gm_client.post(url("npc", pip), {"text": "robbed", "who": other.key})
        assert submitted(page.text)["text"] == "robbed"
    assert not pip.ties


def test_the_picker_searches_by_name(gm_client, pip, duke):
    NPCFactory(campaign=pip.campaign)
    assert texts(gm_client.get(url("npc", pip), {"find": "DÜ"}, **HTMX), "option") == ["Duke"]


def test_a_group_is_made_filled_and_disbanded(gm_client, campaign, pip, duke):
    gm_client.post(url("groups", campaign), {"name": "The Watch"})
    group = campaign.groups.get()
    for npc in (pip, duke):
        gm_client.post(url("group", group), {"who": npc.key})
    gm_client.post(url("remove_member", group, duke.key))
    assert texts(gm_client.get(url("group", group)), "h3") == ["Pip"]
    gm_client.post(url("disband", group))
    assert (campaign.groups.count(), campaign.npcs.count()) == (0, 2)


def test_two_gms_do_not_overwrite_a_groups_notes(gm_client, campaign):
    group = GroupFactory(campaign=campaign)
    form = opened(gm_client, group, "edit_group")
    gm_client.post(url("edit_group", group), form | {"notes": "Corrupt"})
    page = gm_client.post(url("edit_group", group), form | {"notes": "Honest"})
    assert reloaded(group).notes == "Corrupt"
    assert submitted(page.text)["notes"].split() == ["Honest", "---", "Corrupt"]
