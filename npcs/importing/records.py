"""What every reader gives: records, each a checked profile or a named problem."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from rulebook.core import limits
from rulebook.core.model import explain
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Fate
from rulebook.core.state.profile import Profile
from rulebook.registry import SYSTEMS, find_system

type Fields = dict[str, Any]


@dataclass
class Record:
    place: str
    """Where in its file: "line 12", "row 3"."""
    name: str = ""
    system: str = ""
    """Empty if it has no numbers that Retinue can run, and so suits any system."""
    profile: Fields = field(default_factory=dict)
    groups: list[str] = field(default_factory=list)
    fate: Fate = "active"
    tier_is_guessed: bool = False
    system_is_guessed: bool = False
    armour: str = ""
    """Which way its armour class was taken to run, if that was in doubt."""
    remarks: list[str] = field(default_factory=list)
    problem: str = ""


@dataclass
class Column:
    heading: str
    sample: str
    guess: str


@dataclass
class Reading:
    """One file, read."""

    file: str = ""
    kind: str = ""
    records: list[Record] = field(default_factory=list)
    problem: str = ""
    others: int = 0
    """How many of its entries are not NPCs."""
    columns: list[Column] = field(default_factory=list)
    columns_system: str = ""


@dataclass
class RecordDraft:
    """A record as a reader fills it in. Whatever has no field goes to `notes`, the GM's own."""

    system: str = ""
    fields: Fields = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)
    fate: Fate = "active"
    system_is_guessed: bool = False
    armour: str = ""

    def note(self, facts: Iterable[tuple[str, str]]) -> None:
        self.notes.append("\n".join(_listed(label, text) for label, text in facts if text))

    def take(self, system: str, profile: Profile) -> RecordDraft:
        """Start from an NPC that a system has read from its own text."""
        self.system = system
        self.fields = profile.model_dump(include=profile.model_fields_set)
        self.notes.append(self.fields.pop("private_notes", ""))
        return self


def _listed(label: str, text: str) -> str:
    return f"- {label}: {text}".replace("\n", "\n  ") if label else text


def record(place: str, name: str, draft: Callable[[], RecordDraft]) -> Record:
    """Whatever is wrong with one record stays with it, and the file is read on."""
    shown = _shown(name)[: limits.NAME]
    try:
        return _checked(place, name, draft())
    except Refusal as refusal:
        return Record(place, shown, problem=_shown(str(refusal)))
    except ValidationError as error:
        return Record(place, shown, problem=_shown(explain(error)))
    except RecursionError:
        return Record(place, shown, problem="It is nested too deeply to be read.")


def _shown(text: str) -> str:
    return "".join(it if it.isprintable() else " " for it in text).strip()


def _checked(place: str, name: str, draft: RecordDraft) -> Record:
    if not name.strip():
        raise Refusal("“Name” is missing.")
    fields = {"name": name, "private_notes": _notes(draft)} | draft.fields
    system = find_system(draft.system) if draft.system else None
    profile = (system.profile_type if system else Profile).model_validate(fields)
    if system and "tier" not in fields:
        profile.tier = system.suggested_tier(profile)
    if system and (faults := system.faults(profile)):
        raise Refusal(" ".join(faults.values()))
    return Record(
        place,
        profile.name,
        draft.system,
        profile.model_dump(mode="json", exclude={"portrait"}),
        [it for group in draft.groups if (it := _shown(group)[: limits.NAME])],
        draft.fate,
        tier_is_guessed="tier" not in fields,
        system_is_guessed=draft.system_is_guessed,
        armour=draft.armour,
        remarks=[_shown(it) for it in draft.remarks],
    )


def _notes(draft: RecordDraft) -> str:
    notes = "\n\n".join(filter(None, map(str.strip, draft.notes)))
    if (excess := len(notes) - limits.NOTE) > 0:
        draft.remarks.append(
            f"A note holds {limits.NOTE:,} characters, so the last {excess:,} are left out."
        )
    return notes[: limits.NOTE]


def system_called(text: str) -> str:
    """The key that one of Retinue's own files gives."""
    if text.casefold() not in SYSTEMS:
        raise Refusal(f"“System” should be one of {', '.join(SYSTEMS)}.")
    return text.casefold()


def check_count(count: int) -> None:
    if count > limits.ROSTER:
        raise Refusal(f"One import takes {limits.ROSTER:,} NPCs at most. Bring them in lots.")


@dataclass(frozen=True)
class Hints:
    """What is known of one file before it is read, and what the GM has said of it since."""

    likely: str = ""
    """The system to try first."""
    system: str = ""
    armour: str = ""
    columns: Mapping[int, str] = field(default_factory=dict)
