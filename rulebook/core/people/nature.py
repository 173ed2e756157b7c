"""What sort of thing a role is, and what sort of story it is in."""

from typing import Literal

type Nature = Literal["person", "creature", "vessel"]
type Genre = Literal["fantasy", "scifi"]
