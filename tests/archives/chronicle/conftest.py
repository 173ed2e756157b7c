"""The Salt Road, and a night of it played."""

import pytest

from encounters import running
from tests.encounters.conftest import ilse, maud, road, screen, toll_gate  # noqa: F401


@pytest.fixture
def played(screen, ilse, toll_gate):  # noqa: F811
    """Two rounds at the toll gate, with a move undone, a secret clock ticked, and an ending."""
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    screen.give("roll", formula="d20", purpose="the weather", dice="17")
    screen.give("change_hp", figures=[screen.key("Guard 1")], amount=20)
    screen.give("narrate", text="A piano lands on the knight")
    screen.undo()
    screen.give("tick", clock=screen.key("Riders arrive"), by=4)
    screen.give("next_round")
    screen.give("change_hp", figures=[screen.key("Duke Aldemar")], amount=2)
    screen.give("narrate", text="Éowyn’s horn sounds beyond the gate")
    running.end(toll_gate)
    return screen.table.night
