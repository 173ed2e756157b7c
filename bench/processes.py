"""The real `retinue`, in processes of its own, on the benchmarks' data folder."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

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
class Usage:
    seconds: float
    cpu_seconds: float
    megabytes: float


@dataclass(frozen=True)
class ServerProcess:
    port: int
    pid: int

    def megabytes(self, *, at_peak: bool = False) -> float:
        """Resident memory. This and what follows read Linux's /proc."""
        return self._status("VmHWM" if at_peak else "VmRSS") / 2**10

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def threads(self) -> int:
        return self._status("Threads")

    def open_files(self) -> int:
        return len(list(Path(f"/proc/{self.pid}/fd").iterdir()))

    def _status(self, name: str) -> int:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{name}:")[2].split()[0])


def cost_of(*arguments: object) -> Usage:
    """One command, from its start to its exit."""
    return cost_of_program([*RETINUE, *map(str, arguments)])


def cost_of_program(program: Sequence[str], given: bytes = b"") -> Usage:
    command = [sys.executable, "-c", STOPWATCH, *program]
    return Usage(*json.loads(subprocess.check_output(command, input=given)))  # noqa: S603


@contextmanager
def serving(within: Sequence[str] = (), port: int = 0) -> Iterator[ServerProcess]:
    """`within` is a command that ends by executing its arguments."""
    command = [*within, *RETINUE, "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:  # noqa: S603
        try:
            addresses = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in process.stdout or ())
            yield ServerProcess(int(next(filter(None, addresses)).group(1)), process.pid)
        finally:
            process.terminate()
            process.communicate()
