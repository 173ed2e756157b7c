"""Armour class on its two scales, which add up to 19. Sheets hold the descending one."""

from typing import Literal

from rulebook.core.refusals import Refusal

type Scale = Literal["both", "descending", "ascending"]
SCALES: dict[Scale, str] = {
    "both": "Both ways: 6 [13]",
    "descending": "Descending only: 6",
    "ascending": "Ascending only: 13",
}
type Direction = Literal["descending", "ascending"]
SUM = 19
UNARMOURED = 9
WORST = 12
"""No armour, and Dexterity 3."""


def shown(ac: int | None, scale: Scale = "both") -> str:
    if ac is None:
        return "none"
    return {"both": f"{ac} [{SUM - ac}]", "descending": str(ac), "ascending": str(SUM - ac)}[scale]


def descending(number: int, direction: Direction) -> int:
    return SUM - number if direction == "ascending" else number


def typed(number: int, direction: Direction) -> int:
    """Descending. A number that only makes sense on the other scale is refused."""
    if (ac := descending(number, direction)) > WORST:
        other = "ascending" if direction == "descending" else "descending"
        raise Refusal(
            f"No armour is as bad as {number} {direction}. "
            f"If you mean {number} {other}, type {SUM - number}."
        )
    return ac


def self_evident(number: int) -> int | None:
    """Descending, for a number that can be on only one scale. From 7 to 12 it can be on either."""
    return min(number, SUM - number) if max(number, SUM - number) > WORST else None
