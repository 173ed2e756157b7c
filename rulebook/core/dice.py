"""Where chance comes from: the app's dice, a test's script, or real dice typed in."""

import math
import random
import re
import string
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rulebook.core import limits
from rulebook.core.refusals import Refusal

KEY_LETTERS = string.ascii_lowercase + string.digits

_FACE = re.compile(r"[+-]1(?![0-9])|(?<![0-9])[0-9]{1,4}(?![0-9])|[+-]")
_FATE_FACES = {"+": 1, "+1": 1, "1": 1, "-": -1, "-1": -1}


class Dice:
    """Fair dice. The same seed gives the same throws."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._chance = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self, sides: int) -> int:
        return self._chance.randint(1, sides)

    def fate(self) -> int:
        """A Fate die: −1, 0 or 1."""
        return self.roll(3) - 2

    def exploded(
        self, first: int, sides: int, *, lowest: int = 0, most: float = math.inf
    ) -> list[int]:
        """The first face, and one more throw after each top face, or each from `lowest` up."""
        faces = [first]
        while faces[-1] >= (lowest or sides) and len(faces) <= most:
            faces.append(self.roll(sides))
        return faces

    def put_away(self) -> None:
        """The roll is over early, so any real dice that are left are no mistake."""

    def between(self, least: int, most: int) -> int:
        return self._chance.randint(least, most)

    def pick[T](self, options: Sequence[T]) -> T:
        return self._chance.choice(options)

    def shuffled[T](self, options: Sequence[T]) -> list[T]:
        return self._chance.sample(options, len(options))

    def key(self) -> str:
        return "".join(self._chance.choices(KEY_LETTERS, k=10))


class Thrown(Dice):
    """Dice that have already fallen, read off in order.

    A lone + is a face where a Fate die is wanted. Anywhere else it only parts two numbers.
    """

    def __init__(self, faces: Iterable[int | str]) -> None:
        super().__init__()
        self.unread = deque(map(str, faces))
        self._read = 0
        self._has_fate = False

    @classmethod
    def typed(cls, text: str) -> Thrown:
        text = re.sub("[−–—]", "-", text)
        faces = _FACE.findall(text)
        if not faces or re.search(r"[^\s,;]", _FACE.sub("", text)):
            raise Refusal("Type what each die showed, with spaces between them, like “6 3”.")
        if sum(face != "+" for face in faces) > limits.DICE:
            raise Refusal(f"A roll can have {limits.DICE} dice at most.")
        return cls(faces)

    def roll(self, sides: int) -> int:
        while self.unread and self.unread[0] == "+":
            self.unread.popleft()
        typed = self._next(f"d{sides}")
        face = -1 if typed == "-" else int(typed)
        if face == 0 and sides in {10, 100}:  # Real dice mark their highest face 0 or 00.
            face = sides
        if not 1 <= face <= sides:
            shown = typed.removeprefix("+")
            raise Refusal(
                f"A d{sides} cannot show {shown}. Type each die by itself, with no bonus."
            )
        return face

    def fate(self) -> int:
        typed, self._has_fate = self._next("Fate die"), True
        if set(typed) == {"0"}:  # Blanks side by side, as in “+-00”.
            self.unread.extendleft(typed[1:])
            return 0
        if typed not in _FATE_FACES:
            raise Refusal(f"A Fate die cannot show {typed}. Type +, - or 0 for each.")
        return _FATE_FACES[typed]

    def _next(self, die: str) -> str:
        if not self.unread:
            raise Refusal(f"This roll needs another {die}. Roll it and type it after the rest.")
        self._read += 1
        return self.unread.popleft()

    def put_away(self) -> None:
        self.unread.clear()

    def finish(self) -> None:
        """After Fate dice, a + that is left over may be one too many."""
        left = [face for face in self.unread if face != "+" or self._has_fate]
        if left:
            raise Refusal(
                f"You typed {self._read + len(left)} dice, and this roll takes {self._read}."
            )


@contextmanager
def real_or(dice: Dice, typed: str) -> Iterator[Dice]:
    """The real dice that someone typed in, all of which must be used, or else these."""
    if not typed:
        yield dice
        return
    thrown = Thrown.typed(typed)
    yield thrown
    thrown.finish()
