"""The exploding d6, and what an NPC can add to it."""

from dataclasses import dataclass, replace

from rulebook.core.dice import Dice
from rulebook.core.engine.move import Move
from rulebook.core.refusals import Refusal
from rulebook.core.words import plus
from rulebook.osrplus.sheet import ATTRIBUTES, Attack, Edge, Sheet, Skill

DICE_HINT = (
    "Each die in order: two first if it has advantage or disadvantage, another after each 6, "
    "and two more after a 1. Leave empty to roll here."
)
EDGE_WORTH = {"advantage": 1.2, "": 0, "disadvantage": -1.2}
"""As a bonus: a little over 1, which settles a tie with a plain roll that is 1 better."""
MARKS = {"": "", "advantage": " (A)", "disadvantage": " (D)"}


@dataclass(frozen=True)
class Result:
    faces: tuple[int, ...]
    bonus: int
    passed_over: int | None = None
    critical: bool = False

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    def meets(self, target: int) -> bool:
        return self.total >= target and not self.critical

    def __str__(self) -> str:
        first, *more = self.faces
        dice = f"{first}" if self.passed_over is None else f"{first} (not {self.passed_over})"
        if more:
            dice += "".join(map(plus, more)) + " (exploded)"
        critical = ", a critical failure" if self.critical else ""
        total = f"{plus(self.bonus)} = {self.total}" if more or self.bonus else ""
        return f"{dice}{total}{critical}"


@dataclass(frozen=True)
class Approach:
    """Something to roll with: an attribute, a skill, an attack or a defence."""

    name: str
    bonus: int = 0
    edge: Edge = ""
    starred: bool = False

    @classmethod
    def of(cls, it: Attack | Skill) -> Approach:
        return cls(it.name, it.bonus, it.edge, isinstance(it, Skill) and it.starred)

    def __str__(self) -> str:
        return f"{self.name}{'*' * self.starred} {self.modifier}"

    @property
    def modifier(self) -> str:
        return f"{self.bonus:+}{MARKS[self.edge]}"

    @property
    def explodes_from(self) -> int:
        return 5 if self.starred else 6

    def plus(self, modifier: int) -> Approach:
        return replace(self, bonus=self.bonus + modifier)

    def with_edge(self, edge: Edge) -> Approach:
        """An advantage and a disadvantage cancel out."""
        opposed = self.edge and edge and self.edge != edge
        return replace(self, edge="" if opposed else edge or self.edge)

    def roll(self, dice: Dice) -> Result:
        """A 6 explodes as often as it recurs. A first 1, then two more, is a critical failure.

        Advantage is the better of two d6 and disadvantage the worse, chosen before exploding.
        """
        first, other = dice.roll(6), None
        if self.edge:
            first, other = sorted((first, dice.roll(6)), reverse=self.edge == "advantage")
        faces = dice.exploded(first, 6, lowest=self.explodes_from)
        critical = first == 1 and (dice.roll(6), dice.roll(6)) == (1, 1)
        return Result(tuple(faces), self.bonus, other, critical)


def rolled(move: Move, approach: Approach, typed: str) -> Result:
    with move.rolling(typed) as dice:
        return approach.roll(dice)


def rolled_against(
    move: Move, approach: Approach, typed: str, answer: Approach, their_typed: str
) -> tuple[Result, Result]:
    """Typed dice are read first, so that a slip in them draws none of the app's."""
    if their_typed and not typed:
        theirs = rolled(move, answer, their_typed)
        return rolled(move, approach, typed), theirs
    return rolled(move, approach, typed), rolled(move, answer, their_typed)


def contest(actor: Result, defender: Result, *, ties_to_actor: bool) -> bool | None:
    """Whether the actor wins, or None if nobody does. A critical failure loses; two cancel."""
    if actor.critical != defender.critical:
        return defender.critical
    if actor.total == defender.total:
        return True if ties_to_actor else None
    return actor.total > defender.total


def best_attack(sheet: Sheet) -> Approach:
    """With no attack on the sheet, the better of Mighty and Deft."""
    attacks = [Approach.of(it) for it in sheet.attacks]
    options = attacks or [_attribute(sheet, "mighty"), _attribute(sheet, "deft")]
    return max(options, key=lambda it: it.bonus + EDGE_WORTH[it.edge])


def _attribute(sheet: Sheet, name: str) -> Approach:
    return Approach(name.title(), getattr(sheet, name), getattr(sheet, f"{name}_edge"))


def approaches(sheet: Sheet, *, known: bool = True) -> dict[str, Approach]:
    """To someone who does not know the sheet, only those that every NPC has."""
    common = {
        "attack": best_attack(sheet),
        "defence": Approach("Defence", sheet.defence),
        **{name: _attribute(sheet, name) for name in ATTRIBUTES},
    }
    if not known:
        return common
    attacks = {f"attack {it.name}": Approach.of(it) for it in sheet.attacks}
    skills = {f"skill {it.name}": Approach.of(it) for it in sheet.skills}
    return common | {key: it for key, it in attacks.items() if it != common["attack"]} | skills


def weapons(sheet: Sheet) -> dict[str, str]:
    """The damage of each attack, by its key among the `approaches`."""
    damage = {Approach.of(it): it.damage for it in reversed(sheet.attacks)}
    attacks = ((key, it) for key, it in approaches(sheet).items() if key.startswith("attack"))
    return {key: damage.get(it, "") for key, it in attacks}


def labels(sheet: Sheet, *, known: bool) -> dict[str, str]:
    found = approaches(sheet, known=known)
    names = {key: str(it) if known else it.name for key, it in found.items()}
    return names | {"attack": f"Best attack: {found['attack']}" if known else "Best attack"}


def approach(sheet: Sheet, key: str, *, known: bool = True) -> Approach:
    if found := approaches(sheet, known=known).get(key):
        return found
    raise Refusal("Choose what to roll with from the list.")
