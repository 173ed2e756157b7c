"""Changing from the roster what the table also changes.

Each takes the table's lock, reads the NPC afresh and alters one thing, so no move is lost.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaign.locking import lock_campaign
from npcs.adding import check_room
from npcs.models import NPC
from rulebook.core import limits
from rulebook.core.commands.health import meet_fate
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM, Move
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Event
from rulebook.core.state.figure import Fate, Figure
from rulebook.registry import ruleset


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


def set_fate(npc: NPC, fate: Fate) -> list[Event]:
    """By the system's rules, which may give a hit point to someone who gets back up."""
    with changing(npc) as figure:
        scene = npc.rules.scene_type(key="roster", salt="roster", figures=[figure])
        move = Move(ruleset(npc.rules), scene, GM, Dice())
        meet_fate(move, figure, fate)
    return move.events


def show_changes(npc: NPC) -> None:
    """A changed alias is taken for a correction, so it replaces the one that players know."""
    with changing(npc) as figure:
        if figure.has_changed_unseen:
            if figure.masked and figure.lasting.aliases_seen:
                figure.lasting.turned_into[figure.lasting.aliases_seen.pop()] = figure.guise
            figure.be_seen()


def set_met(npc: NPC, met: bool) -> None:
    with changing(npc) as figure:
        lasting = figure.lasting
        if not met:
            lasting.met, lasting.last_seen, lasting.aliases_seen = False, None, []
        elif not lasting.met:
            figure.be_seen()


def set_unmasked(npc: NPC, unmasked: bool) -> None:
    """Players who know them as they are see the mask come off, or go back on."""
    with changing(npc) as figure:
        is_watched = figure.lasting.met and not figure.has_changed_unseen
        if is_watched:
            figure.drop_guise("" if unmasked else figure.profile.alias)
        figure.lasting.unmasked = unmasked
        if is_watched:
            figure.be_seen()


def put_on_new_alias(npc: NPC) -> None:
    """A new alias masks them again, even if the last one was seen through."""
    with changing(npc) as figure:
        figure.lasting.unmasked = False


def forget_attitude(npc: NPC, other_key: str) -> None:
    with changing(npc) as figure:
        figure.lasting.attitudes.pop(other_key, None)


def set_in_party(npc: NPC, in_party: bool) -> None:
    with changing(npc) as figure:
        if in_party:
            _check_room_in_party(npc)
            figure.be_seen()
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
    if companions.count() >= limits.COMPANIONS:
        raise Refusal(f"A party holds {limits.COMPANIONS} NPCs. Have one of them leave first.")
