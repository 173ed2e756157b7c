"""The lines of an archive. One row refers to another by its key."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, ConfigDict, Field

from campaign.keys import KEY_LENGTH
from npcs.models.group import Colour
from rulebook.core import limits
from rulebook.core.model import Count, Level, Model
from rulebook.core.model import Key as SceneKey
from rulebook.core.state.clock import Segments
from rulebook.core.state.goals import STRONGEST
from rulebook.core.state.profile import Attitude, Tier

FORMAT = "retinue-campaign"
MANIFEST = "manifest.json"
LARGEST = 1_000_000_000

Key = Annotated[str, Field(max_length=KEY_LENGTH, pattern=r"^[A-Za-z0-9]+$")]
Name = Annotated[str, Field(min_length=1, max_length=limits.NAME)]
Label = Annotated[str, Field(max_length=limits.NAME)]
Sentence = Annotated[str, Field(max_length=limits.LINE)]
Note = Annotated[str, Field(max_length=limits.NOTE)]
Number = Annotated[int, Field(ge=0, le=LARGEST)]
Time = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]
type Json = dict[str, Any]


class ArchiveRecord(Model):
    """Text is kept exactly as it is."""

    model_config = ConfigDict(str_strip_whitespace=False)


class CampaignRecord(ArchiveRecord):
    name: Name
    system: Label
    house_rules: Json
    game: Json | None = None
    watch_only: bool
    asks_approval: bool
    created_at: Time
    archived_at: Time | None


class Manifest(ArchiveRecord):
    format: str
    version: Annotated[int, Field(ge=1)]
    exported_at: Time
    campaign: CampaignRecord
    counts: dict[str, Number]


class PortraitRecord(ArchiveRecord):
    key: Key


class CharacterRecord(ArchiveRecord):
    key: Key
    name: Name
    player: Label
    portrait: Key | None
    max_hp: Annotated[int, Field(ge=1, le=999)] | None
    defence: Annotated[int, Field(ge=-99, le=99)] | None
    lasting: Json
    deleted_at: Time | None


class NPCRecord(ArchiveRecord):
    key: Key
    name: Name
    alias: Label
    calling: Label = ""
    manner: Sentence = ""
    want: Sentence = ""
    secret: Sentence = ""
    attitude: Attitude = "neutral"
    tier: Tier
    level: Level
    tags: list[str]
    public_notes: Note
    private_notes: Note
    portrait: Key | None
    in_party: bool
    sheet: Json | None
    sheet_version: Annotated[int, Field(ge=1)]
    lasting: Json
    deleted_at: Time | None


class GroupRecord(ArchiveRecord):
    key: Key
    name: Name
    notes: Note
    known: bool = False
    colour: Colour = "grey"
    attitude: Attitude = "neutral"
    strength: Annotated[int, Field(ge=1, le=STRONGEST)] = 2
    deleted_at: Time | None = None


class EnmityRecord(ArchiveRecord):
    group: Key
    target: Key


class MembershipRecord(ArchiveRecord):
    npc: Key
    group: Key
    known: bool = False


class TieRecord(ArchiveRecord):
    key: Key
    one: Key
    text: Name
    other: Key
    known: bool = False
    deleted_at: Time | None = None


class LineRecord(ArchiveRecord):
    key: Key
    text: Annotated[str, Field(min_length=1, max_length=limits.LINE)]
    deleted_at: Time | None


class MemoryRecord(LineRecord):
    npc: Key
    night: Count
    is_known: bool
    is_promise: bool
    is_open: bool
    edits: Number


class GoalRecord(ArchiveRecord):
    key: Key
    group: Key | None
    npc: Key | None
    name: Name
    outcome: Sentence
    segments: Segments
    value: Annotated[int, Field(ge=0, le=limits.SEGMENTS)]
    seen: Annotated[int, Field(ge=0, le=limits.SEGMENTS)] | None
    edits: Number
    deleted_at: Time | None


class ThreadRecord(ArchiveRecord):
    key: Key
    name: Name
    notes: Note
    is_closed: bool
    deleted_at: Time | None


class ClueRecord(LineRecord):
    thread: Key
    is_found: bool
    edits: Number


class RumourRecord(LineRecord):
    night: Count
    draft: SceneKey
    edits: Number


class RandomTableRecord(ArchiveRecord):
    key: Key
    name: Name
    dice: Name
    rows: list[Json]
    is_deck: bool
    drawn: Annotated[list[Count], Field(max_length=limits.RANDOM_ROWS)]
    purpose: Label
    level: Level
    edits: Number
    deleted_at: Time | None


class PlayersNoteRecord(LineRecord):
    about: Key
    alias: Label
    character: Key | None
    signed: Name
    night: Count


class EncounterRecord(ArchiveRecord):
    key: Key
    name: Name
    state: Literal["prep", "running", "paused", "ended"]
    position: Number
    prepared: Json
    opening: Json | None
    opening_owned: dict[SceneKey, Json]
    scene: Json | None
    ended_at: Time | None
    deleted_at: Time | None


class DeletionRecord(ArchiveRecord):
    deleted_at: Time | None


class NightRecord(ArchiveRecord):
    key: Key
    number: Number
    began_at: Time


class TableRecord(ArchiveRecord):
    encounter: Key | None
    night: Key | None
    night_number: Count = 0
    scene: Json
    revision: Number
    pause_asked: bool
    moved_at: Time


class EntryRecord(ArchiveRecord):
    key: Key
    revision: Number
    night: Key | None
    encounter: Key | None
    chapter: SceneKey
    round: Number
    events: list[Json]
    players_events: list[Json]
    undone: bool
    starred: bool
    made_at: Time


class RecapRecord(ArchiveRecord):
    night: Key
    for_players: bool
    text: Note
    published_at: Time | None
