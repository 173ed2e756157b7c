"""Armour class on its two scales, which add up to 19. Sheets hold the descending one."""

from typing import Literal

type Scale = Literal["both", "descending", "ascending"]
SCALES: dict[Scale, str] = {
    "both": "Both ways: 6 [13]",
    "descending": "Descending only: 6",
    "ascending": "Ascending only: 13",
}
SUM = 19
WORST = 12
"""No armour, and Dexterity 3."""


def shown(ac: int | None, scale: Scale = "both") -> str:
    if ac is None:
        return "none"
    return {"both": f"{ac} [{SUM - ac}]", "descending": str(ac), "ascending": str(SUM - ac)}[scale]


def descending(typed: int, scale: Scale) -> int:
    """A typed number is on the campaign's scale, unless nobody's armour could be that bad."""
    likely = SUM - typed if scale == "ascending" else typed
    return likely if likely <= WORST else SUM - likely
