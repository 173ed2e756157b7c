"""The words by which a game's fields are found."""

import re
from functools import lru_cache

from rulebook.core.words import bare_words
from rulebook.games.definition import LEFT_OVER, LEVEL, SheetField
from rulebook.games.models import Profile
from rulebook.games.printing import LEFT_OVER_HEADING
from rulebook.games.sheets import Sheet

TAGS = "story tags"
"""A key beside the sheet's own, as `LEVEL` is."""


def folded(label: str) -> str:
    return "".join(bare_words(label)) or label.strip()


class Labels:
    """A label that several fields share heads a list of them: "Saving Throws Dex +6, Con +3"."""

    def __init__(self, profile: type[Profile]) -> None:
        self.game = game = profile.game
        self.sheet: type[Sheet] = profile.sheet_type
        written = {key: [it.label, *it.also] for key, it in game.parts.items()}
        spare = {
            LEVEL: [game.level.label, *game.level.also, "Level"],
            TAGS: [game.tags] if game.tags else [],
            LEFT_OVER: [LEFT_OVER_HEADING],
        }
        self.keys: dict[str, list[str]] = {}
        for key, labels in written.items():
            for label in dict.fromkeys(map(folded, labels)):
                self.keys.setdefault(label, []).append(key)
        self.keys = {folded(it): [key] for key, own in spare.items() for it in own} | self.keys
        every = {it for own in (*written.values(), *spare.values()) for it in own}
        self.pattern = _any_of(every)
        self.of_numbers = _any_of({it for it in every if self.is_short(self.find(it))})

    def find(self, label: str) -> list[str]:
        return self.keys.get(folded(label), [])

    def find_key(self, heading: str) -> list[str]:
        """A column or a key may also go by an id, and be one of several: "Trait 2"."""
        bare = re.sub(r"(?<=\w)\s*(?:\(.*|[0-9]+)$", "", heading)
        by_id = [key for key in self.game.parts if folded(key) == folded(heading)]
        return self.find(heading) or by_id or self.find(bare)

    def field(self, key: str) -> SheetField | None:
        part = self.game.parts.get(key)
        return part if isinstance(part, SheetField) else None

    def kind(self, key: str) -> str:
        if field := self.field(key):
            return field.kind
        return {TAGS: "text", LEFT_OVER: "entries"}.get(key, "number")

    def is_short(self, keys: list[str]) -> bool:
        """Whether its value is a number or the like, which ends at the next comma."""
        return len(keys) == 1 and self.kind(keys[0]) not in {"text", "entries"}

    def section(self, heading: str) -> str:
        """The key of the paragraphs that it heads, if any."""
        keys = self.find(heading) if len(heading) < 70 else []
        return keys[0] if keys and self.kind(keys[0]) == "entries" else ""

    def title(self, key: str) -> str:
        others = {LEVEL: self.game.level.label, TAGS: self.game.tags, LEFT_OVER: "Stat block"}
        return self.game.parts[key].label if key in self.game.parts else others[key]


def _any_of(labels: set[str]) -> str:
    each = (
        r"[ _&./-]{0,3}".join(map(re.escape, bare_words(it))) or re.escape(it)
        for it in sorted(labels, key=lambda it: (-len(it), it))
    )
    return rf"(?<![^\W0-9])(?i:{'|'.join(each)})(?![^\W0-9])"


@lru_cache(maxsize=20)
def labels_of(profile: type[Profile]) -> Labels:
    return Labels(profile)
