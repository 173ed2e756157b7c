"""The attacks that a figure has, and what one comes to."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.formula import Formula, Rolled
from rulebook.core.refusals import Refusal
from rulebook.core.words import plus
from rulebook.games import odds
from rulebook.games.definition import Game
from rulebook.games.models import Edge, Figure
from rulebook.games.paragraphs import StatLine, WrittenAttack, attacks_in, lines_of
from rulebook.games.tracks import numbers_now

_POOL = re.compile(r"(?i)(?<![\w)])([0-9]*)d(?=[0-9])")
_ADDED_DICE = re.compile(r"(?i)1?d[0-9]+(?: ?\+ ?1?d[0-9]+)+")


@dataclass(frozen=True)
class Strike:
    """With no `bonus`, it rolls its own `dice` or, with none of those either, always hits."""

    game: Game
    name: str
    bonus: int | None
    damage: Formula | None
    dice: Formula | None = None
    extra: Formula | None = None
    """A bonus that has dice in it, such as "+5 + 1d4"."""
    edge: Edge = ""
    """One that was typed as part of the roll."""

    def with_extra_rolled(self, dice: Dice) -> Strike:
        return replace(self, bonus=self.extra.roll(dice).total, extra=None) if self.extra else self

    def to_hit(self, edge: Edge) -> Formula | None:
        """Without the bonus."""
        edge = edge or self.edge
        if self.bonus is None:
            return self.dice
        return Formula.read((edge and getattr(self.game, edge)) or self.game.attack)

    def is_critical(self, natural: int) -> bool:
        least = self.game.critical
        return self.bonus is not None and least is not None and natural >= least

    def hits(self, natural: int, defence: int) -> bool:
        most = self.game.fumble
        if self.bonus is not None and most is not None and natural <= most:
            return False
        return self.is_critical(natural) or natural + (self.bonus or 0) >= defence

    def chance(self, edge: Edge, defence: int | None) -> str:
        if defence is None or self.extra or not (formula := self.to_hit(edge)):
            return ""
        return odds.chance(formula, lambda natural: self.hits(natural, defence))

    def working(self, rolled: Rolled) -> str:
        if not self.bonus:
            return rolled.working
        return f"{rolled.working.rpartition(' = ')[0] or rolled.working}{self._sum(rolled)}"

    def _sum(self, rolled: Rolled) -> str:
        return f"{plus(self.bonus or 0)} = {rolled.total + (self.bonus or 0)}"

    def roll_damage(self, dice: Dice, *, critical: bool) -> Rolled | None:
        if not (formula := self.damage):
            return None
        if self.game.best_die and _ADDED_DICE.fullmatch(formula.text):
            faces = formula.roll(dice).faces
            return Rolled(max(faces), f"the highest of {', '.join(map(str, faces))}")
        rolled = (_doubled(formula) if critical else formula).roll(dice)
        return Rolled(min(max(rolled.total, 0), limits.NUMBER), rolled.working)


def _doubled(formula: Formula) -> Formula:
    with suppress(Refusal):
        return Formula.read(_POOL.sub(lambda it: f"{2 * int(it[1] or 1)}d", formula.text))
    return formula


def has_attacks(game: Game) -> bool:
    by_a_roll = any(it.damage for it in game.rolls)
    return bool(game.armour or (game.defence and (game.attack or by_a_roll)))


def written_in(game: Game, line: StatLine) -> tuple[WrittenAttack, ...]:
    if not (game.armour or (game.defence and game.attack)):
        return ()
    return attacks_in(line, rolls_to_hit=bool(game.attack))


def strikes_of(figure: Figure) -> list[Strike]:
    """Those in its sheet's words, in their order, and then those among its game's rolls."""
    return list(_strikes(figure))


def _strikes(figure: Figure) -> Iterator[Strike]:
    game = figure.profile.game
    for line in lines_of(figure.profile):
        for it in written_in(game, line):
            damage = None
            with suppress(Refusal):
                damage = Formula.read(it.damage)
            yield Strike(game, it.name or "Attack", it.bonus, damage)
    numbers = numbers_now(figure)
    for roll in (it for it in game.rolls if it.damage and figure.profile.sheet):
        with suppress(Refusal):
            dice, harm = numbers.formula(roll.dice), numbers.formula(roll.damage)
            yield Strike(game, roll.label, None, harm, dice)


def typed_strike(game: Game, to_hit: str, damage: str) -> Strike:
    """A character's, whose player gives a bonus or a whole roll."""
    harm = Formula.read(damage) if damage else None
    if not game.defence:
        return Strike(game, "Attack", None, harm)
    if not (to_hit or game.attack):
        raise Refusal("Type what you roll to hit, such as 2d6+1.")
    edge, rest = _after_the_roll(game, to_hit)
    if rest is None:
        return Strike(game, "Attack", None, harm, Formula.read(to_hit))
    bonus = Formula.read(rest.strip() or "0")
    if bonus.has_dice:
        return Strike(game, "Attack", 0, harm, extra=bonus, edge=edge)
    return Strike(game, "Attack", bonus.total, harm, edge=edge)


def _after_the_roll(game: Game, to_hit: str) -> tuple[Edge, str | None]:
    """What is added to the game's own attack roll. None if it is some other roll."""
    rolls: dict[Edge, str] = {"advantage": game.advantage, "disadvantage": game.disadvantage}
    rolls[""] = game.attack
    for edge, roll in rolls.items():
        if roll and (found := re.match(rf"(?i)1?{re.escape(roll)}\s*(?=[+−-]|$)", to_hit)):
            return edge, to_hit[found.end() :]
    is_a_bonus = game.attack and re.match(r"[+−-]|[0-9]*\s*(?:[+−-]|$)", to_hit)
    return "", to_hit if is_a_bonus else None
