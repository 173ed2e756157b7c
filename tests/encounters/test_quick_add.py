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
    assert text_of(screen.post("suggest", text="goblin")) == (
        f"Goblin Level 3 · Bestiary Goblin Level 1 · Built in Goblin Level 2 · Shared by {other_gm}"
    )


def test_someone_with_an_alias_is_found_by_their_whole_name_only(screen, road):
    road.npcs.create(name="Old Tom", alias="Hood")
    screen.give("add", text="old")
    screen.give("add", text="old tom")
    assert (screen.figure("Old").kind, screen.figure("Old Tom").kind) == ("extra", "npc")


def test_adding_by_name_does_not_list_the_roster_or_the_bestiary(screen, road, gm):
    NPC.objects.bulk_create(NPC(campaign=road, name=f"Goblin {n}") for n in range(50))
    for n in range(50):
        goblin(gm, 1, name=f"Goblin chief {n}")
    with patch("encounters.library.Listing", wraps=Listing) as listed:
        screen.give("add", text="2 goblins")
    assert {it.kwargs.get("kind") for it in listed.call_args_list} == {"character"}
