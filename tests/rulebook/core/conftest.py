import pytest

from tests.rulebook.table import Table


@pytest.fixture
def table():
    """Ilse and Corvin, their companion Pip, and an ogre with 9 HP."""
    table = Table()
    table.add("Pip", in_party=True, level=2, tags=["Quick"], sheet={"stance": "Duck"})
    table.add("Ogre", level=3, sheet={"hp": 9})
    return table
