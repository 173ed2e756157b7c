"""An archive's files, each with the rows of one model, in an order that links only backwards."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.db.models import Model, QuerySet

from archives.models import Recap
from archives.portable import records
from campaign.models import Campaign, Character, Portrait
from encounters.models import Encounter, Entry, GameNight, Table
from npcs.models import (
    NPC,
    CampaignRandomTable,
    Clue,
    Enmity,
    Goal,
    Group,
    Membership,
    Memory,
    PlayersNote,
    Rumour,
    Thread,
    Tie,
)


@dataclass(frozen=True, eq=False)
class Section:
    name: str
    label: str
    model: type[Model]
    record: type[records.ArchiveRecord]
    to_campaign: str = "campaign"
    only: Mapping[str, str] = field(default_factory=dict)
    links: Mapping[str, str] = field(default_factory=dict)
    """The fields that hold the key of another row, and the section that it is in."""
    unique: tuple[tuple[str, ...], ...] = (("key",),)
    order: str = "pk"
    at_once: int = 200
    """How many rows are read or written together."""
    is_optional: bool = False
    """Whether an archive may lack it, as those do that were made before there were such rows."""

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"

    def rows(self, campaign: Campaign) -> QuerySet[Any]:
        rows = self.model._base_manager.filter(**{self.to_campaign: campaign}, **self.only)
        return rows.order_by(self.order)


PORTRAITS = Section("portraits", "Portraits", Portrait, records.PortraitRecord, at_once=20)
CHARACTERS = Section(
    "characters", "Characters", Character, records.CharacterRecord, links={"portrait": "portraits"}
)
NPCS = Section("npcs", "NPCs", NPC, records.NPCRecord, links={"portrait": "portraits"}, at_once=50)
GROUPS = Section("groups", "Groups", Group, records.GroupRecord)
MEMBERSHIPS = Section(
    "memberships",
    "Places in groups",
    Membership,
    records.MembershipRecord,
    to_campaign="npc__campaign",
    links={"npc": "npcs", "group": "groups"},
    unique=(("npc", "group"),),
)
TIES = Section("relationships", "Ties", Tie, records.TieRecord)
_Newer = partial(Section, is_optional=True)
ENMITIES = _Newer(
    "enmities",
    "Enmities",
    Enmity,
    records.EnmityRecord,
    to_campaign="group__campaign",
    links={"group": "groups", "target": "groups"},
    unique=(("group", "target"),),
)
MEMORIES = _Newer("memories", "Memories", Memory, records.MemoryRecord, links={"npc": "npcs"})
GOALS = _Newer("goals", "Goals", Goal, records.GoalRecord, links={"group": "groups", "npc": "npcs"})
THREADS = _Newer("threads", "Threads", Thread, records.ThreadRecord)
CLUES = _Newer("clues", "Clues", Clue, records.ClueRecord, links={"thread": "threads"})
RUMOURS = _Newer("rumours", "Rumours", Rumour, records.RumourRecord)
PLAYERS_NOTES = _Newer(
    "notebook",
    "Players’ notes",
    PlayersNote,
    records.PlayersNoteRecord,
    links={"character": "characters"},
)
RANDOM_TABLES = _Newer(
    "random-tables", "Random tables", CampaignRandomTable, records.RandomTableRecord, at_once=10
)
ENCOUNTERS = Section("encounters", "Encounters", Encounter, records.EncounterRecord, at_once=10)
NIGHTS = Section(
    "nights", "Game nights", GameNight, records.NightRecord, unique=(("key",), ("number",))
)
TABLE = Section(
    "table",
    "The table",
    Table,
    records.TableRecord,
    only={"kind": "live"},
    links={"encounter": "encounters", "night": "nights"},
    unique=(),
)
LOG = Section(
    "log",
    "Moves in the log",
    Entry,
    records.EntryRecord,
    to_campaign="table__campaign",
    only={"table__kind": "live"},
    links={"encounter": "encounters", "night": "nights"},
    order="revision",
)
RECAPS = Section(
    "recaps",
    "Recaps",
    Recap,
    records.RecapRecord,
    to_campaign="night__campaign",
    links={"night": "nights"},
    unique=(("night", "for_players"),),
    at_once=10,
)

SECTIONS = (
    *(PORTRAITS, CHARACTERS, NPCS, GROUPS, MEMBERSHIPS, TIES),
    *(ENMITIES, MEMORIES, GOALS, THREADS, CLUES, RUMOURS, PLAYERS_NOTES, RANDOM_TABLES),
    *(ENCOUNTERS, NIGHTS, TABLE, LOG, RECAPS),
)


def portrait_file(key: str) -> str:
    return f"portraits/{key}.webp"
