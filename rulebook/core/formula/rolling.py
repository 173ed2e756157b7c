"""Rolling a formula's dice from left to right, and writing out the arithmetic."""

from dataclasses import dataclass
from enum import IntEnum

from rulebook.core.dice import Dice
from rulebook.core.formula.parts import NOTHING, Number, Operation, Part, Pool, Sign

type Throws = list[int]
"""What one die showed: more than one face if it exploded."""


@dataclass(frozen=True)
class Rolled:
    """`faces` are what each die that was kept came to, for rules that look for a natural 20."""

    total: int
    working: str
    faces: tuple[int, ...] = ()


class _Binding(IntEnum):
    """How tightly some arithmetic holds together, which decides whether it needs brackets."""

    SUM = 1
    PRODUCT = 2
    SINGLE = 3


@dataclass(frozen=True)
class _Written:
    value: int
    text: str
    binding: _Binding = _Binding.SINGLE
    faces: tuple[int, ...] = ()

    def bracketed(self, needed: bool) -> str:
        return f"({self.text})" if needed else self.text


def roll(part: Part, dice: Dice) -> Rolled:
    written = _roll(part, dice)
    total = _number(written.value)
    working = total if written.text == total else f"{written.text} = {total}"
    return Rolled(written.value, working, written.faces)


def _roll(part: Part, dice: Dice) -> _Written:
    match part:
        case Number(value, name):
            return _Written(value, _number(value) + (f" ({name})" if name else ""))
        case Pool():
            return _pool(part, [_throw(part, dice) for _ in range(part.count)])
        case Operation() if part.left is NOTHING:
            it = _roll(part.right, dice)
            text = it.bracketed(it.binding < _Binding.SINGLE or it.text.startswith("−"))
            return _Written(-it.value, f"−{text}", faces=it.faces)
    left, right = _roll(part.left, dice), _roll(part.right, dice)
    binding = _Binding.SUM if part.sign in "+−" else _Binding.PRODUCT
    text = f"{left.bracketed(left.binding < binding)} {_after(part.sign, right, binding)}"
    return _Written(part.apply(left.value, right.value), text, binding, left.faces + right.faces)


def _after(sign: Sign, right: _Written, binding: _Binding) -> str:
    """The sign and what follows it. Adding a negative number is written as taking away."""
    is_negative = right.text.startswith("−")
    if sign == "+" and is_negative and right.binding == _Binding.SINGLE:
        return f"− {right.text[1:]}"
    return f"{sign} {right.bracketed(is_negative or (sign != '+' and right.binding <= binding))}"


def _throw(pool: Pool, dice: Dice) -> Throws:
    match pool.sides:
        case "f":
            return [dice.fate()]
        case "66":
            return [10 * dice.roll(6) + dice.roll(6)]
        case sides:
            return dice.exploded(dice.roll(sides), sides, most=pool.most_explosions)


def _pool(pool: Pool, thrown: list[Throws]) -> _Written:
    kept, dropped = _sorted_out(pool, thrown)
    throws = [face for die in kept for face in die]
    total, notes = sum(map(pool.worth, throws)), {}
    if pool.target:
        notes["succeeded"] = [[face] for face in throws if pool.worth(face)]
        notes["failed"] = [[face] for face in throws if not pool.worth(face)]
    notes["dropped"] = dropped
    said = "; ".join(f"{how} {', '.join(map(_added, dice))}" for how, dice in notes.items() if dice)
    terms = [total] if pool.target or not throws else throws
    text = _added(terms) + (f" ({said})" if said else "")
    binding = _Binding.SUM if terms[1:] else _Binding.SINGLE
    return _Written(total, text, binding, tuple(map(sum, kept)))


def _sorted_out(pool: Pool, thrown: list[Throws]) -> tuple[list[Throws], list[Throws]]:
    """The dice that are kept and those that are dropped, each in the order they were thrown."""
    highest = bool(pool.keep and pool.keep.highest)
    best = sorted(range(len(thrown)), key=lambda at: sum(thrown[at]), reverse=highest)
    kept, dropped = sorted(best[: pool.kept]), sorted(best[pool.kept :])
    return [thrown[at] for at in kept], [thrown[at] for at in dropped]


def _added(numbers: list[int]) -> str:
    return " + ".join(map(_number, numbers)).replace("+ −", "− ")


def _number(value: int) -> str:
    return str(value).replace("-", "−")
