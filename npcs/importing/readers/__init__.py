"""One reader for each format. The first that knows a file reads it."""

from npcs.importing.readers import (
    foundry,
    kanka,
    objects,
    obsidian,
    own_file,
    spreadsheet,
    text,
)
from npcs.importing.readers.base import Reader

READERS: tuple[Reader, ...] = (
    spreadsheet.read_workbook,
    own_file.read,
    kanka.read,
    foundry.read,
    objects.read,
    obsidian.read_creatures,
    spreadsheet.read_delimited,
    obsidian.read_note,
    text.read,
)
