"""A second start, and the memory of a server with nothing to do."""

import time
from statistics import median

from bench.processes import serving
from bench.report import Report
from bench.visitor import Visitor, owner
from encounters.demos import load_demo
from rulebook.registry import SYSTEMS

STARTS = 5


def run(report: Report) -> None:
    campaign = load_demo(owner(), SYSTEMS["osrplus"])
    with serving() as server:
        gm = Visitor(server, owner())
        player = Visitor(server, campaign.characters.earliest("pk"))
    times = [_start(gm) for _ in range(STARTS)]
    with serving(port=server.port) as server:
        bare = gm.bare_request()
        report.figure("until it answers", median(times), "ms", baseline=bare, at_most=3_000)
        time.sleep(2)
        report.figure("memory, idle", server.megabytes(), "MB", at_most=100)
        for visitor in (gm, player):
            visitor.get(visitor.table(campaign))
        gm.tap(campaign, "next_round")
        time.sleep(2)
        report.figure("memory, idle after both pages and a move", server.megabytes(), "MB")


def _start(gm: Visitor) -> float:
    began = time.perf_counter()
    with serving(port=gm.port):
        gm.get("/healthz")
        return 1000 * (time.perf_counter() - began)
