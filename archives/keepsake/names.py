"""Users' names as file names that every system, and Obsidian's links, take as they are."""

import ntpath
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from npcs.folding import fold

LONGEST = 50
PUNCTUATION = "'’,.-()&!"


def file_name(name: str) -> str:
    letters = (
        letter if unicodedata.category(letter)[0] in "LMN" or letter in PUNCTUATION else " "
        for letter in unicodedata.normalize("NFC", name)
    )
    safe = " ".join("".join(letters).split())[:LONGEST].strip(". ") or "Unnamed"
    return f"({safe})" if ntpath.isreserved(safe) else safe


class FileNames:
    """The names in one folder, which differ even where case and accents do not count."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def take(self, name: str) -> str:
        plain = file_name(name)
        numbers = self._numbers[fold(plain)]
        choices = (f"{plain} ({number})" if number > 1 else plain for number in numbers)
        chosen = next(choice for choice in choices if fold(choice) not in self._taken)
        self._taken.add(fold(chosen))
        return chosen
