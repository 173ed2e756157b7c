"""Our dice as the library rolls them, and its text as we show it."""

import re

from osrlib.core.rng import RngStream

from rulebook.core.dice import Dice

_LINK = re.compile(r'\[([^\]]*)\]\(/[^ "]*(?: "[^"]*")?\)')


class Stream(RngStream):
    """Our dice, real ones included, in the shape that the library rolls."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def randbelow(self, n: int) -> int:
        return self.dice.roll(n) - 1


def plain(text: str) -> str:
    """The words, without their Markdown links."""
    return _LINK.sub(r"\1", text).replace("\N{LEFT-TO-RIGHT MARK}", "")
