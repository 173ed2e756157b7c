"""2d20 people and ships, under either set of names."""

from collections.abc import Sequence, Set

from npcs.importing.mappers.base import Row, SheetMapper, first, items_in, key_of
from npcs.importing.records import Fields, RecordDraft
from rulebook.core import limits
from rulebook.core.refusals import Refusal
from rulebook.twod20.house_rules import NAMES
from rulebook.twod20.sheet import CREWS, SYSTEMS

ATTRIBUTES = {name.lower(): name for names, _ in NAMES.values() for name in names}
SKILLS = {name.lower(): name for _, names in NAMES.values() for name in names}
_NUMBERS = ("protection", "personal_threat", "scale", "shields", "resistance")
_BEST_SKILL = 5


def special_rule(name: str, text: str, draft: RecordDraft) -> Fields:
    """A rule's words must fit on a line, so longer ones are also kept whole in the notes."""
    line = " ".join(text.split())
    if len(line) > limits.LINE:
        draft.note([(name, text)])
        line = f"{line[: limits.LINE - 1]}…"
    return {"name": name, "text": line}


class TwoD20Mapper(SheetMapper):
    key = "2d20"
    fields = {
        **ATTRIBUTES,
        **SKILLS,
        **{name: f"Ship: {name}" for name in SYSTEMS},
        **{name: name.replace("_", " ").title() for name in _NUMBERS},
        "crew": "Crew Quality",
        "role": "Role",
        "traits": "Traits",
        "values": "Values",
        "specializations": "Specializations",
        "rules": "Special rules",
    }
    spellings = {
        **{name[:3]: name for name in (*ATTRIBUTES, *SKILLS) if name[:3] != "con"},
        "cmd": "command",
        "ctrl": "control",
        "ctl": "control",
        "con": "conn",
        **dict.fromkeys(("comm", "comms"), "communications"),
        "crewquality": "crew",
        "personalthreat": "personal_threat",
        **dict.fromkeys(("focus", "focuses", "foci", "specialization"), "specializations"),
        **dict.fromkeys(("specialisation", "specialisations"), "specializations"),
        **dict.fromkeys(("trait", "species", "race"), "traits"),
        **dict.fromkeys(("talent", "talents", "specialrule", "specialrules"), "rules"),
        "value": "values",
        "assignment": "role",
    }
    lists = frozenset({"traits", "values", "specializations", "rules"})

    def field_of_column(self, heading: str, cells: Set[str]) -> str:
        """ "Con" may be Control, "Weapons" what someone carries, and "Crew" a head count."""
        field, numbers = self.field_for(heading), [int(it[:3]) for it in cells if it.isdecimal()]
        if key_of(heading) == "con" and min(numbers, default=0) > _BEST_SKILL:
            return "control"
        is_other = {
            "weapons": not numbers,
            "crew": not any(crew in it for it in cells for crew in CREWS),
        }
        return "" if cells and is_other.get(field) else field

    def fits(self, fields: Set[str], headings: Sequence[str], *, is_likely: bool) -> bool:
        return len(fields & ATTRIBUTES.keys()) >= 4 or len(fields & set(SYSTEMS)) >= 4

    def fill(self, row: Row, draft: RecordDraft) -> None:
        attributes, skills = _ratings(row, ATTRIBUTES), _ratings(row, SKILLS)
        if not (attributes or skills or "scale" in row):
            return
        sheet: Fields = {name: first(row, name) for name in (*_NUMBERS, "role") if name in row}
        sheet |= {name: items_in(row, name) for name in ("traits", "specializations")}
        rules = (it.partition(":") for it in items_in(row, "rules"))
        sheet["special_rules"] = [special_rule(name, text, draft) for name, _, text in rules]
        # A value is a sentence, so a comma does not part two of them.
        sheet["values"] = items_in(row, "values", "[;\n]")
        sheet |= {"attributes": attributes, "departments" if "scale" in row else "skills": skills}
        if "scale" in row:
            sheet |= _ship(row)
        else:
            draft.note((self.fields[it], first(row, it)) for it in (*SYSTEMS, "crew"))
        draft.system, draft.fields["sheet"] = self.system, sheet


def _ratings(row: Row, names: dict[str, str]) -> Fields:
    return {title: first(row, name) for name, title in names.items() if name in row}


def _ship(row: Row) -> Fields:
    if missing := [name for name in SYSTEMS if name not in row]:
        raise Refusal(f"“{missing[0].title()}” is missing.")
    ship: Fields = {"systems": {name: first(row, name) for name in SYSTEMS}}
    if crew := first(row, "crew").lower():
        ship["crew"] = next((it for it in CREWS if it in crew), crew)
    return ship
