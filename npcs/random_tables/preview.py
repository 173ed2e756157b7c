"""What an import would do where it is going: what it replaces, what is missing, what loops."""

from collections.abc import Mapping

from npcs.models import StoredRandomTable
from npcs.random_tables.reading import Reading
from rulebook.core.random_tables.checking import about_loop, loop_in, missing
from rulebook.core.random_tables.model import name_key


def check_against(reading: Reading, here: Mapping[str, StoredRandomTable]) -> None:
    """Adds to each one's remarks. One that closes a loop is given that as its problem."""
    readable = {name_key(it.name): it for it in reading.found if it.random_table}
    nesting = {key: (it.name, it.nested) for key, it in here.items()}
    nesting |= {key: (it.name, it.nested) for key, it in readable.items()}
    while loop := loop_in(dict(nesting.values())):
        key = next((it for it in map(name_key, reversed(loop[:-1])) if it in readable), None)
        if key is None:
            break
        found = readable.pop(key)
        found.problem, found.random_table = about_loop(loop), None
        del nesting[key]
    for key, found in readable.items():
        found.remarks += filter(None, [missing(found.nested, nesting)])
        if key in here:
            found.remarks.append("It replaces the one of this name, which goes to the bin.")
