"""A campaign's bin: what emptying it takes, and a group's stay in it."""

import pytest

from npcs.models import NPC, Group
from tests.archives.portable.parcels import exported, imported
from tests.forms import submitted
from tests.npcs.factories import GroupFactory
from tests.npcs.roster_pages import opened, texts, url


@pytest.fixture
def pip(road):
    return road.npcs.get(name="Pip")


@pytest.fixture
def guild(road, pip):
    group = GroupFactory(campaign=road, name="Lampwrights", notes="They meet at dusk.")
    group.members.add(pip)
    return group


def test_emptying_spares_what_was_binned_after_the_page_was_loaded(screen, road, pip, guild):
    guild.bin()
    form = submitted(screen.client.get(f"{screen.path}bin/").text)
    pip.bin()
    page = screen.client.post(f"{screen.path}bin/empty/", form, follow=True)
    assert texts(page, ".rows strong") == ["Pip"]
    assert "after you opened it is still here" in page.text
    assert not Group.with_binned.filter(name="Lampwrights").exists()


def test_a_disbanded_group_is_nowhere_but_the_bin(gm_client, screen, road, pip, guild):
    gm_client.post(url("disband", guild), follow=True)
    pages = [url(it, road) for it in ("roster", "groups")] + [
        url(it, pip) for it in ("npc", "edit")
    ]
    for page in (*pages, f"{screen.path}search/?q=dusk"):
        response = gm_client.get(page)
        assert (response.status_code, "Lampwrights" in response.text) == (200, False)
    assert gm_client.get(url("group", guild)).status_code == 404
    assert texts(gm_client.get(f"{screen.path}bin/"), ".rows strong") == ["Lampwrights"]


def test_it_comes_back_whole_whatever_was_edited_meanwhile(gm_client, road, pip, guild):
    form = opened(gm_client, guild, "edit_group")
    gm_client.post(url("disband", guild))
    gm_client.post(url("edit_group", guild), form | {"notes": "They meet at dawn."})
    watch = GroupFactory(campaign=road, name="Watch")
    gm_client.post(url("edit", pip), opened(gm_client, pip) | {"member_of": watch.key})
    gm_client.post(url("restore_group", guild))
    assert [it.name for it in pip.groups.all()] == ["Lampwrights", "Watch"]
    assert road.groups.get(name="Lampwrights").notes == "They meet at dawn."


def test_it_travels_in_an_archive_and_is_still_in_the_bin(gm, road, guild):
    guild.bin()
    copy = imported(exported(road), gm)
    group = Group.with_binned.binned().get(campaign=copy)
    assert (group.notes, NPC.objects.get(groups=group).name) == ("They meet at dusk.", "Pip")
