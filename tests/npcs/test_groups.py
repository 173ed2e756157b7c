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


def test_the_picker_searches_by_name(gm_client, campaign, pip, duke):
    group = GroupFactory(campaign=campaign)
    assert texts(gm_client.get(url("group", group), {"find": "DÜ"}, **HTMX), "label") == ["Duke"]


def test_a_group_and_its_members_are_secret_until_marked(gm_client, campaign, pip, duke):
    group = GroupFactory(campaign=campaign)
    gm_client.post(url("group", group), {"who": pip.key})
    gm_client.post(url("group", group), {"who": duke.key, "known": "on"})
    states = "header .secret, header .ally, .members small + small"
    page = gm_client.get(url("group", group))
    assert texts(page, states) == ["Secret", "· known member", "· secret member"]
    gm_client.post(url("mark_group", group), {"known": "true"})
    gm_client.post(url("mark_member", group, pip.key), {"known": "true"})
    page = gm_client.post(url("mark_member", group, duke.key), {"known": "false"}, follow=True)
    assert texts(page, states) == ["Known to the players", "· secret member", "· known member"]


def test_joining_another_group_leaves_a_known_membership_known(gm_client, campaign, pip):
    first, second = GroupFactory.create_batch(2, campaign=campaign)
    first.members.add(pip, through_defaults={"known": True})
    gm_client.post(
        url("edit", pip), opened(gm_client, pip) | {"member_of": [first.key, second.key]}
    )
    assert set(pip.memberships.values_list("group", "known")) == {
        (first.pk, True),
        (second.pk, False),
    }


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


def test_an_opponent_who_has_since_been_disbanded_is_refused_in_sight(gm_client, campaign):
    watch, guild = GroupFactory.create_batch(2, campaign=campaign)
    form = opened(gm_client, watch, "edit_group")
    guild.bin()
    page = gm_client.post(url("edit_group", watch), form | {"works_against": guild.key})
    assert texts(page, ".errorlist") == ["One of those groups is gone. Save again without it."]
