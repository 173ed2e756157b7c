"""The bestiary and the roster."""

from npcs.models.imports import Import
from npcs.models.npc import NPC, Group, Relationship
from npcs.models.profiled import Profiled
from npcs.models.template import Template

__all__ = ["NPC", "Group", "Import", "Profiled", "Relationship", "Template"]
