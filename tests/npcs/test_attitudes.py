"""A reaction rolled at the table is kept on the roster."""

import pytest

from encounters import running
from encounters.demos import load_demo
from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from encounters.undoing import undo
from rulebook.core.engine.demo import key_of
from rulebook.core.engine.move import GM
from rulebook.demiurge.commands.reactions import RollAttitude
from rulebook.registry import DEMOS

KEPT = "is gruff and open to talk towards"


@pytest.fixture
def solo(gm):
    return load_demo(gm, DEMOS["solo"])


@pytest.fixture
def oda(solo):
    return solo.npcs.get(name="Oda the ferrywoman")


@pytest.fixture
def reeve(solo):
    return solo.npcs.get(name="The Drowned Reeve")


def react(campaign, towards):
    table = Table.objects.live(campaign)
    who = key_of(LoadedScene.of(table).scene, "Oda the ferrywoman")
    return submit(
        table, GM, CommandRequest(RollAttitude(who=who, towards=towards, dice="3 3"))
    ).entry


def test_both_pages_show_it_after_the_scene_has_ended(gm_client, solo, oda, reeve):
    react(solo, reeve.key)
    running.end(solo.encounters.get())
    assert KEPT in gm_client.get(oda.get_absolute_url()).text
    assert KEPT in gm_client.get(reeve.get_absolute_url()).text


def test_undo_takes_it_back(gm_client, solo, reeve):
    entry = react(solo, reeve.key)
    undo(Table.objects.live(solo), entry.key)
    assert KEPT not in gm_client.get(reeve.get_absolute_url()).text


def test_the_gm_removes_it_on_the_roster(gm_client, solo, oda, reeve):
    react(solo, reeve.key)
    page = gm_client.post(f"{oda.get_absolute_url()}attitudes/{reeve.key}/remove/", follow=True)
    assert "The reaction is removed." in page.text
    assert KEPT not in page.text


def test_it_is_left_out_while_the_other_is_in_the_bin(gm_client, solo, oda, reeve):
    react(solo, reeve.key)
    reeve.bin()
    assert KEPT not in gm_client.get(oda.get_absolute_url()).text
