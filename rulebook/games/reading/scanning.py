"""Parting a line of stats at its labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulebook.games.reading.labels import Labels
from rulebook.games.reading.lines import BOLD, UNBOLD, unbold

LONGEST = 2000

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BEGINS_A_VALUE = re.compile(r"[\s\x03=]*(?:[+−–-] ?)?(?:[0-9½¼⅛]|d[0-9])")
_IS_MARKED = re.compile(r"\.?[\x03 ]?:|\.?\x03")
_JOINT = re.compile(r"[;|·•]|,(?![0-9]{3}\b)|(?<=[0-9\x01])\.(?= |$)")
_OTHER_LABEL = r"\x02|(?<=[,;] )(?:[A-Z]{2,5}(?=:? )(?<!DC)|[A-Z][a-z]?(?= [+−–-][0-9]))"
_EDGES = " ,;|·•"


@dataclass(frozen=True)
class Piece:
    """With no `keys`, words that have no label of the game's."""

    keys: tuple[str, ...]
    value: str
    written: str
    is_marked: bool = False
    """Whether its label is bold, or has a colon."""


@dataclass(frozen=True)
class _Patterns:
    label: re.Pattern[str]
    value_first: re.Pattern[str]


@lru_cache(maxsize=20)
def _patterns(labels: Labels) -> _Patterns:
    number = r"(?<![\w+−–./-])\x02?([+−–-]?[0-9]{1,9}(?:,[0-9]{3})*)\x03? ?"
    return _Patterns(
        re.compile(rf"\x02?({labels.pattern})|{_OTHER_LABEL}"),
        re.compile(rf"{number}\x02?({labels.of_numbers})(?![0-9])\x03?"),
    )


def masked(text: str) -> str:
    """With whatever is in brackets blanked out, and all else in its place."""
    for _ in range(2):
        text = _BRACKETS.sub(lambda it: "\x01" * len(it[0]), text)
    return text


def pieces(labels: Labels, text: str) -> list[Piece]:
    if len(text) > LONGEST:
        return [Piece((), unbold(text), unbold(text))]
    text = _label_first(labels, text)
    found = list(_starts(labels, text))
    ends = [start for start, _, _ in found[1:]]
    lead = unbold(text[: found[0][0] if found else None]).strip(_EDGES)
    parts = [Piece((), lead, lead)] if lead else []
    for (start, at, keys), end in zip(found, [*ends, len(text)], strict=False):
        parts += _piece(labels, keys, text[start:at], text[at:end])
    return parts


def _label_first(labels: Labels, text: str) -> str:
    """ "5 HP" becomes "HP 5", where it stands by itself or follows another of its sort."""
    mask, done, swapped = masked(text), 0, ""
    for found in _patterns(labels).value_first.finditer(mask):
        before, after = mask[done : found.start()].rstrip(), mask[found.end() :].lstrip()
        follows = not before or before[-1] in ",;|·•"
        is_chained = _patterns(labels).value_first.match(after)
        if follows and (not _BEGINS_A_VALUE.match(after.lstrip(":")) or is_chained):
            swapped += f"{text[done : found.start()]}{BOLD}{found[2]}{UNBOLD} {found[1]}"
            done = found.end()
    return swapped + text[done:]


def _starts(labels: Labels, text: str) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """Where each label begins and ends, with its keys. Another game's label has none."""
    mask = masked(text)
    within: tuple[str, ...] | None = None
    for found in _patterns(labels).label.finditer(mask):
        keys, before = tuple(labels.find(found[1] or "")), mask[: found.start()].rstrip()
        is_bold = found[0].startswith(BOLD)
        mark = _IS_MARKED.match(mask, found.end())
        if is_bold and not mark and not _BEGINS_A_VALUE.match(mask, found.end()):
            keys = ()
        if not keys:
            if before and (is_bold or within is None or len(within) < 2):
                within = ()
                yield found.start(), found.start(), ()
        elif (
            is_bold
            or _is_capital(labels, keys, found[1], before)
            or _counts(labels, keys, within, before, mask[found.end() :])
        ):
            within = keys
            yield found.start(), mark.end() if mark else found.end(), keys


def _is_capital(labels: Labels, keys: tuple[str, ...], word: str, before: str) -> bool:
    """As in "ATK claw, MV near", where words follow words."""
    return not labels.is_short(list(keys)) and word[1:].isupper() and before.endswith((",", ";"))


def _counts(
    labels: Labels, keys: tuple[str, ...], within: tuple[str, ...] | None, before: str, after: str
) -> bool:
    """Whether a plain word that is one of the labels is meant as one."""
    is_parted = not before or before[-1] in ",;|·•."
    in_words = bool(within) and not labels.is_short(list(within or ()))
    if within and len(within) > 1 and labels.is_short(list(keys)):
        members = {key for it in within for key in (it, getattr(labels.field(it), "after", ""))}
        if keys[0] in members:
            return False
    if in_words and not is_parted:
        return False
    if _IS_MARKED.match(after):
        return is_parted or within is not None
    if labels.is_short(list(keys)):
        field = labels.field(keys[0])
        choices = tuple(it.casefold() for it in field.choices) if field else ()
        is_glued = before[-1:].isdigit() and after[:1].isdigit() and len(keys[0]) < 4
        is_value = _BEGINS_A_VALUE.match(after) or after.strip().casefold().startswith(choices)
        return bool(is_value) and not is_glued
    return after.startswith(" ") and not in_words and (not before or within is not None)


def _piece(labels: Labels, keys: tuple[str, ...], label: str, rest: str) -> Iterator[Piece]:
    if not keys:
        if words := unbold(rest).strip(_EDGES):
            yield Piece((), words, words, is_marked=True)
        return
    joint = _JOINT.search(masked(rest)) if labels.is_short(list(keys)) else None
    value, more = (rest[: joint.start()], rest[joint.end() :]) if joint else (rest, "")
    written = unbold(label + value).strip(_EDGES)
    is_marked = label.endswith((":", UNBOLD))
    yield Piece(keys, unbold(value).strip(_EDGES).lstrip(":= "), written, is_marked)
    if words := unbold(more).strip(_EDGES):
        yield Piece((), words, words)
