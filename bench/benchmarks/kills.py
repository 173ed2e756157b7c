"""SIGKILLs at random moments, while four clients tap and resend."""

import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from http.client import HTTPException

from django.db import connection

from bench import SHORT
from bench.processes import ServerProcess, serving
from bench.report import Report
from bench.tallies import Tally
from bench.visitor import Request, Visitor, owner

KILLS, CLIENTS = 10 if SHORT else 100, 4
SECONDS_OF_PLAY = 0.1, 0.6


@dataclass
class Tapper:
    """Like a page, it sends a request again until that is answered."""

    visitor: Visitor
    tally: Tally
    waiting: Request
    acknowledged: list[str] = field(default_factory=list)
    already_counted: int = 0

    def tap(self, server: ServerProcess, times: int = 1_000) -> None:
        self.visitor.port = server.port
        with suppress(OSError, HTTPException):
            for _ in range(times):
                answer = self.visitor.give(self.tally.campaign, self.waiting)
                if answer.status != 200:
                    raise RuntimeError(f"A tap was answered with {answer.status}.")
                self.already_counted += b"already been counted" in answer.body
                self.acknowledged.append(self.waiting.key)
                self.waiting = (
                    self.tally.wound() if len(self.acknowledged) % 2 else self.tally.tick()
                )


def run(report: Report) -> None:
    tally, chance = Tally.at_a_new_table(), random.Random(9)
    with serving() as server:
        tappers = [Tapper(Visitor(server, owner()), tally, tally.tick()) for _ in range(CLIENTS)]
    connection.close()  # Or this process would keep the database open, and spare it its recovery.
    for _ in range(KILLS):
        with serving() as server, ThreadPoolExecutor(CLIENTS) as pool:
            tapping = [pool.submit(tapper.tap, server) for tapper in tappers]
            _wait_for_a_move(tappers)
            time.sleep(chance.uniform(*SECONDS_OF_PLAY))
            os.kill(server.pid, signal.SIGKILL)
            for each in tapping:
                each.result()
    with serving() as server:
        for tapper in tappers:
            tapper.tap(server, times=1)
    report.count("kills", KILLS)
    report.count("killed between commit and answer", sum(it.already_counted for it in tappers))
    tally.audit(report, {key for tapper in tappers for key in tapper.acknowledged})


def _wait_for_a_move(tappers: list[Tapper]) -> None:
    before, deadline = [len(it.acknowledged) for it in tappers], time.monotonic() + 30
    while [len(it.acknowledged) for it in tappers] == before and time.monotonic() < deadline:
        time.sleep(0.01)
