"""Where chance comes from: the app's dice, a test's script, or real dice typed in."""

import random
import re
import string
from collections import deque
from collections.abc import Iterable, Sequence

from rulebook.core import limits
from rulebook.core.refusals import Refusal

KEY_LETTERS = string.ascii_lowercase + string.digits


class Dice:
    """Fair dice. The same seed gives the same throws."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._chance = random.SystemRandom() if seed is None else random.Random(seed)

    def roll(self, sides: int) -> int:
        return self._chance.randint(1, sides)

    def exploded(self, first: int, sides: int, *, lowest: int = 0) -> list[int]:
        """The first face, and one more throw after each top face, or each from `lowest` up."""
        faces = [first]
        while faces[-1] >= (lowest or sides):
            faces.append(self.roll(sides))
        return faces

    def between(self, least: int, most: int) -> int:
        return self._chance.randint(least, most)

    def pick[T](self, options: Sequence[T]) -> T:
        return self._chance.choice(options)

    def shuffled[T](self, options: Sequence[T]) -> list[T]:
        return self._chance.sample(options, len(options))

    def key(self) -> str:
        return "".join(self._chance.choices(KEY_LETTERS, k=10))


class Thrown(Dice):
    """Dice that have already fallen, read off in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__()
        self.unread = deque(faces)
        self._read = 0

    @classmethod
    def typed(cls, text: str) -> Thrown:
        faces = re.split(r"[\s,;+]+", text.strip(" ,;+"))
        if not all(re.fullmatch(r"[0-9]{1,4}", face) for face in faces):
            raise Refusal("Type what each die showed, with spaces between them, like “6 3”.")
        if len(faces) > limits.DICE:
            raise Refusal(f"A roll can have {limits.DICE} dice at most.")
        return cls(map(int, faces))

    def roll(self, sides: int) -> int:
        if not self.unread:
            raise Refusal(f"This roll needs another d{sides}. Roll it and type it after the rest.")
        face = self.unread.popleft()
        if face == 0 and sides in {10, 100}:  # Real dice mark their highest face 0 or 00.
            face = sides
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}. Type each die by itself, with no bonus.")
        self._read += 1
        return face

    def finish(self) -> None:
        if self.unread:
            typed = self._read + len(self.unread)
            raise Refusal(f"You typed {typed} dice, and this roll takes {self._read}.")
