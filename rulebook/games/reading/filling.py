"""One sheet as it is filled in. A value is read whole, or is kept as text with a remark."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from rulebook.core import limits
from rulebook.core.formula.finding import leading
from rulebook.core.refusals import Refusal
from rulebook.games.definition import LEFT_OVER, LEVEL
from rulebook.games.entries import as_entries
from rulebook.games.making import fitted
from rulebook.games.numbers import SheetNumbers, as_fraction
from rulebook.games.reading.labels import TAGS, Labels, folded
from rulebook.games.reading.scanning import masked, pieces

NOTHING = {"", "-", "--", "–", "—", "none", "n/a"}

_MINUS = str.maketrans("−–", "--")
_NUMBER = re.compile(
    r"([+-]?) ?([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})(?:\.00?|/\2|st|nd|rd|th)?(?![0-9/]|\.[0-9])"
)
_NOTE = re.compile(
    r" ?\(((?:[^()]|\([^()]*\))*)\)| ([+-][0-9]{1,2})(?![0-9])|((?: ?[%′']| )[^0-9()\[\]/]*$)"
)
_BRACKETED_MODIFIER = re.compile(r"^\(([+−–-][0-9]{1,2})\)$")
_DICE = re.compile(r"\b[0-9]*d[0-9]")
_GOES_ON = re.compile(r" ?(?:[+×*]|plus|times|per) ?[^\W\d]", re.IGNORECASE)
_BOX = re.compile(r"\[ ?[0-9]?\]|[☐□◻▢○◯O]|\b[1-9]\b")
_ITEM = re.compile(r"([^\W\d][\w ]{0,30}?)\W{0,3}?([+−–-]?[0-9]{1,3})(?![0-9])[\s,;.]*")


@dataclass
class Filling:
    labels: Labels
    values: dict[str, Any] = field(default_factory=dict)
    left_over: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Those of the game's own labels, with their values, that are only in the left-over text."""
    strays: list[str] = field(default_factory=list)
    """What stood among the stats, and may be one whose label is lost."""
    _written: dict[str, str] = field(default_factory=dict)
    _guessed: set[str] = field(default_factory=set)
    """Fields that hold words with no label, which give way if the label turns up."""
    _described: str = ""
    """The one of those that holds a line from above the stats. It also gives way to dice."""

    def take(self, keys: tuple[str, ...], text: str, written: str) -> None:
        """`written` is the label and the value together."""
        if text.casefold().strip(" .") in NOTHING:
            return
        before = dict(self.values)
        if not (self._list(keys, text) if keys[1:] else self._one(keys[0], text, written)):
            self.values = before
            self.left_over.append(written)
            self.unread.append(written)
        self._written |= dict.fromkeys(self.values.keys() - before.keys(), written)

    def take_description(self, text: str) -> None:
        before = set(self.values)
        self.take_unlabelled(text)
        self._described = "".join(self.values.keys() - before)

    def _give_way(self, key: str) -> None:
        if key in self._guessed:
            self._guessed.remove(key)
            self.left_over.append(self.values.pop(key))
        if key == self._described:
            self._described = ""

    def take_unlabelled(self, text: str) -> None:
        if _DICE.search(text):
            self._give_way(self._described)
        free = (it.id for it in self.labels.game.of_kind("text") if it.unlabelled)
        key = next((it for it in free if it not in self.values), "")
        if key and len(text) <= limits.LINE:
            self.values[key] = text
            self._guessed.add(key)
        else:
            self.left_over.append(text)

    def _one(self, key: str, text: str, written: str) -> bool:
        match self.labels.kind(key):
            case "entries" if key == LEFT_OVER:
                self.left_over.append(text)
            case "entries":
                more = [{"name": name, "text": words} for name, words in as_entries(text)]
                self.values[key] = [*self.values.get(key, []), *more]
            case "text":
                self._give_way(key)
                words = " ".join(text.split())
                self.values[key] = "; ".join(filter(None, [self.values.get(key), words]))
            case _:
                bare = _BRACKETED_MODIFIER.sub(r"\1", text.strip().removesuffix("."))
                return self._short(key, bare, written)
        return True

    def _short(self, key: str, text: str, written: str) -> bool:
        if not (found := self._value(key, text)) or self.values.get(key, found[0]) != found[0]:
            return False
        self.values[key], rest = found
        if _GOES_ON.match(rest):
            return False
        notes, at = [], 0
        while note := _NOTE.match(rest.translate(_MINUS), at):
            notes.append(rest[slice(*note.span(note.lastindex or 0))].strip())
            if (at := note.end()) == len(rest):
                break
        if rest[at:].strip():
            return False
        if not self._notes(key, notes):
            self.left_over.append(written)
        return True

    def _value(self, key: str, text: str) -> tuple[Any, str] | None:
        """What the text begins with, and the rest of it."""
        part, game = self.labels.field(key), self.labels.game
        if part and part.kind == "choice":
            return _choice(part.choices, text)
        if not part and key in game.parts and (boxes := _boxes(text)):
            return boxes, ""
        with suppress(Refusal):
            has_dice = re.search(r"(?i)d[0-9f%]", masked(text))
            if has_dice and (dice := leading(text, r"$|[ (]")):
                if part and part.kind == "dice":
                    return dice[0].text, dice[1]
                if game.health and key == game.health.id and dice[0].has_dice:
                    return int(dice[0].average), f" ({dice[0]}){dice[1]}"
        if not (number := _NUMBER.match(text.translate(_MINUS))):
            return None
        is_a_score = (part.least or 0) > 0 if part else key in game.parts
        if number[1] and is_a_score:
            return None  # A modifier, where the game has a score.
        value = int(number[1] + number[2].replace(",", ""))
        return str(value) if part and part.kind == "dice" else value, text[number.end() :]

    def _notes(self, key: str, notes: list[str]) -> bool:
        """What follows a value fills the fields written after it. Whether all of it did."""
        waiting, is_placed = self.labels.game.written_after(key), True
        for note in notes:
            inside = pieces(self.labels, note)
            if inside and all(self.labels.is_short(list(it.keys)) for it in inside):
                is_placed &= all(self._take_whole(it.keys[0], it.value) for it in inside)
            elif waiting:
                is_placed &= self._take_whole(waiting.pop(0).id, note)
            else:
                is_placed = False
        return is_placed

    def _take_whole(self, key: str, text: str) -> bool:
        """Whether it was taken. If any of it would be left over, nothing changes."""
        trial = Filling(self.labels, dict(self.values))
        trial.take((key,), text, text)
        if not trial.left_over:
            self.values = trial.values
        return not trial.left_over

    def _list(self, keys: tuple[str, ...], text: str) -> bool:
        """Each by its name, or all in their order."""
        numbers = re.split(r"[\s,;]+", text.strip("[] "))
        if len(numbers) == len(keys) and all(map(_NUMBER.fullmatch, numbers)):
            return all(map(self._take_whole, keys, numbers, strict=True))
        by_parent = {getattr(self.labels.field(it), "after", "") or it: it for it in keys}
        items = [(self.labels.find_key(name), value) for name, value in _ITEM.findall(text)]
        return not _ITEM.sub("", text).strip() and all(
            named and named[0] in by_parent and self._take_whole(by_parent[named[0]], value)
            for named, value in items
        )

    @property
    def explained(self) -> int:
        """How well the game's labels account for the block."""
        return len(self.values) - len(self.unread)

    @property
    def numbers_read(self) -> set[str]:
        return {key for key in self.values if self.labels.is_short([key])}

    def fields(self) -> dict[str, Any]:
        """Of a profile. What the sheet cannot hold joins the `unread`."""
        values, fields = dict(self.values), dict[str, Any]()
        level = values.pop(LEVEL, 0)
        if tags := values.pop(TAGS, ""):
            fields["tags"] = [
                it.strip() for it in tags.split(";" if ";" in tags else ",") if it.strip()
            ]
        sheet, misfits = fitted(self.labels.sheet, values)
        if 0 <= level <= limits.LEVEL:
            fields["level"] = level
        else:
            misfits.append(LEVEL)
        for key in misfits:
            said = self._written.get(key) or f"{self.labels.title(key)}: {_words(self.values[key])}"
            self.left_over.append(said)
            self.unread.append(said)
            del self.values[key]
        if not (values or any(self.left_over)):
            return fields | {"sheet": None}
        held = sheet.model_dump()
        held = {key: it for key, it in held.items() if not self._follows(key, held, level)}
        return fields | {"sheet": held | {LEFT_OVER: "\n".join(self.left_over).strip()}}

    def _follows(self, key: str, held: dict[str, Any], level: int) -> bool:
        """A modifier that is just what its score gives is left to follow that score."""
        part = self.labels.field(key)
        if not (part and part.formula) or part.formula.isdecimal() or part.formula == LEVEL:
            return False
        return bool(SheetNumbers(self.labels.game, held, level).derived(key) == held[key])

    @property
    def remarks(self) -> list[str]:
        quoted = ", ".join(f"“{it[:60]}”" for it in (*self.unread, *self.strays))
        return [f"Not read, and so kept as text: {quoted}."] if quoted else []


def _words(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(f"{it['name']}: {it['text']}" for it in value)
    return str(value)


def _choice(choices: list[str], text: str) -> tuple[str, str] | None:
    """A rating matches whatever is equal to it: "0.25" is "1/4"."""
    said = text.partition("(")[0].rstrip()
    rating = as_fraction(said)
    for choice in choices:
        if as_fraction(choice) == rating if rating is not None else folded(choice) == folded(said):
            return choice, text[len(said) :]
    return None


def _boxes(text: str) -> int:
    """A track that is drawn: "☐☐☐", "[1][2][3]" or "1 2 3"."""
    boxes, digits = _BOX.findall(text), "".join(re.findall("[0-9]", text))
    is_a_row = not _BOX.sub("", text).strip(" ,") and "123456789".startswith(digits)
    return len(boxes) if is_a_row and text != "O" else 0
