"""20 clients racing on one table: on SQLite in one process, on PostgreSQL across two."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from django.db import connection

from bench.processes import serving
from bench.report import Report, percentile
from bench.tallies import Tally
from bench.visitor import Reply, Request, Visitor, owner
from encounters.models import Table
from encounters.undoing import within_reach

PAIRS, MOVES_EACH = 9, 100
UNDOERS, UNDOS_EACH = 2, 100


def run(report: Report) -> None:
    """Both clients of a pair send the very same requests, each to its own server if it has one."""
    tally = Tally.at_a_new_table()
    scripts = [
        [tally.wound() if move % 2 else tally.tick() for move in range(MOVES_EACH)]
        for _ in range(PAIRS)
    ]
    with ExitStack() as stack, ThreadPoolExecutor(2 * PAIRS + UNDOERS) as pool:
        count = 2 if connection.vendor == "postgresql" else 1
        servers = [stack.enter_context(serving()) for _ in range(count)]
        gms = [Visitor(servers[at % count], owner()) for at in range(2)]
        playing = [pool.submit(_play, gm, tally, script) for script in scripts for gm in gms]
        undoing = [pool.submit(_undo_and_redo, gm, tally) for gm in gms]
        answers = [answer for each in playing for answer in each.result()]
        statuses = [status for each in undoing for status in each.result()]
    failed = sum(it.status != 200 for it in answers) + sum(it not in {200, 422} for it in statuses)
    report.note(f"  On {connection.display_name}, with {count} server(s).")
    report.count("requests that failed", failed, 0)
    report.count("undos and redos that won their race", statuses.count(200))
    tally.audit(report, {request.key for script in scripts for request in script})
    for name, percent in (("median", 50), ("slowest", 100)):
        report.figure(
            f"a tap, {name}", percentile([it.milliseconds for it in answers], percent), "ms"
        )


def _play(gm: Visitor, tally: Tally, script: list[Request]) -> list[Reply]:
    return [gm.give(tally.campaign, request) for request in script]


def _undo_and_redo(gm: Visitor, tally: Tally) -> list[int]:
    table, statuses = Table.objects.live(tally.campaign), []
    with closing(connection):
        for _ in range(UNDOS_EACH):
            table.refresh_from_db(fields=["depth"])
            for page, entry in zip(("undo/", "redo/"), within_reach(table), strict=True):
                if entry and entry.revision > tally.revision:
                    path = gm.table(tally.campaign) + page
                    statuses.append(gm.send("POST", path, f"entry={entry.key}".encode()).status)
            time.sleep(0.2)
    return statuses
