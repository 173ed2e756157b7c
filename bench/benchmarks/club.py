"""100 tables with 5 streams each, and 15 moves a second at random moments."""

import asyncio
import random
import resource
import time
from contextlib import ExitStack
from itertools import cycle

from django.db import connection, transaction

from bench import SHORT
from bench.crowd import Party
from bench.processes import ServerProcess, serving
from bench.report import Report, percentile
from bench.tallies import Tally
from bench.visitor import Visitor, owner
from campaign.models import Character, User
from encounters.board_reads import GM_LOG
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from rulebook.core.commands.health import ChangeHp
from rulebook.core.engine.move import GM

TABLES, SECONDS = (10, 3) if SHORT else (100, 60)
PLAYERS, MOVES_A_SECOND = 4, 15
MILLISECONDS, MEGABYTES = 100, 200


def run(report: Report) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    tallies = [_mid_fight() for _ in range(TABLES)]
    with ExitStack() as stack:
        count = 2 if connection.vendor == "postgresql" else 1
        servers = [stack.enter_context(serving()) for _ in range(count)]
        report.note(f"  {TABLES} tables on {connection.display_name}, with {count} server(s).")
        asyncio.run(_evening(report, servers, _parties(servers, tallies)))


@transaction.atomic
def _mid_fight() -> Tally:
    """With a full log, so that its boards are as large as they get."""
    tally = Tally.at_a_new_table()
    table = Table.objects.live(tally.campaign)
    for _ in range(GM_LOG.most):
        submit(table, GM, CommandRequest(ChangeHp(figures=[tally.figure], amount=1)))
    return tally


def _parties(servers: list[ServerProcess], tallies: list[Tally]) -> list[Party]:
    """Pages are dealt out among the servers, so each move must reach them all."""
    dealt, parties = cycle(servers), []
    for tally in tallies:
        people: list[User | Character] = [owner(), *tally.campaign.characters.all()[:PLAYERS]]
        gm, *players = (Visitor(next(dealt), it) for it in people)
        parties.append(Party(tally, gm, players, hp=9_999 - GM_LOG.most))
    return parties


async def _evening(report: Report, servers: list[ServerProcess], parties: list[Party]) -> None:
    began, moves = time.perf_counter(), MOVES_A_SECOND * SECONDS
    for party in parties:
        await party.sit_down()
    report.figure("opening every stream", time.perf_counter() - began, "s")
    bare, cpu = parties[0].gm.bare_request(), sum(it.cpu_seconds() for it in servers)
    await _play(parties, moves)
    busy = sum(it.cpu_seconds() for it in servers) - cpu
    has_targets = len(servers) == 1  # On PostgreSQL, the database shares the machine too.
    _tell(report, parties, bare, MILLISECONDS if has_targets else None)
    report.figure("CPU time for a move and its boards", 1000 * busy / moves, "ms")
    report.figure("sent for a move", sum(it.bytes_read for it in parties) / moves / 1000, "KB")
    peak = max(it.megabytes(at_peak=True) for it in servers)
    report.figure(
        "a server's memory, at its peak", peak, "MB", at_most=MEGABYTES if has_targets else None
    )


async def _play(parties: list[Party], moves: int) -> None:
    chance, due = random.Random(9), time.perf_counter()
    async with asyncio.TaskGroup() as playing:
        for _ in range(moves):
            due += chance.expovariate(MOVES_A_SECOND)
            await asyncio.sleep(due - time.perf_counter())
            playing.create_task(chance.choice(parties).move(due))
    await asyncio.sleep(5)


def _tell(report: Report, parties: list[Party], bare: float, target: int | None) -> None:
    delays = [it for party in parties for it in party.delays]
    report.figure("delivery, median", percentile(delays, 50), "ms", baseline=bare)
    report.figure(
        "delivery, 95th percentile", percentile(delays, 95), "ms", baseline=bare, at_most=target
    )
    report.count("never delivered", sum(party.undelivered for party in parties), 0)
