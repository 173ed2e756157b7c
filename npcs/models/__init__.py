"""The bestiary and the roster."""

from npcs.models.imports import Import
from npcs.models.memory import Memory
from npcs.models.npc import NPC, Group, Relationship
from npcs.models.profiled import Profiled
from npcs.models.template import Template
from npcs.models.undoable import Undoable

__all__ = ["NPC", "Group", "Import", "Memory", "Profiled", "Relationship", "Template", "Undoable"]
