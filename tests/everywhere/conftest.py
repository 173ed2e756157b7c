import pytest

from encounters import throttle
from tests.everywhere.world import make_world


@pytest.fixture(autouse=True)
def _tireless_seats(monkeypatch):
    """A walk taps faster than any seat may, and would otherwise only ever meet that refusal."""
    monkeypatch.setattr(throttle, "COMMANDS_A_SECOND", 10**6)


@pytest.fixture
def world(gm):
    return make_world(gm)
