"""OSR+."""

import re
from collections.abc import Sequence, Set
from functools import partial

from npcs.importing.mappers.base import Attempt, Row, SheetMapper, first, items_in
from npcs.importing.records import Hints, RecordDraft, check_count, record
from rulebook.core.refusals import Refusal
from rulebook.osrplus.pasted import STAT
from rulebook.osrplus.reader import NpcLines, cards
from rulebook.osrplus.sheet import ATTRIBUTES

_STATS = {"mighty": "Mighty", "deft": "Deft", "smart": "Smart", "hp": "HP", "ap": "AP"}
_STATS |= {"defence": "Defence", "mp": "MP", "soak": "Soak", "initiative": "Initiative"}
_STATS |= {"apr": "APR"}
_SHORTHAND = re.compile(
    r"(?i)\b(?:D|Deft)\W{1,5}[0-9].{0,20}\b(?:S|Smart)\W{1,5}[0-9]|\(L\W{0,3}[0-9]"
)
_WORDS = {"origin": "Origin", "class": "Class", "kit": "Kit", "stance": "Stance"}


class OsrPlusMapper(SheetMapper):
    key = "osrplus"
    fields = _STATS | _WORDS | {"skills": "Skills", "attacks": "Attacks"}
    spellings = {"m": "mighty", "d": "deft", "s": "smart", "def": "defence", "defense": "defence"}
    spellings |= {"init": "initiative", "skill": "skills", "attack": "attacks"}
    lists = frozenset({"skills", "attacks"})

    def fits(self, fields: Set[str], headings: Sequence[str], *, is_likely: bool) -> bool:
        return fields >= set(ATTRIBUTES)

    def read_text(self, text: str, hints: Hints, name: str) -> Attempt:
        """Another game's "Ranger (Level 3)" above its hit points would pass for a card too."""
        is_told = hints.system == self.key or (hints.expects(self.system) and "AC" not in text)
        found = cards(text) if is_told or _SHORTHAND.search(text) else []
        check_count(len(found))
        return Attempt.of(
            [
                record(f"line {it.line}", it.lines[0].lstrip("# "), partial(self._card, it))
                for it in found
            ]
        )

    def _card(self, card: NpcLines) -> RecordDraft:
        try:
            return RecordDraft(system_is_guessed=True).take(self.system, card.profile())
        except Refusal as refusal:
            raise Refusal(re.sub("^Line .*?: (?=“)", "", str(refusal))) from None

    def fill(self, row: Row, draft: RecordDraft) -> None:
        """The cells hold what a card would, such as "8 (A)", so they are read as one."""
        stats = {title: first(row, name) for name, title in _STATS.items() if name in row}
        if not stats:
            return
        for title, text in stats.items():
            if not STAT.fullmatch(f"{title}: {text}"):
                raise Refusal(f"“{title}” needs a whole number, not “{text[:40]}”.")
        lines = ["NPC", *(f"{title}: {text}" for title, text in stats.items())]
        lines += [f"Skills: {', '.join(items_in(row, 'skills'))}"] if "skills" in row else []
        lines += ["Attacks:", *(f"- {it}" for it in items_in(row, "attacks"))]
        try:
            sheet = NpcLines(0, lines).profile().model_dump()["sheet"]
        except Refusal as refusal:
            raise Refusal(str(refusal).partition("NPC: ")[2]) from None
        draft.system = self.system
        words = {name: first(row, name) for name in _WORDS}
        words["calling"] = words.pop("class")
        draft.fields["sheet"] = sheet | words
