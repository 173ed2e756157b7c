"""Any other JSON or YAML that holds named objects."""

import json
from contextlib import suppress
from functools import partial
from itertools import islice

from npcs.importing.documents import Document, DocumentItem
from npcs.importing.headings import name_among
from npcs.importing.keyed import draft_of, flattened, mapper_among, pairs_of
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Hints, Reading, check_count, record

KEYS_TRIED = 200


def read(file: File) -> Reading | None:
    if not (document := file.document):
        return None
    keyed, others = (
        _under_keys(document.root, file.hints) if len(document.entries) == 1 else ([], [])
    )
    beside, left = _beside(document, file.hints)
    own = [it for it in document.entries if not (beside and it.node is document.root)]
    entries = [
        DocumentItem(flattened(it.node), it.line, it.problem) for it in keyed or own + beside
    ]
    named = [it for it in entries if _name(it.node) is not None]
    check_count(len(named))
    mapper = mapper_among((pairs_of(it.node) for it in named[:KEYS_TRIED]), file.hints)
    if not named or (file.source.zipped and len(named) == 1 and not mapper):
        return Reading(problem=next((it.problem for it in entries if it.problem), ""))
    reading = Reading(
        kind="A list of objects",
        passed_over=[*others, *left],
        columns_system=mapper.system.key if mapper else "",
    )
    for number, it in enumerate(entries, 1):
        place, name = document.place(it, number), _name(it.node)
        if name is None:
            reading.passed_over.append(f"{place}, which has no name. {it.problem}".strip())
        else:
            reading.records.append(
                record(place, name, partial(draft_of, it.node, mapper, file.hints))
            )
    return reading


def _beside(document: Document, hints: Hints) -> tuple[list[DocumentItem], list[str]]:
    """Those in the file's other lists that hold stats, and the lists that hold none."""
    found, left = [], []
    for key, things in document.other_lists:
        if mapper_among((pairs_of(flattened(it)) for it in islice(things, KEYS_TRIED)), hints):
            found += [DocumentItem(it) for it in things]
        else:
            left.append(f"the list “{key[:60]}”, which has no stats")
    return found, left


def _under_keys(root: Node, hints: Hints) -> tuple[list[DocumentItem], list[str]]:
    """As in `{"orc": {"ac": 6, "hd": 1}}`, and the keys of the objects there that are no NPCs.

    Only stats tell that from any other file of settings.
    """
    if _name(root) is not None:
        return [], []
    objects = [(key, node) for key, it in root.pairs if (node := _object(it)).pairs]
    check_count(len(objects) // 2)
    found, others = [], []
    mapper = mapper_among((pairs_of(flattened(it)) for _, it in objects[:KEYS_TRIED]), hints)
    for key, node in objects if mapper else ():
        if mapper and sum(bool(mapper.field_for(it)) for it, _ in pairs_of(flattened(node))) > 1:
            given = {name: it.value for name, it in node.pairs}
            found.append(DocumentItem(Node(given if _name(node) else given | {"name": key})))
        else:
            others.append(f"“{_name(node) or key}”, which has no stats")
    return found, others


def _object(node: Node) -> Node:
    """A browser's storage holds each as a text of JSON."""
    if isinstance(node.value, str) and node.value.startswith('{"'):
        with suppress(ValueError):
            return Node(json.loads(node.value))
    return node


def _name(node: Node) -> str | None:
    pairs = [(key, it) for key, it in node.pairs if not it.pairs or "value" in it]
    at = name_among([key for key, _ in pairs])
    return None if at is None else pairs[at][1].text
