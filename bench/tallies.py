"""A table whose state can be checked against its log: a counter, and a character's wounds."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from django.db import connection

from bench.report import Report
from bench.visitor import Request, SceneAndRound, owner
from campaign.models import Campaign, Character
from encounters.demos import load_demo
from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from rulebook.core.commands.clocks import AddClock
from rulebook.core.engine.move import GM
from rulebook.registry import SYSTEMS


@dataclass(frozen=True)
class Tally:
    """The counter is in the scene and the wounds on the character's row, so both must commit."""

    campaign: Campaign
    character: Character
    moment: SceneAndRound
    counter: str
    figure: str
    revision: int

    @classmethod
    def at_a_new_table(cls) -> Self:
        campaign = load_demo(owner(), SYSTEMS["osrplus"])
        character = campaign.characters.create(name="Anvil", max_hp=9_999)
        made = submit(
            Table.objects.live(campaign), GM, CommandRequest(AddClock(name="Tally", segments=None))
        )
        scene = LoadedScene.of(Table.objects.live(campaign)).scene
        figure = scene.key_for(character.key)
        moment = SceneAndRound.of(campaign)
        return cls(campaign, character, moment, scene.clocks[-1].key, figure, made.entry.revision)

    def tick(self) -> Request:
        return self.moment.request("tick", clock=self.counter)

    def wound(self) -> Request:
        return self.moment.request("change_hp", figures=[self.figure], amount=1)

    def audit(self, report: Report, acknowledged: Collection[str]) -> None:
        """`acknowledged` has the key of each request that was answered with a 200."""
        table = Table.objects.live(self.campaign)
        entries = list(table.entries.filter(revision__gt=self.revision))
        times = Counter(entry.request_key for entry in entries)
        report.count("moves acknowledged", len(acknowledged))
        report.count("acknowledged, but not in the log", len(set(acknowledged) - times.keys()), 0)
        report.count("in the log, but never acknowledged", len(times.keys() - acknowledged), 0)
        report.count("in the log twice", times.total() - len(times), 0)
        told = Counter(it["kind"] for entry in entries if not entry.undone for it in entry.events)
        scene = LoadedScene.of(table).scene
        wounds = Character.objects.get(pk=self.character.pk).lasting.get("damage", 0)
        apart = abs(scene.clocks[-1].value - told["clock_read"]) + abs(wounds - told["damaged"])
        report.count("difference between the table and its log", apart, 0)
        if connection.vendor == "sqlite":
            report.count("faults that SQLite finds in the database", _damage(), 0)


def _damage() -> int:
    with connection.cursor() as cursor:
        found = cursor.execute("PRAGMA integrity_check").fetchall()
        found += cursor.execute("PRAGMA foreign_key_check").fetchall()
    return len([row for row in found if row != ("ok",)])
