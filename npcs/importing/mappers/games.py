"""Any game that is written as data. Its labels do the reading."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import mean

from npcs.importing.mappers.base import NOTES, REST, Attempt, Row, SheetMapper
from npcs.importing.records import Hints, RecordDraft, check_count, record
from rulebook.games.definition import LEFT_OVER, LEVEL
from rulebook.games.reading.blocks import blocks_in
from rulebook.games.reading.filling import Filling
from rulebook.games.reading.labels import TAGS, labels_of
from rulebook.games.reading.lines import unmarked
from rulebook.games.system import GameSystem
from rulebook.games.typesetting import in_brief

ROWS_TRIED = 10
SHARE = {True: 0.8, False: 0.6}
"""Of a game's numbers, by whether it has hit points and so looks like many another."""
ENOUGH_NUMBERS, ENOUGH_COLUMNS = 5, 3


class GameMapper(SheetMapper):
    """A field's name here is "s_" and a number, since a game's ids could be any word."""

    labels_come_first = True

    def __init__(self, system: GameSystem) -> None:
        super().__init__(system)
        self.labels, self.game = labels_of(system.profile_type), system.game
        self.titles: dict[tuple[str, ...], str] = {
            (key,): it.label for key, it in self.game.parts.items()
        }
        for part in self.game.parts.values():
            for label in part.also:
                self.titles.setdefault(tuple(self.labels.find(label)), label)
        self.names = {keys: f"s_{at}" for at, keys in enumerate(self.titles)}
        self.fields = {REST: "Stat block, under its heading"}
        self.fields |= {self.names[keys]: title for keys, title in self.titles.items()}
        self.lists = {
            REST,
            *(it for keys, it in self.names.items() if not self.labels.is_short(list(keys))),
        }

    def field_for(self, heading: str) -> str:
        keys = tuple(self.labels.find_key(heading[:80]))
        others: dict[tuple[str, ...], str] = {
            (LEVEL,): "level",
            (TAGS,): "tags",
            (LEFT_OVER,): REST,
        }
        return self.names.get(keys) or others.get(keys, "")

    def spare_field(self, headings: Sequence[str]) -> str:
        """A list of people with a column of hit points is not a list of stat blocks."""
        known = sum(self.field_for(it).startswith("s_") for it in headings)
        return REST if known >= ENOUGH_COLUMNS else NOTES

    def explained(
        self, headings: Sequence[str], rows: Sequence[Sequence[str]], hints: Hints
    ) -> float:
        fields = list(map(self.field_for, headings))
        if not any(it.startswith("s_") for it in fields):
            return 0
        tried = (
            {it: [cell] for it, cell in zip(fields, row, strict=False)} for row in rows[:ROWS_TRIED]
        )
        return mean([self._worth(self._filling(it), hints) for it in tried] or [0])

    def _worth(self, filling: Filling, hints: Hints) -> int:
        """Many games have hit points. One not expected must find most of its own numbers."""
        filling.fields()
        found, game = filling.numbers_read - {LEVEL}, self.game
        if self.system is hints.any_game and not hints.expects(self.system):
            is_own = bool(game.health and game.health.id in found)
        else:
            wanted = min(
                ENOUGH_NUMBERS, math.ceil(SHARE[bool(game.health)] * len([*in_brief(game)]))
            )
            has_rating = not game.level.field or game.level.field in found
            is_likely = len(found) >= max(wanted, 1) and len(filling.values) > 1 and has_rating
            is_own = hints.expects(self.system) or is_likely
        return max(filling.explained, 1) if is_own and filling.values else 0

    def _filling(self, row: Row) -> Filling:
        filling = Filling(self.labels)
        for keys, name in self.names.items():
            for cell in map(unmarked, row.get(name, ())):
                filling.take(keys, cell, f"{self.titles[keys]}: {cell}")
        return filling

    def fill(self, row: Row, draft: RecordDraft) -> None:
        filling = self._filling(row)
        if filling.values or filling.left_over:
            filling.left_over += map(unmarked, row.get(REST, ()))
            draft.system = self.system
            draft.fields["sheet"] = filling.fields()["sheet"]
            draft.remarks += filling.remarks

    def read_text(self, text: str, hints: Hints, name: str) -> Attempt:
        blocks = blocks_in(self.labels, text)
        check_count(len(blocks))
        fallback = name if len(blocks) == 1 else ""
        records = [
            record(f"line {it.line}", it.name or fallback, partial(self.draft_of, it.filling))
            for it in blocks
        ]
        worth = (
            max(self._worth(it.filling, hints), it.is_ours and self.system is hints.any_game)
            for it in blocks
        )
        return Attempt(records, sum(worth))

    def draft_of(self, filling: Filling) -> RecordDraft:
        fields = filling.fields()
        return RecordDraft(self.system, fields, remarks=filling.remarks, system_is_guessed=True)
