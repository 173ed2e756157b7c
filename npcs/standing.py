"""Changing from the roster what the table also changes.

Each takes the table's lock, reads the NPC afresh and alters one thing, so no move is lost.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaign.locking import lock_campaign
from npcs.enrolling import check_room
from npcs.models import NPC
from rulebook.core import limits
from rulebook.core.commands.health import meet_fate
from rulebook.core.dice import Dice
from rulebook.core.figure import Fate, Figure
from rulebook.core.move import GM, Move
from rulebook.core.refusals import Refusal
from rulebook.registry import game

# The whole party is in every scene, so it has to fit in one.
MAX_COMPANIONS = limits.COMPANIONS


@contextmanager
def _locked(npc: NPC) -> Iterator[None]:
    with transaction.atomic():
        lock_campaign(npc.campaign_id)
        npc.refresh_from_db()
        yield


@contextmanager
def changing(npc: NPC) -> Iterator[Figure]:
    """The NPC as a figure, whose lasting state is stored afterwards."""
    with _locked(npc):
        figure = npc.figure
        yield figure
        npc.lasting = figure.lasting.model_dump(mode="json", exclude_defaults=True)
        npc.save(update_fields=["lasting"])


def set_fate(npc: NPC, fate: Fate) -> None:
    """By the system's rules, which may give a hit point to someone who gets back up."""
    with changing(npc) as figure:
        scene = npc.rules.scene_type(key="roster", salt="roster", figures=[figure])
        meet_fate(Move(game(npc.campaign.system), scene, GM, Dice()), figure, fate)


def disguise(npc: NPC) -> None:
    """Nobody has met a new alias. Listing it in the old name's place would give it away."""
    with changing(npc) as figure:
        figure.lasting.unmasked = figure.lasting.met = False


def forget_attitude(npc: NPC, other_key: str) -> None:
    with changing(npc) as figure:
        figure.lasting.attitudes.pop(other_key, None)


def set_in_party(npc: NPC, in_party: bool) -> None:
    with _locked(npc):
        if in_party:
            _check_room_in_party(npc)
        npc.in_party = in_party
        npc.save(update_fields=["in_party"])


def restore(npc: NPC) -> None:
    with _locked(npc):
        if npc.deleted_at:
            check_room(npc.campaign, 1)
            if npc.in_party:
                _check_room_in_party(npc)
            npc.restore()


def _check_room_in_party(npc: NPC) -> None:
    companions = npc.campaign.npcs.kept().filter(in_party=True).exclude(pk=npc.pk)
    if companions.count() >= MAX_COMPANIONS:
        raise Refusal(f"A party holds {MAX_COMPANIONS} NPCs. Have one of them leave first.")
