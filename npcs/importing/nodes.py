"""Looking into parsed JSON or YAML whose shape nobody promises."""

import re
from collections.abc import Iterator

_NULL = {"", "null", "~"}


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
        return "" if text in _NULL else text

    @property
    def number(self) -> int | None:
        return int(self.text) if re.fullmatch(r"[+-]?[0-9]{1,9}", self.text) else None

    @property
    def words(self) -> str:
        """All that it says, however it is nested."""
        if isinstance(self.value, list):
            is_long = any(
                isinstance(it.value, dict) or it._described or it.text.endswith(".") for it in self
            )
            said = (_on_one_line(it._described) if it._described else it.words for it in self)
            return ("\n" if is_long else ", ").join(filter(None, said))
        if self._described:
            return _on_one_line(self._described)
        if lone := self._lone:
            return lone[0].words
        said = (f"{key}: {text}" for key, it in self.pairs if (text := it.words))
        return "; ".join(said) or self.text

    @property
    def is_plain(self) -> bool:
        """Whether its `words` are what someone would have typed, with no keys among them."""
        if parts := self._described or self._lone or list(self):
            return all(it.is_plain for it in parts)
        return not self.pairs

    @property
    def _lone(self) -> list[Node]:
        """The one thing that an object says: `{value}`, `{name}`, or the most of `{value, max}`."""
        keys = {key for key, _ in self.pairs}
        if keys == {"value", "max"}:
            return [self["max"]]
        return [self[it] for it in keys] if keys in ({"value"}, {"name"}) else []

    @property
    def _described(self) -> list[Node]:
        """The two parts of a trait or action, written `{name, desc}` or `[name, desc]`."""
        if "name" in self and "desc" in self:
            return [self["name"], self["desc"]]
        is_named = [key for key, _ in self.pairs] in (["name", "description"], ["name", "text"])
        parts = [it for _, it in self.pairs] if is_named else list(self)
        return parts if len(parts) == 2 else []


def _on_one_line(parts: list[Node]) -> str:
    return ": ".join(filter(None, (" ".join(it.words.split()) for it in parts)))
