"""The bestiary, the roster, and what its people want, remember and are said to do."""

from npcs.models.goal import Goal
from npcs.models.group import Enmity, Group
from npcs.models.imports import Import
from npcs.models.memory import Memory
from npcs.models.notebook import PlayersNote, Rumour
from npcs.models.npc import NPC, Membership
from npcs.models.profiled import Profiled
from npcs.models.random_table import CampaignRandomTable, OwnRandomTable, StoredRandomTable
from npcs.models.template import Template
from npcs.models.thread import Clue, Thread
from npcs.models.ties import Tie
from npcs.models.undoable import Undoable

__all__ = [
    "NPC",
    "CampaignRandomTable",
    "Clue",
    "Enmity",
    "Goal",
    "Group",
    "Import",
    "Membership",
    "Memory",
    "OwnRandomTable",
    "PlayersNote",
    "Profiled",
    "Rumour",
    "StoredRandomTable",
    "Template",
    "Thread",
    "Tie",
    "Undoable",
]
