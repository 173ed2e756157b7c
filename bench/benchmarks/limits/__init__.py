"""Input at and past each limit, under a cap on time and memory.

Each module here has a `run(trial)`, and gets a server of its own, so its peak memory is its own.
"""

import pkgutil
from importlib import import_module

from bench.processes import serving
from bench.report import Report
from bench.trial import MEGABYTES, Trial


def run(report: Report) -> None:
    for module in pkgutil.iter_modules(__path__):
        with serving() as server:
            import_module(f"{__name__}.{module.name}").run(Trial(report, server))
            peak = server.megabytes(at_peak=True)
            report.figure(f"peak memory, {module.name}", peak, "MB", at_most=MEGABYTES)
