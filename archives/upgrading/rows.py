"""Where the rulebook's JSON lies in a campaign's rows, which an archive's records mirror."""

from dataclasses import dataclass, field
from typing import Any

from encounters.owners import Changes
from rulebook.core.refusals import Refusal
from rulebook.core.versions import VERSION, Json, Shape, upgraded

LASTING = "lasting."


@dataclass
class Upgrade:
    """Of one campaign, whose house rules, characters and NPCs must come before its encounters."""

    system: str
    version: int
    old_lasting: dict[str, Json] = field(default_factory=dict)
    house_rules: Json = field(default_factory=dict)

    def row(self, columns: Json) -> Json:
        if "lasting" in columns:
            self.old_lasting[columns["key"]] = columns["lasting"]
        return {name: self._column(name, columns) for name in columns}

    def _column(self, name: str, columns: Json) -> Any:
        value = columns[name]
        match name:
            case "house_rules":
                self.house_rules = self._json("house rules", value)
                return self.house_rules
            case "lasting":
                return self._json("lasting state", value)
            case "sheet":
                return upgraded("sheet", value, columns["sheet_version"], self.system)
            case "sheet_version":
                return VERSION
            case "prepared" | "opening" | "scene" if value is not None:
                return self.scene(value)
            case "opening_owned":
                return self.changes(value, dict(self.old_lasting))
            case "events" | "players_events":
                return [self._json("event", event) for event in value]
        return value

    def scene(self, stored: Json) -> Json:
        version = stored.get("version")
        if type(version) is not int or version < 1:
            raise Refusal("A scene has no version.")
        current = upgraded(
            "scene", {"house_rules": self.house_rules} | stored, version, self.system
        )
        if "house_rules" not in stored:
            del current["house_rules"]
        return current | {"version": VERSION}

    def changes(self, changes: Changes, lasting: dict[str, Json]) -> Changes:
        """What a restart or an undo gives to owners. `lasting` is theirs, and is given it too.

        A step takes a whole lasting state, so both sides are upgraded, and then compared again.
        """
        current = {}
        for ref, values in changes.items():
            columns = {path: it for path, it in values.items() if not path.startswith(LASTING)}
            given = {path.removeprefix(LASTING): values[path] for path in values.keys() - columns}
            old = lasting.get(ref, {})
            lasting[ref] = {name: it for name, it in (old | given).items() if it is not None}
            here, there = (self._json("lasting state", it) for it in (old, lasting[ref]))
            if (here, there) != (old, lasting[ref]):
                given = {it: there.get(it) for it in here | there if here.get(it) != there.get(it)}
            current[ref] = columns | {LASTING + name: it for name, it in given.items()}
        return current

    def _json(self, shape: Shape, stored: Json) -> Json:
        return upgraded(shape, stored, self.version, self.system)
