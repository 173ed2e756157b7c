"""B/X, Old-School Essentials and Basic Fantasy."""

import re
from collections.abc import Sequence, Set
from functools import partial

from npcs.importing.games.base import Filler, Game, Row, first, key_of
from npcs.importing.records import Draft, Hints
from rulebook.bx.reading.armour_class import WAYS, Ways
from rulebook.bx.reading.extras import read_extras
from rulebook.bx.reading.labels import FACTS, Facts, fact_called
from rulebook.bx.reading.profiles import Reading, notes_of, reading_of
from rulebook.bx.sheet import DANGERS, Scores

_SCORES = {name[:3]: name for name in Scores.model_fields}
# Its modifier follows from it.
_MODIFIER = re.compile(r" ?\([+−–-]?[0-9]\)$")


def ways_for(blocks: Sequence[Facts], hints: Hints) -> Ways:
    return Ways.of(blocks, next((way for way in WAYS if way == hints.armour), None))


def take_reading(reading: Reading, draft: Draft) -> Draft:
    draft.system, draft.armour = Bx.system, reading.way or ""
    draft.fields |= {"level": reading.level, "sheet": reading.sheet}
    draft.notes.append(notes_of(reading.unread))
    if reading.sheet["hit_dice"] and reading.sheet["hp"] < reading.level:
        draft.remarks.append("It has fewer hit points than Hit Dice. Check them.")
    return draft


class Bx(Game):
    system = "bx"
    fields = {
        **{key: fact.title for key, fact in FACTS.items() if key != "level"},
        **{danger: f"Save: {title.lower()}" for danger, title in DANGERS.items()},
        **{name: short.upper() for short, name in _SCORES.items()},
        "abilities": "Special abilities",
    }
    spellings = {
        **_SCORES,
        **dict.fromkeys(("jds", "savingthrow"), "saves"),
        **dict.fromkeys(("nbr", "number", "noapp", "numappearing"), "appearing"),
        **dict.fromkeys(("traits", "specialabilities", "ability"), "abilities"),
        "loot": "treasure",
        **dict.fromkeys(("deathray", "deathpoison"), "death"),
        **dict.fromkeys(("wand", "magicwands"), "wands"),
        "dragonbreath": "breath",
        "spell": "spells",
    }
    lists = frozenset({"abilities", "attacks", "damage"})

    def field_for(self, heading: str) -> str:
        field = fact_called(heading) or fact_called(key_of(heading)) or super().field_for(heading)
        if field == "ac" and re.search(r"(?i)\basc", heading) and "desc" not in heading.lower():
            return "aac"
        return field if field in self.fields else ""

    def fits(self, fields: Set[str], *, is_likely: bool) -> bool:
        tells = {"hd", "thac0", "morale"} | ({"hp"} if is_likely else set())
        return bool(fields & {"ac", "aac"} and fields & tells)

    def filler(self, rows: Sequence[Row], hints: Hints) -> Filler:
        return partial(self.fill, ways=ways_for([_facts(it) for it in rows], hints))

    def fill(self, row: Row, draft: Draft, ways: Ways | None = None) -> None:
        facts = _facts(row)
        if not facts.keys() & {"ac", "aac", "hd", "hp"}:
            return
        reading = reading_of(facts, ways or Ways())
        abilities = [it for cell in row.get("abilities", ()) for it in cell.splitlines() if it]
        reading.unread += read_extras((f"▸ {it}" for it in abilities), reading.sheet)
        scores = {name: _MODIFIER.sub("", first(row, name)) for name in Scores.model_fields}
        if all(it.isdecimal() for it in scores.values()):
            reading.sheet["scores"] = scores
        else:
            draft.note((self.fields[name], score) for name, score in scores.items())
        if not all(danger in row for danger in DANGERS):
            draft.note((danger.title(), first(row, danger)) for danger in DANGERS)
        take_reading(reading, draft)


def _facts(row: Row) -> Facts:
    facts = {key: " ".join(", ".join(row[key]).split()) for key in FACTS if key in row}
    if all(danger in row for danger in DANGERS):
        five = " ".join(first(row, danger) for danger in DANGERS)
        facts["saves"] = f"{five} {facts.get('saves', '')}".strip()
    return facts
