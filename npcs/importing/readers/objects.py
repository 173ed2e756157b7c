"""Any other JSON or YAML that holds named objects."""

from functools import partial

from npcs.importing.documents import DocumentItem
from npcs.importing.headings import name_among
from npcs.importing.keyed import draft_of, mapper_of
from npcs.importing.nodes import Node
from npcs.importing.readers.base import File
from npcs.importing.records import Hints, Reading, check_count, record
from rulebook.core.refusals import Refusal


def read(file: File) -> Reading | None:
    if not (document := file.document):
        return None
    entries = _named_by_keys(document.root) or document.entries
    named = [it for it in entries if name_among([key for key, _ in it.node.pairs]) is not None]
    if not named or (file.source.zipped and len(named) == 1 and not _has_stats(named[0].node)):
        if broken := next((it for it in document.entries if it.problem), None):
            raise Refusal(broken.problem)
        return Reading(others=len(document.entries))
    check_count(len(named))
    records = [
        record(
            document.place(it, number),
            it.node["name"].text or _name(it.node),
            partial(draft_of, it.node, file.hints),
        )
        for number, it in enumerate(named, 1)
    ]
    mapper = mapper_of(named[0].node, file.hints)
    return Reading(
        kind="A list of objects",
        records=records,
        others=len(entries) - len(named),
        columns_system=mapper.system if mapper else "",
    )


def _named_by_keys(root: Node) -> list[DocumentItem]:
    """As in `{"orc": {"ac": 6, "hd": 1}}`. Only stats tell that from any other file of settings."""
    if not all(_has_stats(it) and "name" not in it for _, it in root.pairs):
        return []
    return [
        DocumentItem(Node({"name": name} | {key: it.value for key, it in stats.pairs}))
        for name, stats in root.pairs
    ]


def _name(node: Node) -> str:
    return node.pairs[name_among([key for key, _ in node.pairs]) or 0][1].text


def _has_stats(node: Node) -> bool:
    return mapper_of(node, Hints()) is not None
