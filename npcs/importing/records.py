"""What every reader gives: records, each a checked profile or a named problem."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from npcs.folding import fold
from npcs.npc_file import Life
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.core.model import explain
from rulebook.core.people.recast import with_hit_points
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile
from rulebook.games.definition import LEFT_OVER
from rulebook.games.system import GameSystem
from rulebook.registry import SYSTEMS

type Fields = dict[str, Any]

ANY_GAME = "plain"


@dataclass
class Record:
    place: str
    """Where in its file: "line 12", "row 3"."""
    name: str = ""
    system: str = ""
    """Empty if it has no numbers that Retinue can run, and so suits any system."""
    profile: Fields = field(default_factory=dict)
    life: Fields = field(default_factory=dict)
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
    passed_over: list[str] = field(default_factory=list)
    """Each worksheet or entry that gave no record, with the reason."""
    web: Fields = field(default_factory=dict)
    is_legacy_text: bool = False
    """Whether it is in an encoding that can only be guessed."""
    games: str = ""
    columns: list[Column] = field(default_factory=list)
    columns_system: str = ""


@dataclass
class RecordDraft:
    """A record as a reader fills it in. Whatever has no field goes to `notes`, the GM's own."""

    system: AnySystem | None = None
    fields: Fields = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    life: Life = field(default_factory=Life)
    system_is_guessed: bool = False
    armour: str = ""

    def note(self, facts: Iterable[tuple[str, str]]) -> None:
        self.notes.append("\n".join(_listed(label, text) for label, text in facts if text))

    def join(self, *groups: str) -> None:
        self.life.groups = [*dict.fromkeys([*self.life.groups, *filter(None, map(shown, groups))])]

    def keep_calling_private(self) -> None:
        self.note([("Calling", self.fields.pop("calling", ""))])

    def take(self, system: AnySystem, profile: Profile) -> RecordDraft:
        """Start from an NPC that a system has read from its own text."""
        self.system = system
        self.fields = profile.model_dump(include=profile.model_fields_set)
        self.notes.append(self.fields.pop("private_notes", ""))
        return self


def _listed(label: str, text: str) -> str:
    return f"- {label}: {text}".replace("\n", "\n  ") if label else text


def record(place: str, name: str, draft: Callable[[], RecordDraft]) -> Record:
    """Whatever is wrong with one record stays with it, and the file is read on."""
    said = shown(name)
    try:
        return _checked(place, name, draft())
    except Refusal as refusal:
        return Record(place, said, problem=shown(str(refusal), limits.LINE))
    except ValidationError as error:
        return Record(place, said, problem=shown(explain(error), limits.LINE))
    except RecursionError:
        return Record(place, said, problem="It is nested too deeply to be read.")


def shown(text: str, most: int = limits.NAME) -> str:
    return "".join(it if it.isprintable() else " " for it in text).strip()[:most]


def _checked(place: str, name: str, draft: RecordDraft) -> Record:
    if not name.strip():
        raise Refusal("“Name” is missing.")
    fields = {"name": name, "private_notes": _notes(draft)} | draft.fields
    system = draft.system
    profile = (system.profile_type if system else Profile).model_validate(fields)
    if system and "tier" not in fields:
        profile.tier = system.suggested_tier(profile)
    if system and draft.life.lasting:
        system.figure_type.model_validate(
            {"key": "k", "profile": profile, "lasting": draft.life.lasting}
        )
    if system and (faults := system.faults(profile)):
        raise Refusal(" ".join(faults.values()))
    return Record(
        place,
        profile.name,
        system.key if system else "",
        profile.model_dump(mode="json", exclude={"portrait"}),
        draft.life.model_dump(mode="json", exclude_defaults=True),
        tier_is_guessed="tier" not in fields,
        system_is_guessed=draft.system_is_guessed,
        armour=draft.armour,
        remarks=[shown(it, limits.LINE) for it in dict.fromkeys(draft.remarks)],
    )


def _notes(draft: RecordDraft) -> str:
    notes = "\n\n".join(filter(None, map(str.strip, draft.notes)))
    if (excess := len(notes) - limits.NOTE) > 0:
        draft.remarks.append(
            f"A note holds {limits.NOTE:,} characters, so the last {excess:,} are left out."
        )
    return notes[: limits.NOTE]


def as_text(profile: Profile, source: AnySystem, target: AnySystem) -> Profile:
    """Someone of another system. A game keeps their hit points and their text on its sheet."""
    block, fields = source.stat_block(profile), profile.model_dump(exclude={"sheet"})
    if isinstance(target, GameSystem):
        sheet = target.sheet_type.model_validate({LEFT_OVER: block.partition("\n")[2]})
        fields["sheet"] = with_hit_points(sheet, profile, source, target)
    else:
        indented = "\n".join(f"    {line}" for line in block.splitlines())
        fields["private_notes"] = (
            f"{profile.private_notes}\n\n{source.name} stat block:\n\n{indented}".strip()
        )
    moved: Profile = target.profile_type.model_validate(fields)
    return moved


def note_id(file_stem: str) -> str:
    return f"note-{fold(file_stem)}"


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
    encoding: str = ""
    systems: Mapping[str, AnySystem] = field(default_factory=lambda: SYSTEMS)

    def expects(self, system: AnySystem) -> bool:
        return system.key == (self.system or self.likely)

    @property
    def any_game(self) -> GameSystem:
        """The one that takes whatever has hit points, when no other knows it."""
        system = self.systems[ANY_GAME]
        assert isinstance(system, GameSystem)
        return system

    @property
    def games(self) -> list[GameSystem]:
        return [it for it in self.systems.values() if isinstance(it, GameSystem)]

    def system_called(self, key: str) -> AnySystem:
        """By the key that one of Retinue's own files gives."""
        if key.casefold() not in self.systems:
            raise Refusal(f"“System” should be one of {', '.join(self.systems)}.")
        return self.systems[key.casefold()]
