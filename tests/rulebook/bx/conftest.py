import pytest

from tests.rulebook.bx.dungeon import Dungeon


@pytest.fixture
def table():
    return Dungeon()
