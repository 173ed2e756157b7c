"""Printing each figure beside its baseline and its target."""

import os
import platform
import sys
from collections.abc import Sequence


def percentile(samples: Sequence[float], percent: int) -> float:
    return sorted(samples)[min(len(samples) * percent // 100, len(samples) - 1)]


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def heading(self, title: str) -> None:
        machine = f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
        self.note(f"\n{title}\n({machine}, Python {platform.python_version()})\n")
        self.note(f"{'':<44}{'measured':>12}{'baseline':>12}{'target':>14}")

    def figure(
        self,
        name: str,
        value: float,
        unit: str,
        *,
        baseline: float | None = None,
        at_most: float | None = None,
    ) -> None:
        def shown(number: float | None, before: str = "") -> str:
            return "" if number is None else f"{before}{number:,.1f} {unit}"

        columns = f"{shown(value):>12}{shown(baseline):>12}{shown(at_most, '≤ '):>14}"
        self._row(name, columns, is_missed=at_most is not None and value > at_most)

    def count(self, name: str, value: int, at_most: int | None = None) -> None:
        target = "" if at_most is None else f"≤ {at_most:,}"
        columns = f"{value:>12,}{target:>26}"
        self._row(name, columns, is_missed=at_most is not None and value > at_most)

    def _row(self, name: str, columns: str, *, is_missed: bool) -> None:
        if is_missed:
            self.missed.append(name.strip())
        self.note(f"{name:<44}{columns}{'  MISSED' if is_missed else ''}".rstrip())

    def note(self, text: str) -> None:
        sys.stdout.write(f"{text}\n")
        sys.stdout.flush()

    def conclude(self) -> int:
        self.note(
            f"\nMissed: {'; '.join(self.missed)}." if self.missed else "\nEvery target is met."
        )
        return 1 if self.missed else 0
