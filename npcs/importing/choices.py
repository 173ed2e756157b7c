"""What the GM has changed in a preview. Anything left out is as Retinue guessed."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from campaign.decoding import ENCODINGS
from npcs.importing.records import Hints
from rulebook.bx.reading.armour_class import WAYS
from rulebook.core.engine.system import AnySystem
from rulebook.core.state.profile import TIERS

DUPLICATES = {"skip": "Skip", "replace": "Replace", "keep": "Keep both"}
FOREIGN = {"text": "Keep the numbers as text", "recast": "Recast with a new sheet"}

# A name is a kind of choice, and then the file and the record or column that it is about.
_NAME = re.compile(r"([a-z]+)((?:-[0-9]{1,5}){0,2})")
_ALLOWED: dict[str, Container[str]] = {
    "encoding": ENCODINGS,
    "armour": WAYS,
    "tier": TIERS,
    "action": DUPLICATES,
    "foreign": FOREIGN,
}
_NEEDS_READING = ("system-", "armour-", "column-", "encoding-")


@dataclass(frozen=True)
class Choices:
    made: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, name: str) -> str:
        return self.made.get(name, "")

    def updated(self, posted: Mapping[str, str]) -> Choices:
        """An empty value goes back to the guess."""
        changes = {name: value for name, value in posted.items() if _is_choice(name, value)}
        return Choices({name: it for name, it in {**self.made, **changes}.items() if it})

    def reads_like(self, other: Choices) -> bool:
        changed = self.made.items() ^ other.made.items()
        return not any(name.startswith(_NEEDS_READING) for name, _ in changed)

    def hints(self, likely: str, file: int, systems: Mapping[str, AnySystem]) -> Hints:
        prefix = f"column-{file}-"
        columns = {
            int(name.removeprefix(prefix)): it
            for name, it in self.made.items()
            if name.startswith(prefix)
        }
        armour, encoding = self[f"armour-{file}"], self[f"encoding-{file}"]
        return Hints(
            likely, self.system(f"system-{file}", systems), armour, columns, encoding, systems
        )

    def system(self, name: str, systems: Mapping[str, AnySystem]) -> str:
        """A game that was chosen may have gone to the bin since."""
        return self[name] if self[name] in systems else ""


def _is_choice(name: str, value: str) -> bool:
    if not (match := _NAME.fullmatch(name)):
        return False
    if match[1] in {"column", "system"}:
        return bool(re.fullmatch("[a-z0-9_-]{0,40}", value))
    return match[1] in _ALLOWED and (not value or value in _ALLOWED[match[1]])
