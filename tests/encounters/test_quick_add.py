"""Whom quick add takes when several have the name, and what looking costs."""

from unittest.mock import patch

import pytest

from npcs.models import NPC, Template
from rulebook.core.engine.library import Listing
from tests.encounters.places import text_of


def goblin(owner, level, **fields):
    fields = {"system": "osrplus", "name": "Goblin"} | fields
    return Template.objects.create(owner=owner, level=level, **fields)


@pytest.mark.parametrize("shared", [False, True])
def test_your_own_template_comes_first_whether_or_not_you_share_it(screen, gm, other_gm, shared):
    goblin(None, 1)
    goblin(other_gm, 2, shared=True)
    goblin(gm, 3, shared=shared)
    screen.give("add", text="goblin")
    assert screen.figure("Goblin").level == 3


def test_another_gm_cannot_displace_a_built_in_template(screen, other_gm):
    goblin(other_gm, 2, shared=True)
    goblin(None, 1)
    screen.give("add", text="goblin")
    assert screen.figure("Goblin").level == 1


def test_suggestions_say_whose_each_template_is(screen, gm, other_gm):
    goblin(other_gm, 2, shared=True)
    goblin(None, 1)
    goblin(gm, 3, shared=True)
    assert text_of(screen.post("suggest", text="goblin")).startswith(
        "Goblin Level 3 · Bestiary Enter Goblin Level 1 · Built in "
        f"Goblin Level 2 · Shared by {other_gm}"
    )


@pytest.mark.parametrize("typed", ["sedge", "the heron"])
def test_enter_takes_the_only_match_or_whoever_has_that_alias(screen, road, typed):
    road.npcs.create(name="Mother Sedge", alias="The Heron")
    screen.give("add", text=typed)
    assert screen.figure("Mother Sedge").kind == "npc"
    assert text_of(screen.send("add", text="sedge")) == "Mother Sedge is already in this scene. ✕"


def test_of_several_matches_the_gm_chooses_one_or_makes_an_extra(screen, road):
    road.npcs.create(name="Old Tom")
    young = road.npcs.create(name="Young Tom")
    assert text_of(screen.send("add", text="tom")) == (
        "“tom” matches Old Tom and Young Tom. Choose one. ✕"
    )
    screen.give("add", {"make": "extra"}, text="tom")
    screen.give("add", {"source": young.key}, text="tom")
    assert screen.names()[-2:] == ["Tom", "Young Tom"]


@pytest.mark.parametrize("text", ["the carters’ guild", "Carters' Guild", "carters"])
def test_a_groups_name_brings_whoever_is_not_here(screen, text):
    screen.give("add", text=text)
    assert screen.names()[-2:] == ["Hesper Quill", "Odo Fenn"]


def test_an_empty_box_adds_nobody(screen):
    assert text_of(screen.send("add", text=" ")) == "Type a name first, or roll someone. ✕"


def test_adding_by_name_does_not_list_the_roster_or_the_bestiary(screen, road, gm):
    NPC.objects.bulk_create(NPC(campaign=road, name=f"Goblin {n}") for n in range(50))
    for n in range(50):
        goblin(gm, 1, name=f"Goblin chief {n}")
    goblin(gm, 1)
    with patch("encounters.library.Listing", wraps=Listing) as listed:
        screen.give("add", text="2 goblins")
    assert {it.kwargs.get("kind") or it.args[2] for it in listed.call_args_list} == {
        "character",
        "Goblin",
    }


def test_the_mayor_is_fleshed_out_as_a_mayor(screen):
    screen.give("add", text="the mayor")
    screen.give("flesh_out", figure=screen.key("The mayor"))
    assert screen.scene.figures[-1].profile.calling == "Mayor"


def test_someone_rolled_during_a_fight_takes_no_side(screen):
    screen.give("add", text="a barmaid")
    assert (screen.scene.is_fight, screen.scene.figures[-1].side) == (True, "neutral")


def test_undo_leaves_one_person_of_someone_whose_memories_keep_them(screen, road):
    screen.give("add", text="Silas")
    screen.give("remember", figure=screen.key("Silas"), text="Owes a boat.")
    silas = road.npcs.get(name="Silas")
    silas.memories.create(campaign=road, text="Hates eels.")
    screen.undo()
    assert (screen.figure("Silas").ref, silas.memories.get().text) == (silas.key, "Hates eels.")
    screen.undo()
    assert "Silas" not in screen.names()
    screen.redo()
    screen.redo()
    assert (screen.figure("Silas").ref, silas.memories.count()) == (silas.key, 2)
