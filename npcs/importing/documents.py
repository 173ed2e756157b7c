"""JSON and YAML of any shape, and the line at which each record stands."""

import json
import re
from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import cached_property

from npcs.importing.nodes import Node
from npcs.importing.sources import MARKDOWN, Source
from rulebook.core.refusals import Refusal
from rulebook.core.yaml_text import load_yaml

_LISTS = (
    "npcs",
    "actors",
    "monsters",
    "creatures",
    "characters",
    "entries",
    "items",
    "data",
    "results",
)
_NAME = re.compile(r'"name"\s*:\s*("(?:[^"\\\n]|\\.){0,400}")|^name: (.*)', re.MULTILINE)


@dataclass
class DocumentItem:
    node: Node
    line: int = 0
    problem: str = ""


@dataclass
class Document:
    root: Node
    entries: list[DocumentItem]
    text: str = field(repr=False)

    @property
    def other_lists(self) -> list[tuple[str, Node]]:
        """By their keys, the lists of named things that stand beside the entries."""
        taken = {id(it.node.value) for it in self.entries}
        return [
            (key, it)
            for key, it in ([] if "name" in self.root and len(taken) < 2 else self.root.pairs)
            if isinstance(it.value, list)
            and any("name" in one and id(one.value) not in taken for one in it)
        ]

    def place(self, entry: DocumentItem, number: int) -> str:
        """Ask in the file's order, since namesakes are told apart by it."""
        lines = self._lines_by_name[entry.node["name"].text]
        line = entry.line or (lines.popleft() if lines else 0)
        if entry.line or (len(self.entries) == 1 and entry is self.entries[0]):
            return f"line {entry.line or 1}"
        return f"line {line}, record {number}" if line else f"record {number}"

    @cached_property
    def _lines_by_name(self) -> dict[str, deque[int]]:
        lines: dict[str, deque[int]] = defaultdict(deque)
        line, at = 1, 0
        for match in _NAME.finditer(self.text):
            line, at = line + self.text.count("\n", at, match.start()), match.start()
            try:
                lines[json.loads(match[1]).strip() if match[1] else match[2]].append(line)
            except ValueError:
                continue
        return lines


def document_in(source: Source) -> Document | None:
    """None if the file is neither JSON nor YAML."""
    text = source.text
    if source.suffix in {".json", ".jsonl", ".db"} or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return _json(text)
    is_actor = re.search(r"(?m)^(?:system|data):\n ", text) and re.search(r"(?m)^type: ", text)
    if source.suffix in {".yml", ".yaml"} or (is_actor and source.suffix not in MARKDOWN):
        roots = [Node(it) for it in load_yaml(text)]
        entries = [DocumentItem(it) for root in roots for it in _entries(root)]
        return Document(roots[0] if roots else Node(None), entries, text)
    return None


def _json(text: str) -> Document:
    """One value, or one on each line."""
    try:
        root = Node(_load_json(text))
    except Refusal:
        lines = [(number, it) for number, it in enumerate(text.split("\n"), 1) if it.strip()]
        if not any(it.startswith('{"') and it.rstrip().endswith("}") for _, it in lines[:3]):
            raise
        return Document(Node(None), [_json_line(*it) for it in lines], text)
    return Document(root, [DocumentItem(it) for it in _entries(root)], text)


def _json_line(number: int, line: str) -> DocumentItem:
    try:
        return DocumentItem(Node(_load_json(line, number)), number)
    except Refusal as refusal:
        return DocumentItem(Node(None), number, str(refusal))


def _load_json(text: str, first_line: int = 1) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno + first_line - 1}, column {error.colno}"
        raise Refusal(f"It is not valid JSON at {where}: {error.msg}.") from None
    except RecursionError, ValueError:
        raise Refusal("It is nested too deeply, or holds an endless number.") from None


def _entries(root: Node) -> list[Node]:
    """One record, a list of them, or either under a key."""
    if isinstance(root.value, list):
        return list(root)
    is_one = "name" in root and any(key in root for key in ("type", "entity"))
    for key in _LISTS:
        if not is_one and isinstance(root[key].value, list) and not _only_ids(root, key):
            return list(root[key])
    if "name" not in root and root.pairs and all("name" in it for _, it in root.pairs):
        return [it for _, it in root.pairs]
    return [root]


def _only_ids(root: Node, key: str) -> bool:
    """An index of the records that stand beside it."""
    return not any(it.pairs for it in root[key]) and any(it.pairs for _, it in root.pairs)
