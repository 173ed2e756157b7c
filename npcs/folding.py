"""Text as it is searched and sorted. The databases disagree on case and accents, so we decide."""

import re
import unicodedata
from functools import lru_cache

from rulebook.core import limits

SEARCH_WORDS = 10
LONGEST_NAMES = 650

# Letters and marks that Unicode does not take apart, as people type them on a plain keyboard.
PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "’": "'", "‘": "'", "\0": ""}
)
_TERM = re.compile(r"[\"“”„«»]([^\"“”„«»]+)[\"“”„«»]|(?<!\S)'(.+?)'(?!\w)|\S+")
_STRAY = " .,;:!?()[]…\"'“”„«»-–—"
_NOT_PLAIN = re.compile(r"[^\x01-\x7f]{1,20}")


def fold(*texts: str) -> str:
    """Without case or accents, and with single spaces: “Éowyn  Ørn” is “eowyn orn”."""
    plain = _NOT_PLAIN.sub(lambda it: _plain(it[0]), " ".join(texts))
    return " ".join(plain.lower().split())


def fold_names(*names: str) -> str:
    """Folding can lengthen a name, and this is cut to what PostgreSQL can index."""
    return fold(*names)[:LONGEST_NAMES]


def search_words(text: str) -> list[str]:
    """Each word without the punctuation around it, and each phrase in quotation marks whole."""
    terms = [it[1] or it[2] or it[0] for it in _TERM.finditer(fold(text[: limits.NAME]))]
    return ([bare for it in terms if (bare := it.strip(_STRAY))] or terms)[:SEARCH_WORDS]


def holds(text: str, words: list[str]) -> bool:
    folded = fold(text)
    return all(word in folded for word in words)


@lru_cache(maxsize=2_000)
def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.casefold().translate(PLAIN)
