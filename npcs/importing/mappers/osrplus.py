"""OSR+."""

from collections.abc import Set

from npcs.importing.mappers.base import Row, SheetMapper, first, listed
from npcs.importing.records import RecordDraft
from rulebook.core.refusals import Refusal
from rulebook.osrplus.pasted import STAT
from rulebook.osrplus.reader import NpcLines
from rulebook.osrplus.sheet import ATTRIBUTES

_STATS = {"mighty": "Mighty", "deft": "Deft", "smart": "Smart", "hp": "HP", "ap": "AP"}
_STATS |= {"defence": "Defence", "mp": "MP", "soak": "Soak", "initiative": "Initiative"}
_STATS |= {"apr": "APR"}
_WORDS = {"origin": "Origin", "class": "Class", "kit": "Kit", "stance": "Stance"}


class OsrPlusMapper(SheetMapper):
    system = "osrplus"
    fields = _STATS | _WORDS | {"skills": "Skills", "attacks": "Attacks"}
    spellings = {"m": "mighty", "d": "deft", "s": "smart", "def": "defence", "defense": "defence"}
    spellings |= {"init": "initiative", "skill": "skills", "attack": "attacks"}
    lists = frozenset({"skills", "attacks"})

    def fits(self, fields: Set[str], *, is_likely: bool) -> bool:
        return fields >= set(ATTRIBUTES)

    def fill(self, row: Row, draft: RecordDraft) -> None:
        """The cells hold what a card would, such as "8 (A)", so they are read as one."""
        stats = {title: first(row, name) for name, title in _STATS.items() if name in row}
        if not stats:
            return
        for title, text in stats.items():
            if not STAT.fullmatch(f"{title}: {text}"):
                raise Refusal(f"“{title}” needs a whole number, not “{text[:40]}”.")
        lines = ["NPC", *(f"{title}: {text}" for title, text in stats.items())]
        lines += [f"Skills: {', '.join(listed(row, 'skills'))}"] if "skills" in row else []
        lines += ["Attacks:", *(f"- {it}" for it in listed(row, "attacks"))]
        try:
            sheet = NpcLines(0, lines).profile().model_dump()["sheet"]
        except Refusal as refusal:
            raise Refusal(str(refusal).partition("NPC: ")[2]) from None
        draft.system = self.system
        words = {name: first(row, name) for name in _WORDS}
        words["calling"] = words.pop("class")
        draft.fields["sheet"] = sheet | words
