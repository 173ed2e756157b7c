"""Encounters, the tables that they are played on, and the log."""

from encounters.models.encounter import Encounter
from encounters.models.log import Entry, GameNight, Snapshot
from encounters.models.proposal import Proposal
from encounters.models.table import Table

__all__ = ["Encounter", "Entry", "GameNight", "Proposal", "Snapshot", "Table"]
