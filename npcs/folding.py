"""Text as it is searched and sorted. The databases disagree on case and accents, so we decide."""

import unicodedata

# Letters and marks that Unicode does not take apart, as people type them on a plain keyboard.
PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th"}
    | {"\N{LATIN SMALL LETTER DOTLESS I}": "i", "’": "'", "‘": "'", "\0": ""}
)


def fold(text: str) -> str:
    """Without case or accents, and with single spaces: “Éowyn  Ørn” is “eowyn orn”."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(text.casefold().translate(PLAIN).split())
