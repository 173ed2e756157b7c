"""The bestiary and the roster."""

from npcs.models.npc import NPC, Group, Relationship
from npcs.models.profiled import Profiled
from npcs.models.template import Template

__all__ = ["NPC", "Group", "Profiled", "Relationship", "Template"]
