"""One reader for each format. The first that knows a file reads it."""

from npcs.importing.readers import (
    delimited,
    foundry,
    kanka,
    objects,
    obsidian,
    own_file,
    statblocks,
    text,
    workbook,
)
from npcs.importing.readers.base import Reader

READERS: tuple[Reader, ...] = (
    workbook.read,
    own_file.read,
    kanka.read,
    foundry.read,
    objects.read,
    statblocks.read,
    delimited.read,
    obsidian.read,
    text.read,
)
