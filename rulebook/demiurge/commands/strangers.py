"""Bringing people in from the bestiary, which a table with no GM does for itself."""

from functools import partial
from typing import Any

from rulebook.core.commands.arrivals import bring_in, copy_of
from rulebook.core.engine.move import Move, Sight
from rulebook.core.formula import Formula
from rulebook.core.model import Name
from rulebook.core.people.naming import split_count
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import SIDES, Figure, Side
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import singular
from rulebook.demiurge.audience import WorldCommand, is_gmless
from rulebook.demiurge.commands.cast import MOST_SUGGESTED


def bring_strangers(move: Move, text: str, side: Side) -> list[Figure]:
    """Unlike quick add, it never looks at the roster, whose names may be secrets."""
    if not text:
        raise Refusal("Say who comes.")
    library = move.ruleset.library
    in_bestiary = partial(library.named, kinds=["extra"])
    how_many, name = ("1", text) if in_bestiary(text) else split_count(text)
    if how_many != "1" and not in_bestiary(name):
        name = singular(name)
    fields: dict[str, Any] = {"profile": {"name": name[0].upper() + name[1:]}}
    if listing := in_bestiary(name):
        fields = copy_of(move, listing)
    count = max(Formula.read(how_many).roll(move.dice).total, 1)
    fields |= {"side": side, "numbers_open": is_gmless(move)}
    return bring_in(move, count, fields, hidden=False)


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
