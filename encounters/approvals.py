"""Holding players' moves until the GM approves them, in a campaign that asks for that."""

from typing import Any

from django.db import transaction

from campaign.waking import wake
from encounters import moves
from encounters.models import Entry, Proposal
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
    own = table.proposals.filter(character=character)
    own.exclude(scene=sight.scene.key, round=sight.scene.round, refusal="").delete()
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


def approve(viewer: Viewer, key: str) -> Entry:
    """Play the move as its player's own. If it can no longer be made, both are told why."""
    with transaction.atomic():
        proposal = _waiting(viewer, key)
        try:
            entry = _play(viewer, proposal)
        except Refusal as refusal:
            _turn_down(viewer, proposal, str(refusal))
        else:
            proposal.delete()
            wake(viewer.campaign.pk)
            return entry
    raise Refusal(proposal.refusal)  # Only now, or it would roll back what the player is told.


@transaction.atomic
def decline(viewer: Viewer, key: str) -> None:
    _turn_down(viewer, _waiting(viewer, key), "The GM says no.")


def _waiting(viewer: Viewer, key: str) -> Proposal:
    if proposal := moves.lock(viewer.table).proposals.filter(key=key, refusal="").first():
        return proposal
    raise Refusal("That is no longer waiting.")


def _play(viewer: Viewer, proposal: Proposal) -> Entry:
    kind, given = decode(viewer.campaign, proposal.command)
    tap = moves.Tap(kind(**given), proposal.request_key, proposal.scene, proposal.round)
    return moves.give(viewer.table, Actor("player", proposal.character.key), tap).entry


def _turn_down(viewer: Viewer, proposal: Proposal, reason: str) -> None:
    scene = viewer.sight().scene
    has_lapsed = (proposal.scene, proposal.round) != (scene.key, scene.round)
    proposal.refusal = Proposal.LAPSED if has_lapsed else reason
    proposal.scene, proposal.round = scene.key, scene.round
    proposal.save()
    wake(viewer.campaign.pk)
