"""Phones that stop reading, and 10,000 that connect and go."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import product

from bench import SHORT
from bench.processes import ServerProcess, serving
from bench.report import Report, percentile
from bench.tallies import Tally
from bench.visitor import Visitor, owner
from campaign.models import Campaign
from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.throttle import OPEN_STREAMS

CONNECTIONS, WARM_UP, SEATS = 200 if SHORT else 10_000, 500, 4
MOVES = 20 if SHORT else 200
"""Each changes 40 cards, so a stalled phone is due far more than any buffer holds."""


def run(report: Report) -> None:
    tally = Tally.at_a_new_table()
    with serving() as server:
        _stall(report, server, tally)
        _come_and_go(report, server, tally)


def _stall(report: Report, server: ServerProcess, tally: Tally) -> None:
    gm = Visitor(server, owner())
    reader, sleeper = Visitor(server, tally.character), Visitor(server, tally.character)
    for first, second in product("ABCDE", "abcdefgh"):  # Named alike, they would fold into a crowd.
        gm.tap(tally.campaign, "add", text=f"Stranger {first}{second}")
    usual, _ = _deliveries(gm, reader, tally)
    before = server.megabytes()
    with ExitStack() as stalled:
        for _ in range(OPEN_STREAMS):
            stalled.enter_context(closing(sleeper.follow(tally.campaign, receive_buffer=4096)))
        delays, megabytes = _deliveries(gm, reader, tally)
        report.figure("messages due to each of 10 stalled phones", megabytes, "MB")
        report.figure("memory that they cost", server.megabytes() - before, "MB", at_most=15)
    report.figure(
        "a move to another phone, median", delays, "ms", baseline=usual, at_most=usual * 2
    )
    report.count("streams still counted once they hang up", _counted(sleeper, tally.campaign), 0)


def _deliveries(gm: Visitor, reader: Visitor, tally: Tally) -> tuple[float, float]:
    """The median milliseconds to the reader's message once buffers are full, and the MB read."""
    delays, size = [], 0
    scene = LoadedScene.of(Table.objects.live(tally.campaign)).scene
    strangers = [it.key for it in scene.figures if it.name.startswith("Stranger")]
    with closing(reader.follow(tally.campaign)) as stream:
        stream.next_message()
        for at in range(MOVES):
            began = time.perf_counter()
            gm.give(
                tally.campaign,
                tally.moment.request("reveal" if at % 2 else "hide", figures=strangers),
            )
            size += len(stream.next_message())
            delays.append(1000 * (time.perf_counter() - began))
    return percentile(delays[MOVES // 2 :], 50), size / 2**20


def _come_and_go(report: Report, server: ServerProcess, tally: Tally) -> None:
    campaign = Tally.at_a_new_table().campaign
    phones = [Visitor(server, character) for character in campaign.characters.all()[:SEATS]]
    _churn(phones, campaign, WARM_UP)
    threads, files, megabytes = server.threads(), server.open_files(), server.megabytes()
    report.count("connections refused", _churn(phones, campaign, CONNECTIONS), 0)
    report.count("threads gained", server.threads() - threads, 0)
    report.count("sockets and files gained", server.open_files() - files, 0)
    report.figure("memory gained", server.megabytes() - megabytes, "MB", at_most=10)
    report.count("streams still counted", sum(_counted(it, campaign) for it in phones), 0)


def _churn(phones: list[Visitor], campaign: Campaign, connections: int) -> int:
    """Half hang up before the first board, and half after it. Returns how many were refused."""

    def visit(phone: Visitor) -> int:
        refused = 0
        for at in range(connections // len(phones)):
            with closing(phone.follow(campaign)) as stream:
                refused += stream.status != 200 or bool(at % 2 and not stream.next_message())
        return refused

    with ThreadPoolExecutor(len(phones)) as pool:
        refused = sum(pool.map(visit, phones))
    time.sleep(1)
    return refused


def _counted(phone: Visitor, campaign: Campaign) -> int:
    """By how many streams the seat now falls short of its allowance."""
    time.sleep(1)
    with ExitStack() as held:
        streams = [held.enter_context(closing(phone.follow(campaign))) for _ in range(OPEN_STREAMS)]
        return sum(stream.status != 200 for stream in streams)
