"""200 tables with 5 streams each, and 40 moves a second, in one process."""

import asyncio
import random
import resource
import time

from django.db import transaction

from bench.crowd import Party
from bench.processes import ServerProcess, serving
from bench.report import Report, percentile
from bench.tallies import Tally
from bench.visitor import Visitor, owner
from encounters.boards import GM_LOG
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from rulebook.core.commands.health import ChangeHp
from rulebook.core.engine.move import GM

TABLES, PLAYERS, SECONDS = 200, 4, 30
PACES = ((40, "evenly spaced", 100), (25, "at random", None), (40, "at random", None))
"""Moves a second, how they fall, and the target. At random, they bunch up and queue."""


def run(report: Report) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    tallies = [_mid_fight() for _ in range(TABLES)]
    with serving() as server:
        asyncio.run(_evening(report, server, [_party(server, tally) for tally in tallies]))


@transaction.atomic
def _mid_fight() -> Tally:
    """With a full log, so that its boards are as large as they get."""
    tally = Tally.at_a_new_table()
    table = Table.objects.live(tally.campaign)
    for _ in range(GM_LOG):
        submit(table, GM, CommandRequest(ChangeHp(figures=[tally.figure], amount=1)))
    return tally


def _party(server: ServerProcess, tally: Tally) -> Party:
    players = [Visitor(server, it) for it in tally.campaign.characters.all()[:PLAYERS]]
    return Party(tally, Visitor(server, owner()), players, hp=9_999 - GM_LOG)


async def _evening(report: Report, server: ServerProcess, parties: list[Party]) -> None:
    chance, began = random.Random(9), time.perf_counter()
    for party in parties:
        await party.sit_down()
    report.figure("opening every stream", time.perf_counter() - began, "s")
    for rate, how, target in PACES:
        report.note(f"  {rate} moves a second, {how}:")
        moves = range(rate * SECONDS)
        gaps = [chance.expovariate(rate) if how == "at random" else 1 / rate for _ in moves]
        bare, cpu = parties[0].gm.bare_request(), server.cpu_seconds()
        await _play(parties, chance, gaps)
        _tell(report, parties, bare, target)
        busy, sent = server.cpu_seconds() - cpu, sum(party.bytes_read for party in parties)
        report.figure("CPU time for a move and its boards", 1000 * busy / len(moves), "ms")
        report.figure("sent for a move", sent / len(moves) / 1000, "KB")
        peak, cap = server.megabytes(at_peak=True), 250 if target else None
        report.figure("memory, at its peak so far", peak, "MB", at_most=cap)


async def _play(parties: list[Party], chance: random.Random, gaps: list[float]) -> None:
    for party in parties:
        party.delays, party.bytes_read = [], 0
    due = time.perf_counter()
    async with asyncio.TaskGroup() as moves:
        for gap in gaps:
            due += gap
            await asyncio.sleep(due - time.perf_counter())
            moves.create_task(chance.choice(parties).move(due))
    await asyncio.sleep(5)


def _tell(report: Report, parties: list[Party], bare: float, target: int | None) -> None:
    delays = [it for party in parties for it in party.delays]
    report.figure("delivery, median", percentile(delays, 50), "ms", baseline=bare)
    report.figure(
        "delivery, 95th percentile", percentile(delays, 95), "ms", baseline=bare, at_most=target
    )
    report.count("never delivered", sum(party.undelivered for party in parties), 0)
