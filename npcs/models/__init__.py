"""The bestiary and the roster."""

from npcs.models.imports import Import
from npcs.models.memory import Memory
from npcs.models.npc import NPC, Group, Membership
from npcs.models.profiled import Profiled
from npcs.models.template import Template
from npcs.models.ties import Tie
from npcs.models.undoable import Undoable

__all__ = [
    "NPC",
    "Group",
    "Import",
    "Membership",
    "Memory",
    "Profiled",
    "Template",
    "Tie",
    "Undoable",
]
