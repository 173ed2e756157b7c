"""Reading a batch of files, each by the first reader that knows it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from npcs.importing.readers import READERS
from npcs.importing.readers.base import Batch, File
from npcs.importing.records import Hints, Reading, check_count
from npcs.importing.sources import Source
from rulebook.core.refusals import Refusal

NOBODY = (
    "Retinue found no NPC in it. It reads stat blocks, Foundry VTT actors, Obsidian notes, "
    "spreadsheets with a header, Kanka exports and its own files."
)


def read_all(sources: Sequence[Source], hints_for: Callable[[int], Hints]) -> list[Reading]:
    """A reading for each file, in order. Only too many NPCs in all is a `Refusal`."""
    batch, readings, count = Batch(sources), [], 0
    for at, source in enumerate(sources):
        hints = hints_for(at)
        readings.append(_read(File(replace(source, encoding=hints.encoding), hints, batch)))
        count += len(readings[-1].records)
        check_count(count)
    return readings


def _read(file: File) -> Reading:
    try:
        reading = next(filter(None, (read(file) for read in READERS)), Reading())
    except Refusal as refusal:
        reading = Reading(problem=str(refusal))
    except RecursionError:
        reading = Reading(problem="It is nested too deeply to be read.")
    reading.file = file.source.name
    reading.is_legacy_text = file.source.is_legacy_text
    if not (reading.records or reading.problem or file.source.zipped):
        reading.problem = NOBODY
    elif not (reading.records or reading.problem or reading.passed_over):
        reading.passed_over = ["the whole file, which holds no NPC"]
    return reading
