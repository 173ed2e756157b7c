"""A fate that the GM decides on the roster, written into the log like any other."""

from django.db import transaction

from encounters.loading import LoadedScene
from encounters.log_index import index_columns
from encounters.models import Table
from encounters.moves import CommandRequest, lock, submit
from npcs import status
from npcs.models import NPC
from rulebook.core.commands.health import SetFate
from rulebook.core.engine.move import GM
from rulebook.core.state.events import Event
from rulebook.core.state.figure import Fate

OFF_STAGE = "offstage"
"""The chapter of whatever befalls someone who is not on the table."""


@transaction.atomic
def decide_fate(npc: NPC, fate: Fate) -> None:
    """For someone on the table it is a move there. For anyone else, a secret line."""
    table = lock(npc.campaign)
    figure = LoadedScene.of(table).scene.find_ref(npc.key)
    if figure is None:
        _log_secretly(table, status.set_fate(npc, fate))
    elif figure.lasting.fate != fate:
        submit(table, GM, CommandRequest(SetFate(figures=[figure.key], fate=fate)))


def _log_secretly(table: Table, events: list[Event]) -> None:
    """It has no snapshot, so undo at the table passes it by, as it does any edit on the roster."""
    if not events:
        return
    table.advance(table.stored_scene)
    table.entries.create(
        revision=table.revision,
        night_id=table.night_id,
        chapter=OFF_STAGE,
        round=1,
        events=[event.model_copy(update={"secret": True}).stored() for event in events],
        players_events=[],
        is_public=False,
        **index_columns(events, []),
    )
