"""B/X, Old-School Essentials and Basic Fantasy."""

import re
from collections.abc import Sequence, Set
from functools import partial
from itertools import compress

from npcs.importing.mappers.base import Attempt, Filler, Row, SheetMapper, first, key_of
from npcs.importing.records import Hints, RecordDraft, record
from rulebook.bx.reading.armour_class import WAYS, Ways
from rulebook.bx.reading.attacks import DICE, roll_at
from rulebook.bx.reading.blocks import Block, blocks_in
from rulebook.bx.reading.extras import read_extras
from rulebook.bx.reading.labels import FACTS, Facts, fact_called
from rulebook.bx.reading.profiles import RoughSheet, notes_of, read_block, rough_sheet
from rulebook.bx.sheet import DANGERS, Scores
from rulebook.bx.system import BX

# Other games have an armour class and Hit Dice too, but only they have these.
_LATER_EDITIONS = {"cr", "challenge", "challengerating", "skillsaves", "senses"}
_SCORES = {name[:3]: name for name in Scores.model_fields}
_COUNTED = re.compile(r"(?is)(o[ru]\s+)?(?:([1-9][0-9]?)(?: ?[×x]\s*|\s+))?(.*)")
# A score's modifier follows from it.
_MODIFIER = re.compile(r" ?\([+−–-]?[0-9]\)$")


def ways_for(blocks: Sequence[Facts], hints: Hints) -> Ways:
    return Ways.of(blocks, next((way for way in WAYS if way == hints.armour), None))


def take_sheet(rough: RoughSheet, draft: RecordDraft) -> RecordDraft:
    draft.system, draft.armour = BX, rough.way or ""
    draft.fields |= {"level": rough.level, "sheet": rough.sheet}
    draft.notes.append(notes_of(rough.unread))
    draft.remarks += rough.doubts
    return draft


def counted(name: str) -> tuple[bool, int, str]:
    """ "or 2x claws": whether it is used instead of those above; its count; its name."""
    instead, count, name = _COUNTED.findall(name)[0]
    return bool(instead), int(count or 1), name


class BxMapper(SheetMapper):
    key = "bx"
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

    def fits(self, fields: Set[str], headings: Sequence[str], *, is_likely: bool) -> bool:
        tells = {"hd", "thac0", "morale"} | ({"hp"} if is_likely else set())
        is_later = _LATER_EDITIONS & set(map(key_of, headings)) and not fields & {"thac0", "morale"}
        return bool(fields & {"ac", "aac"} and fields & tells and not is_later)

    def completed(self, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
        """Where nothing else gives its attacks, its actions do."""
        if "attacks" in (self.field_for(key) for key, _ in pairs):
            return pairs
        actions = [it.partition(": ") for it in dict(pairs).get("actions", "").splitlines()]
        attacks = "".join(_attack(name, text) for name, _, text in actions if name)
        return [*pairs, ("attacks", attacks.removeprefix(",").removeprefix(" or").strip())]

    def read_text(self, text: str, hints: Hints, name: str) -> Attempt:
        blocks = blocks_in(text)
        ways = ways_for([it.facts for it in blocks], hints)
        fallback = name if len(blocks) == 1 else ""
        own = [hints.system == self.key or it.is_bx(is_expected=hints.expects(BX)) for it in blocks]
        records = [
            record(
                f"line {it.line}",
                it.name or fallback,
                partial(_stat_line if is_own else _another_game, it, ways),
            )
            for it, is_own in zip(blocks, own, strict=True)
        ]
        return Attempt(records, sum(len(it.facts) + 1 for it in compress(blocks, own)))

    def filler(self, rows: Sequence[Row], hints: Hints) -> Filler:
        return partial(self.fill, ways=ways_for([_facts(it) for it in rows], hints))

    def fill(self, row: Row, draft: RecordDraft, ways: Ways | None = None) -> None:
        facts = _facts(row)
        if not facts.keys() & {"ac", "aac", "hd", "hp"}:
            return
        rough = rough_sheet(facts, ways or Ways())
        abilities = [it for cell in row.get("abilities", ()) for it in cell.splitlines() if it]
        rough.unread += read_extras((f"▸ {it}" for it in abilities), rough.sheet)
        scores = {name: _MODIFIER.sub("", first(row, name)) for name in Scores.model_fields}
        if all(it.isdecimal() for it in scores.values()):
            rough.sheet["scores"] = scores
        else:
            draft.note((self.fields[name], score) for name, score in scores.items())
        if not all(danger in row for danger in DANGERS):
            draft.note((danger.title(), first(row, danger)) for danger in DANGERS)
        take_sheet(rough, draft)


def _facts(row: Row) -> Facts:
    facts = {key: _on_one_line(key, row[key]) for key in FACTS if key in row}
    if all(danger in row for danger in DANGERS):
        five = " ".join(first(row, danger) for danger in DANGERS)
        facts["saves"] = f"{five} {facts.get('saves', '')}".strip()
    return facts


def _on_one_line(key: str, cells: list[str]) -> str:
    """A cell may have a line for each attack, and their number may have a column of its own."""
    text = ", ".join(cells)
    if key == "attacks" and len(cells) == 2 and cells[0].isdecimal():
        text = f"{cells[0]} ({cells[1]})"
    if key in BxMapper.lists:
        text = re.sub(r"(?<=[\w)])(?<!\bor)(?<!\band) *\n+(?!or |and |\()", ", ", text)
    return " ".join(text.split())


def _attack(name: str, text: str) -> str:
    """With its joint: "or 2x claws" is used instead of what is above it."""
    instead, count, name = counted(name)
    dice = re.search(rf"\b{DICE}.*", re.sub(r"(?i)\b1?d20\b", "", text))
    damage = f" ({roll})" if dice and (roll := roll_at(dice[0])) else ""
    return f"{' or' if instead else ','} {count} × {name.replace(',', '')}{damage}"


def _stat_line(block: Block, ways: Ways) -> RecordDraft:
    draft = RecordDraft(BX, system_is_guessed=True)
    return draft if "nothing" in block.facts else take_sheet(read_block(block, ways), draft)


def _another_game(block: Block, ways: Ways) -> RecordDraft:
    remark = "Its numbers are another game’s, so they are kept as text."
    return RecordDraft(
        notes=[notes_of([*block.above, block.written, *block.below])], remarks=[remark]
    )
