"""The Salt Road, and a night of it played."""

import pytest

from encounters import running
from encounters.moves import CommandRequest, submit
from encounters.undoing import undo
from rulebook.core.commands.clocks import Tick
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.notes import Narrate
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.tags import UseTag
from rulebook.core.commands.tray import Roll
from rulebook.core.engine.move import GM, Actor
from tests.encounters.conftest import ilse, maud, road, screen, toll_gate  # noqa: F401


@pytest.fixture
def played(screen, toll_gate):  # noqa: F811
    """Two rounds at the toll gate, with a move undone, a secret clock ticked, and an ending."""
    table, scene = screen.table, screen.scene
    key = {it.name: it.key for it in (*scene.figures, *scene.clocks)}
    as_ilse = Actor("player", scene.find(key["Ilse"]).ref)

    def play(command, actor=GM):
        return submit(table, actor, CommandRequest(command)).entry

    play(UseTag(figure=key["Pip"], tag="Light Fingers"), as_ilse)
    play(Roll(formula="d20", purpose="the weather", dice="17"))
    play(ChangeHp(figures=[key["Guard 1"]], amount=20))
    undo(table, play(Narrate(text="A piano lands on the knight")).key)
    play(Tick(clock=key["Riders arrive"], by=4))
    play(NextRound())
    play(ChangeHp(figures=[key["Duke Aldemar"]], amount=2))
    play(Narrate(text="Éowyn’s horn sounds beyond the gate"))
    running.end(toll_gate)
    return screen.table.night
