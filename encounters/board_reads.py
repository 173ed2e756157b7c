"""What a table's boards read beyond its scene, kept for as long as nothing but play goes on."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, TextField
from django.db.models.functions import Cast

from campaign.live import generation
from encounters.board_library import BoardLibrary
from encounters.models import Entry, Proposal, Table
from encounters.moves import Moved

type Lines = list[Any]


@dataclass(frozen=True, eq=False)
class Log:
    """The latest entries for one audience, and the column that has what it was told."""

    column: str
    most: int
    among: Q

    def read(self, table_id: int) -> Lines:
        """Events come as text, which is all that a template needs to find them already drawn."""
        entries = Entry.objects.filter(self.among, table=table_id).newest_first()
        told = Cast(self.column, TextField())
        return list(entries.values("key", "revision", "undone", "starred", told=told)[: self.most])

    def extended(self, lines: Lines, entry: Entry) -> Lines:
        """Lines that were read after the entry was stored have it already."""
        events = getattr(entry, self.column)
        is_for_others = self is PLAYERS_LOG and not entry.is_public
        if is_for_others or (lines and lines[0]["revision"] >= entry.revision):
            return lines
        new = {"key": entry.key, "revision": entry.revision, "undone": False, "starred": False}
        return [new | {"told": json.dumps(events)}, *lines[: self.most - 1]]


GM_LOG = Log("events", 30, Q())
STORY_LOG = Log("events", 30, Q(undone=False))
PLAYERS_LOG = Log("players_events", 15, Q(is_public=True, undone=False))


class BoardReads:
    def __init__(self, table: Table) -> None:
        self.library = BoardLibrary(table.campaign)
        self._table_id = table.pk
        self._generation = generation(table.campaign_id)
        self._logs: dict[Log, Lines] = {}

    def follow(self, moved: Moved) -> bool:
        """Take in a move. False if more than that has happened, so all must be read again."""
        if not (moved.is_only_play and moved.since == self._generation):
            return False
        self._generation += 1
        self._logs = {log: log.extended(lines, moved.entry) for log, lines in self._logs.items()}
        return True

    def lines(self, log: Log) -> Lines:
        if log not in self._logs:
            self._logs[log] = log.read(self._table_id)
        return self._logs[log]

    @cached_property
    def has_proposals(self) -> bool:
        return Proposal.objects.filter(table=self._table_id).exists()
