"""Retinue's own NPC file."""

from functools import partial

from npcs import npc_file
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Reading, RecordDraft, record, system_called
from rulebook.core.versions import upgraded


def read(file: File) -> Reading | None:
    document = file.document
    if not (document and npc_file.is_npc_file(document.root.value)):
        return None
    draft = partial(_draft, npc_file.checked_version(document.root.value))
    records = [
        record(document.place(entry, number), _name(entry.node), partial(draft, entry.node))
        for number, entry in enumerate(document.entries, 1)
    ]
    return Reading(kind="Retinue NPC file", records=records)


def _name(npc: Node) -> str:
    name = npc["name"].value
    return name if isinstance(name, str) else ""


def _draft(version: int, npc: Node) -> RecordDraft:
    system = system_called(npc["system"].text)
    left_out = {"system", *npc_file.LOCAL_FIELDS}
    fields = {key: it.value for key, it in npc.pairs if key not in left_out}
    return RecordDraft(system, upgraded("profile", fields, version, system))
