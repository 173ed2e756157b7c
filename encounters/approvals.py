"""Holding players' moves until the GM approves them, in a campaign that asks for that."""

from typing import Any

from django.db import transaction

from campaign.waking import wake
from encounters import moves
from encounters.models import Proposal
from encounters.stage import Stage
from encounters.taps import decode
from encounters.viewers import Viewer
from rulebook.core.command import Command
from rulebook.core.commands.rounds import MarkActed
from rulebook.core.commands.tray import Roll
from rulebook.core.move import Actor
from rulebook.core.refusals import Refusal

MOST_WAITING = 5


def must_wait(viewer: Viewer, command: Command[Any]) -> bool:
    """Ending one's turn and rolling plain dice change nothing that needs approving."""
    harmless = isinstance(command, MarkActed | Roll)
    return viewer.campaign.asks_approval and not (viewer.is_gm or harmless)


@transaction.atomic
def propose(viewer: Viewer, tap: moves.Tap) -> None:
    table = moves.lock(viewer.table)
    sent = (rows.filter(request_key=tap.request_key) for rows in (table.proposals, table.entries))
    if any(rows.exists() for rows in sent):
        return
    sight = Stage.of(table).sight(viewer.actor, viewer.shelf)
    tap.require_fresh(sight.scene)
    sight.vet(tap.command, overruled=tap.overrule)
    character = table.campaign.characters.get(key=viewer.actor.character)
    table.proposals.exclude(scene=sight.scene.key, round=sight.scene.round).delete()
    own = table.proposals.filter(character=character)
    own.exclude(refusal="").delete()
    if own.count() >= MOST_WAITING:
        raise Refusal(f"You already have {MOST_WAITING} moves waiting for the GM.")
    table.proposals.create(
        character=character,
        command=tap.command.encoded(),
        summary=tap.command.in_words(sight),
        request_key=tap.request_key,
        scene=sight.scene.key,
        round=sight.scene.round,
    )
    wake(table.campaign_id)


@transaction.atomic
def decide(viewer: Viewer, key: str, *, approved: bool) -> str:
    """Play the move as its player's own, or tell them why not. Returns that reason, if any."""
    waiting = moves.lock(viewer.table).proposals.filter(refusal="")
    if (proposal := waiting.filter(key=key).first()) is None:
        raise Refusal("That is no longer waiting.")
    proposal.refusal = _play(viewer, proposal) if approved else "The GM says no."
    if proposal.refusal:
        proposal.save(update_fields=["refusal"])
    else:
        proposal.delete()
    wake(viewer.campaign.pk)
    return proposal.refusal


def _play(viewer: Viewer, proposal: Proposal) -> str:
    kind, given = decode(viewer.campaign, proposal.command)
    tap = moves.Tap(kind(**given), proposal.request_key, proposal.scene, proposal.round)
    try:
        moves.give(viewer.table, Actor("player", proposal.character.key), tap)
    except Refusal as refusal:
        return str(refusal)
    return ""
