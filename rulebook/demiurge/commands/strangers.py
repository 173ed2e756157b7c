"""Bringing people in from the bestiary, which a table with no GM does for itself."""

from rulebook.core.commands.arrivals import bring_in, fields_for
from rulebook.core.engine.library import Library, Listing
from rulebook.core.engine.move import Move, Sight
from rulebook.core.formula import Formula
from rulebook.core.model import Name
from rulebook.core.people.naming import split_count
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import SIDES, Figure, Side
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import bare_words, capitalized, singular
from rulebook.demiurge.audience import WorldCommand, is_gmless
from rulebook.demiurge.commands.cast import MOST_SUGGESTED


def bring_strangers(move: Move, text: str, side: Side) -> list[Figure]:
    """Unlike quick add, it never looks at the roster, whose names may be secrets."""
    if not text:
        raise Refusal("Say who comes.")
    library = move.ruleset.library
    how_many, name = ("1", text) if library.named(text, ["extra"]) else split_count(text)
    if how_many != "1" and not library.named(name, ["extra"]):
        name = singular(name)
    listing = _in_bestiary(library, name)
    fields = fields_for(move, listing) if listing else {"profile": {"name": capitalized(name)}}
    count = max(Formula.read(how_many).roll(move.dice).total, 1)
    fields |= {"side": side, "numbers_open": is_gmless(move)}
    return bring_in(move, count, fields, hidden=False)


def _in_bestiary(library: Library, name: str) -> Listing | None:
    """The one of that name, or else the only lowly one of that sort: a Station Guard for "guard".

    A "turtle" is no Dragon Turtle.
    """
    lowly = (it for it in library.resembling(name, ["extra"]) if it.level <= 1)
    alike = [it for it in lowly if bare_words(it.name)[-1:] == bare_words(name)[-1:]]
    return library.named(name, ["extra"]) or (alike[0] if len(alike) == 1 else None)


class BringStrangers(WorldCommand):
    any_round = True

    text: Name = ""
    side: Side = "foe"

    def prompt(self, sight: Sight) -> Prompt:
        names = [it.name for it in sight.ruleset.library.listings("extra")[:MOST_SUGGESTED]]
        hint = "From the bestiary, or any name: “3 guards”."
        return self.form(
            "Add someone",
            self.input("text", "Who", suggestions=dict.fromkeys(names), hint=hint),
            self.input("side", "Side", SIDES),
            submit="Add",
        )

    def apply(self, move: Move) -> None:
        bring_strangers(move, self.text, self.side)
