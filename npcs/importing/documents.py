"""JSON and YAML of any shape, and the line at which each record stands."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from npcs.importing.sources import Source
from rulebook.core.refusals import Refusal

DEEPEST = 40
MOST_REPAIRS = 10
NOTHING = {"", "null", "~"}

_NAME = re.compile(r'"name"\s*:\s*("(?:[^"\\\n]|\\.){0,400}")|^name: (.*)', re.MULTILINE)
_YAML_VALUE = re.compile(r"(\s*(?:- )*(?:[\w -]{1,60}: +|- ))(\S.*)")
_NEEDS_QUOTES = re.compile(r"""[^"'\[{].*:(?: |$)|\[\[.*\]\].+|[*@`%]""")


class Node:
    """A place in a document. Asking for what is not there gives an empty one, never an error."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __getitem__(self, path: str) -> Node:
        value = self.value
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value)

    def __contains__(self, key: str) -> bool:
        return isinstance(self.value, dict) and key in self.value

    def __iter__(self) -> Iterator[Node]:
        return map(Node, self.value if isinstance(self.value, list) else ())

    def __bool__(self) -> bool:
        is_nested = isinstance(self.value, dict | list) and "value" not in self
        return bool(self.value) if is_nested else self.text.lower() not in {"", "0", "false"}

    @property
    def pairs(self) -> list[tuple[str, Node]]:
        mapping = self.value if isinstance(self.value, dict) else {}
        return [(str(key), Node(it)) for key, it in mapping.items()]

    @property
    def text(self) -> str:
        """Foundry keeps many a number as `{"value": 3}`."""
        value = self.value.get("value") if isinstance(self.value, dict) else self.value
        if value is None or isinstance(value, dict | list):
            return ""
        text = str(value).strip().removesuffix(".0" if isinstance(value, float) else "")
        return "" if text in NOTHING else text

    @property
    def number(self) -> int | None:
        return int(self.text) if re.fullmatch(r"[+-]?[0-9]{1,9}", self.text) else None

    @property
    def words(self) -> str:
        """All that it says, however it is nested."""
        if isinstance(self.value, list):
            is_long = any(isinstance(it.value, dict) for it in self)
            return ("\n" if is_long else ", ").join(filter(None, (it.words for it in self)))
        if "name" in self and "desc" in self:
            return f"{self['name'].words}: {self['desc'].words}".strip(": ")
        said = (f"{key}: {text}" for key, it in self.pairs if (text := it.words))
        return "; ".join(said) or self.text


@dataclass
class Entry:
    node: Node
    line: int = 0
    problem: str = ""


@dataclass
class Document:
    root: Node
    entries: list[Entry]
    text: str = field(repr=False)

    def place(self, entry: Entry, number: int) -> str:
        """Ask in the file's order, since namesakes are told apart by it."""
        lines = self._lines_by_name[entry.node["name"].text]
        line = entry.line or (lines.popleft() if lines else 0)
        if len(self.entries) == 1 or entry.line:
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
    if source.suffix in {".yml", ".yaml"} or (is_actor and source.suffix != ".md"):
        roots = [Node(it) for it in load_yaml(text)]
        entries = [Entry(it) for root in roots for it in _entries(root)]
        return Document(roots[0] if roots else Node(None), entries, text)
    return None


def _json(text: str) -> Document:
    try:
        root = Node(_load_json(text))
    except Refusal:
        lines = [(number, it) for number, it in enumerate(text.split("\n"), 1) if it.strip()]
        if sum(it.startswith('{"') and it.rstrip().endswith("}") for _, it in lines[:3]) < 1:
            raise
        return Document(Node(None), [_json_line(*it) for it in lines], text)
    return Document(root, [Entry(it) for it in _entries(root)], text)


def _json_line(number: int, line: str) -> Entry:
    try:
        return Entry(Node(_load_json(line, number)), number)
    except Refusal as refusal:
        return Entry(Node(None), number, str(refusal))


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
    for key in (
        "npcs",
        "actors",
        "monsters",
        "creatures",
        "characters",
        "entries",
        "items",
        "data",
    ):
        if not is_one and isinstance(root[key].value, list):
            return list(root[key])
    if "name" not in root and root.pairs and all("name" in it for _, it in root.pairs):
        return [it for _, it in root.pairs]
    return [root]


class InvalidYaml(Refusal):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"It is not valid YAML at line {line}: {problem}.")
        self.line = line


def load_yaml(text: str, first_line: int = 1) -> list[object]:
    """Every value stays text, so that Hit Dice of 1-1 and a name of "No" are left alone."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        depth = 0
        for event in yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):
                line = first_line + getattr(event.start_mark, "line", 0)
                raise InvalidYaml(line, "aliases and very deep nesting are not read")
        return [it for it in yaml.load_all(text, loader) if it]
    except yaml.MarkedYAMLError as error:
        line = first_line + (error.problem_mark.line if error.problem_mark else 0)
        raise InvalidYaml(line, error.problem or "it cannot be read") from None
    except yaml.YAMLError:
        raise InvalidYaml(first_line, "it holds a control character") from None


def load_loose_yaml(text: str, first_line: int) -> tuple[Node, list[str]]:
    """Typed YAML often lacks quotes. This supplies them, and says that it did."""
    try:
        return Node(next(iter(load_yaml(text, first_line)), None)), []
    except InvalidYaml as error:
        fault = error
    lines = [_quoted(it, only_if=_NEEDS_QUOTES) for it in text.replace("\t", "  ").split("\n")]
    for _ in range(MOST_REPAIRS):
        try:
            root = Node(next(iter(load_yaml("\n".join(lines), first_line)), None))
        except InvalidYaml as error:
            at = min(error.line - first_line, len(lines) - 1)
            lines[at] = _quoted(lines[at], only_if=re.compile(""))
        else:
            return root, [f"Line {fault.line} is not valid YAML, so it was read as plain text."]
    raise fault


def _quoted(line: str, only_if: re.Pattern[str]) -> str:
    match = _YAML_VALUE.fullmatch(line.rstrip())
    if not (match and only_if.match(match[2])):
        return line
    return match[1] + json.dumps(match[2].strip('"'), ensure_ascii=False)
