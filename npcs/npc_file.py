"""Retinue's own NPC file: JSON that any later release can read."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import Field, PositiveInt, TypeAdapter, ValidationError

from npcs.models.group import Colour
from rulebook.core import limits
from rulebook.core.engine.system import AnySystem
from rulebook.core.model import Count, Model, Name, Note, Sentence
from rulebook.core.refusals import Refusal
from rulebook.core.state.clock import Segments
from rulebook.core.state.figure import Fate
from rulebook.core.state.goals import STRONGEST
from rulebook.core.state.profile import Attitude, Profile
from rulebook.core.versions import VERSION
from rulebook.games.system import GameSystem
from rulebook.registry import SYSTEMS

FORMAT = "retinue-npcs"
Words = Annotated[Sentence, Field(min_length=1)]


class MemoryEntry(Model):
    text: Words
    night: Count = 0
    is_known: bool = False
    is_promise: bool = False
    is_open: bool = False


class GoalEntry(Model):
    name: Name
    outcome: Sentence = ""
    segments: Segments = 6
    value: Count = 0
    seen: Count | None = None


class Life(Model):
    """What someone has on a roster, beside their profile. Ties and links know them by `id`."""

    id: Sentence = ""
    fate: Fate = "active"
    met: bool = False
    groups: list[Name] = []
    known_in: list[Name] = []
    """The groups that players know them to be in."""
    memories: list[MemoryEntry] = Field(default=[], max_length=limits.MEMORIES + limits.LEEWAY)
    goals: list[GoalEntry] = []
    lasting: dict[str, Any] = {}
    """Wounds, conditions, and how players last saw them."""
    picture: str = ""
    """Their portrait, as WebP in Base64."""


class GroupEntry(Model):
    name: Name
    notes: Note = ""
    known: bool = False
    colour: Colour = "grey"
    attitude: Attitude = "neutral"
    strength: int = Field(default=2, ge=1, le=STRONGEST)
    against: list[Name] = []
    goals: list[GoalEntry] = []


class End(Model):
    """Of a tie: an NPC with their `id`, or else a group or a character."""

    name: Name
    id: Sentence = ""
    is_group: bool = False


class TieEntry(Model):
    one: End
    text: Name
    other: End
    known: bool = False


class Web(Model):
    """What lies between the NPCs of a file."""

    groups: list[GroupEntry] = Field(default=[], max_length=limits.ROSTER)
    ties: list[TieEntry] = Field(default=[], max_length=limits.TIES)


@dataclass(frozen=True)
class NpcEntry:
    system: AnySystem
    profile: Profile
    life: Life = field(default_factory=Life)


def write(entries: Iterable[NpcEntry], web: Web | None = None) -> str:
    everyone = list(entries)
    npcs = [
        {"name": entry.profile.name, "system": entry.system.key}
        | entry.profile.model_dump(mode="json", exclude={"portrait"})
        | entry.life.model_dump(mode="json", exclude_defaults=True)
        for entry in everyone
    ]
    more = (web or Web()).model_dump(mode="json", exclude_defaults=True) | _games(everyone)
    return json.dumps({"format": FORMAT, "version": VERSION, "npcs": npcs, **more}, indent=2)


def _games(entries: Sequence[NpcEntry]) -> dict[str, Any]:
    """Those that another Retinue would not know."""
    systems = {it.system for it in entries if it.system is not SYSTEMS.get(it.system.key)}
    games = {it.key: it.game.stored() for it in systems if isinstance(it, GameSystem)}
    return {"games": games} if games else {}


def is_npc_file(document: object) -> bool:
    return isinstance(document, dict) and document.get("format") == FORMAT


def checked_version(document: Any) -> int:
    """Refuses a parsed file that cannot be read. Each of its NPCs is still to be checked."""
    if not is_npc_file(document):
        raise Refusal(f"This is not a Retinue NPC file: its “format” should be “{FORMAT}”.")
    version, npcs = _version(document.get("version")), document.get("npcs")
    if version > VERSION:
        raise Refusal(f"A newer Retinue wrote this file (version {version}). Upgrade to read it.")
    if not isinstance(npcs, list):
        raise Refusal("The file has no list of “npcs”.")
    if len(npcs) > limits.ROSTER:
        raise Refusal(f"The file has {len(npcs):,} NPCs, and can have {limits.ROSTER:,} at most.")
    return version


def _version(written: object) -> int:
    try:
        return TypeAdapter(PositiveInt).validate_python(written)
    except ValidationError:
        raise Refusal(f"The file’s “version” should be a number, such as {VERSION}.") from None
