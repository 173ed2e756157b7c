"""How far a long export or import has got. The work yields these, so its caller sets the pace."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass

from archives.portable.sections import SECTIONS, Section


@dataclass(frozen=True)
class Progress:
    doing: str
    percent: int


type Work[Result] = Generator[Progress, None, Result]


class BatchCounter:
    """Counts batches, which take much the same time whatever they hold."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.total = sum(counts[section.name] / section.at_once for section in SECTIONS)
        self.done = 0.0

    def after(self, section: Section, rows: int) -> Progress:
        self.done += rows / section.at_once
        return Progress(section.label, round(100 * self.done / self.total))


def finish[Result](work: Work[Result], show: Callable[[Progress], object] | None = None) -> Result:
    try:
        while True:
            progress = next(work)
            if show:
                show(progress)
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        work.close()
