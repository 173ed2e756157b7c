"""The real `retinue`, in processes of its own, on the benchmarks' data folder."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

RETINUE = [sys.executable, "-m", "retinue"]

# A child's peak memory starts at its parent's, so a small process stands between it and us.
STOPWATCH = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps([time.perf_counter() - began, used.ru_utime + used.ru_stime, megabytes]))
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


@dataclass(frozen=True)
class Server:
    port: int
    pid: int


def cost_of(*arguments: object) -> Cost:
    """One command, from its start to its exit."""
    command = [sys.executable, "-c", STOPWATCH, *RETINUE, *map(str, arguments)]
    return Cost(*json.loads(subprocess.check_output(command)))  # noqa: S603


@contextmanager
def serving() -> Iterator[Server]:
    command = [*RETINUE, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:  # noqa: S603
        try:
            addresses = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in process.stdout or ())
            yield Server(int(next(filter(None, addresses)).group(1)), process.pid)
        finally:
            process.terminate()
            process.communicate()
