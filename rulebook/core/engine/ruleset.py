"""A system and its add-ons, ready to play."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rulebook.core.commands.catalogue import COMMANDS
from rulebook.core.engine.command import Command
from rulebook.core.engine.library import Library
from rulebook.core.engine.rules import Rules
from rulebook.core.engine.system import AnySystem


@dataclass(frozen=True)
class Ruleset:
    system: AnySystem
    addons: Sequence[Rules[Any, Any]] = ()
    library: Library = field(default_factory=Library)

    @property
    def layers(self) -> tuple[Rules[Any, Any], ...]:
        return (self.system, *self.addons)

    @cached_property
    def commands(self) -> dict[str, type[Command[Any]]]:
        """Every command that a page may send, by kind."""
        own = (command for rules in self.layers for command in rules.commands)
        return {command.kind(): command for command in (*COMMANDS, *own)}
