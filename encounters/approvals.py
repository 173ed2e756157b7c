"""Holding players' moves until the GM approves them, in a campaign that asks for that."""

from typing import Any

from django.db import transaction

from campaign.live import publish_change
from encounters import moves
from encounters.loading import LoadedScene
from encounters.models import Entry, Proposal
from encounters.parsing import decode
from encounters.viewers import Viewer
from rulebook.core.commands.rounds import MarkActed
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Actor
from rulebook.core.refusals import Refusal

MOST_WAITING = 5


def must_wait(viewer: Viewer, command: Command[Any]) -> bool:
    """Ending one's turn and rolling plain dice change nothing that needs approving."""
    harmless = isinstance(command, MarkActed | Roll)
    return viewer.campaign.asks_approval and not (viewer.is_gm or harmless)


@transaction.atomic
def propose(viewer: Viewer, command_request: moves.CommandRequest) -> None:
    table = moves.lock(viewer.place)
    sent = (
        rows.filter(request_key=command_request.request_key)
        for rows in (table.proposals, table.entries)
    )
    if any(rows.exists() for rows in sent):
        return
    sight = LoadedScene.of(table).sight(viewer.actor, viewer.library)
    command_request.require_fresh(sight.scene)
    sight.validate(command_request.command, overruled=command_request.overrule)
    character = table.campaign.characters.get(key=viewer.actor.character)
    own = table.proposals.filter(character=character)
    own.exclude(scene=sight.scene.key, round=sight.scene.round, refusal="").delete()
    if own.count() >= MOST_WAITING:
        raise Refusal(f"You already have {MOST_WAITING} moves waiting for the GM.")
    table.proposals.create(
        character=character,
        command=command_request.command.encoded(),
        summary=command_request.command.in_words(sight),
        request_key=command_request.request_key,
        scene=sight.scene.key,
        round=sight.scene.round,
    )
    publish_change(table.campaign_id)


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
            publish_change(viewer.campaign.pk)
            return entry
    raise Refusal(proposal.refusal)  # Only now, or it would roll back what the player is told.


@transaction.atomic
def decline(viewer: Viewer, key: str) -> None:
    _turn_down(viewer, _waiting(viewer, key), "The GM says no.")


def _waiting(viewer: Viewer, key: str) -> Proposal:
    if proposal := moves.lock(viewer.place).proposals.filter(key=key, refusal="").first():
        return proposal
    raise Refusal("That is no longer waiting.")


def _play(viewer: Viewer, proposal: Proposal) -> Entry:
    kind, given = decode(viewer.campaign, proposal.command)
    command_request = moves.CommandRequest(
        kind(**given), proposal.request_key, proposal.scene, proposal.round
    )
    return moves.submit(
        viewer.place, Actor("player", proposal.character.key), command_request
    ).entry


def _turn_down(viewer: Viewer, proposal: Proposal, reason: str) -> None:
    scene = viewer.sight().scene
    has_lapsed = (proposal.scene, proposal.round) != (scene.key, scene.round)
    proposal.refusal = Proposal.LAPSED if has_lapsed else reason
    proposal.scene, proposal.round = scene.key, scene.round
    proposal.save()
    publish_change(viewer.campaign.pk)
