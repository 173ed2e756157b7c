"""Notes are folded when they are stored, never when they are searched."""

from unittest.mock import patch

import pytest

from npcs import folding
from npcs.acquaintances import acquaintances
from npcs.models import NPC, Template
from npcs.status import set_met
from tests.npcs.factories import NPCFactory


@pytest.fixture
def accents_folded():
    with patch.object(folding, "_plain", wraps=folding._plain) as spy:
        yield spy


def found(campaign, text):
    return [it.name for it in acquaintances(campaign, text)]


def test_a_players_search_folds_no_note(campaign, accents_folded):
    set_met(NPCFactory(campaign=campaign, name="Odo", public_notes="Sells pâté"), met=True)
    accents_folded.reset_mock()
    assert found(campaign, "PATE od") == ["Odo"]
    assert not accents_folded.called


def test_a_search_of_the_bestiary_folds_no_note(gm, gm_client, accents_folded):
    Template.objects.create(owner=gm, system="plain", name="Odo", public_notes="Sells pâté")
    accents_folded.reset_mock()
    assert "Odo" in gm_client.get("/bestiary/", {"q": "pate"}).text
    assert not accents_folded.called


def test_players_find_what_they_last_saw_however_it_was_stored(campaign):
    odo = NPCFactory(campaign=campaign, name="Odo", public_notes="Sells pâté")
    set_met(odo, met=True)
    odo.refresh_from_db()
    odo.public_notes = "Sells éclairs"
    odo.save(update_fields=["public_notes"])
    assert (found(campaign, "pate"), found(campaign, "eclair")) == (["Odo"], [])

    seen = {"met": True, "last_seen": {"name": "Odo", "notes": "Sells éclairs"}}
    NPC.objects.filter(pk=odo.pk).update(lasting=seen)
    odo.save(update_fields=["name"])  # From a form that was opened before that move.
    assert (found(campaign, "pate"), found(campaign, "eclair")) == ([], ["Odo"])
