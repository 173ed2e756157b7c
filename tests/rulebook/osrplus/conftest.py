import pytest

from tests.rulebook.osrplus.cast import table_with_korg


@pytest.fixture
def table():
    return table_with_korg()
