"""An actor or an item, which remembers what has been read so that the rest can be kept."""

import re
from collections.abc import Iterator
from functools import cached_property

from npcs.importing.markup import from_html
from npcs.importing.nodes import Node

# How Foundry draws a sheet, and addresses on its server.
_MACHINERY = {"label", "abbr", "selected", "img", "icon", "pattern", "rollType", "blindroll"}
_MACHINERY |= {"config", "containerId", "autoTags", "_id", "id", "enabled", "isNew"}


class FoundryActor:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.name, self.kind = node["name"].text, node["type"].text.lower()
        self.stats = node["system"] if node["system"].pairs else node["data"]
        self._read: set[str] = set()
        self.is_placed = False

    @property
    def game(self) -> str:
        return self.node["_stats.systemId"].text or self.node["flags.exportSource.system"].text

    @cached_property
    def _items(self) -> list[FoundryActor]:
        return [FoundryActor(it) for it in self.node["items"] if it["name"].text]

    def __getitem__(self, path: str) -> Node:
        self._read.add(path)
        return self.stats[path]

    def prose(self, path: str) -> str:
        return from_html(self[path].text)

    def drop(self, *paths: str) -> None:
        """These are the state of some other table's game, or follow from what has been read."""
        self._read.update(paths)

    def take(self, *kinds: str) -> list[FoundryActor]:
        """Its items of these kinds, whose names the caller puts on the sheet."""
        items = [it for it in self._items if it.kind in kinds]
        for item in items:
            item.is_placed = True
        return items

    def unread(self) -> Iterator[tuple[str, str]]:
        yield from self._unread(self.stats, "")
        for item in self._items:
            words = "" if "description" in item._read else item.prose("description")
            details = "; ".join(f"{label.lower()} {text}" for label, text in item.unread())
            if words or details or not item.is_placed:
                said = " ".join(filter(None, [words, details and f"({details})"]))
                yield item.name, said or item.kind or "item"

    def _unread(self, node: Node, prefix: str) -> Iterator[tuple[str, str]]:
        for key, value in node.pairs:
            path = prefix + key
            if key in _MACHINERY or path in self._read or "order" in key:
                continue
            if isinstance(value.value, dict):
                yield from self._unread(value, f"{path}.")
            elif not value or value.text == "none":
                continue
            elif isinstance(value.value, list):
                yield _spoken(path), ", ".join(it.text or it.words for it in value)
            else:
                yield _spoken(path), "yes" if value.value is True else from_html(value.text)


def _spoken(path: str) -> str:
    path = path.removeprefix("details.").removesuffix(".value")
    return re.sub(r"\.|(?<=[a-z])(?=[A-Z])", " ", path).capitalize()
