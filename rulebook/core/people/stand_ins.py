"""A campaign's own random tables, in place of Retinue's names, manners and wants."""

from contextlib import suppress
from dataclasses import replace

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.library import Library
from rulebook.core.people.decks import Hand
from rulebook.core.people.person import Person
from rulebook.core.random_tables.model import Purpose, RandomTable
from rulebook.core.random_tables.rolling import Roller
from rulebook.core.refusals import Refusal


def with_stand_ins(person: Person, library: Library, hand: Hand) -> Person:
    return replace(
        person,
        name=_dealt(library, "names", hand)[: limits.NAME] or person.name,
        manner=_dealt(library, "manners", hand)[: limits.LINE] or person.manner,
        want=_dealt(library, "wants", hand)[: limits.LINE] or person.want,
    )


def _dealt(library: Library, purpose: Purpose, hand: Hand) -> str:
    """Equal rows are dealt as our own lists are, so none comes back before its time.

    A person may be rerolled or never saved, so this draws nothing from a deck.
    """

    def find(name: str) -> RandomTable | None:
        found = library.random_table_named(name)
        return found and found.model_copy(update={"is_deck": False})

    if not (random_table := library.stand_in(purpose)):
        return ""
    roller, rows = Roller(find, hand.dice(purpose)), random_table.rows
    with suppress(Refusal):
        if random_table.dice != f"d{len(rows)}" and not random_table.is_deck:
            return roller.roll(random_table).text
        times_through, place = divmod(hand.number, len(rows))
        order = Dice(f"{hand.seed} {purpose} {times_through}").shuffled(range(len(rows)))
        return roller.fill(random_table, order[place]).text
    return ""
