"""A ready-made campaign, as a system describes it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebook.core.engine.command import Command
from rulebook.core.state.profile import Profile
from rulebook.core.state.scene import Scene

type Step = Command[Any] | Callable[[Scene], Command[Any]]


@dataclass(frozen=True)
class DemoCharacter:
    name: str
    max_hp: int | None = None
    defence: int | None = None


@dataclass(frozen=True)
class DemoEncounter:
    """An encounter, and the commands that prepare it. One that needs a key is given the scene."""

    name: str
    prep: Sequence[Step]


@dataclass(frozen=True)
class DemoGroup:
    name: str
    notes: str
    known_members: Sequence[str] = ()
    secret_members: Sequence[str] = ()
    known: bool = False
    standing: Mapping[str, object] = field(default_factory=dict)
    """Its colour, attitude and strength."""
    against: Sequence[str] = ()


@dataclass(frozen=True)
class DemoGoal:
    owner: str
    name: str
    outcome: str
    segments: int
    value: int


@dataclass(frozen=True)
class DemoThread:
    name: str
    clues: Sequence[str]


@dataclass(frozen=True)
class DemoPast:
    """Earlier nights, each a scene and its play, what a player wrote, and the time since."""

    roster: Sequence[Profile]
    nights: Sequence[tuple[DemoEncounter, Sequence[Step]]]
    note: tuple[str, str, str]
    since: Step


@dataclass(frozen=True)
class DemoTie:
    one: str
    text: str
    other: str
    known: bool = False


@dataclass(frozen=True)
class DemoMemory:
    about: str
    text: str
    is_known: bool = False
    is_promise: bool = False


@dataclass(frozen=True)
class Demo:
    """The first encounter is started, and then `opening` is played.

    `Add` finds the roster and `extras` by name, as do groups, ties, memories and links.
    """

    name: str
    characters: Sequence[DemoCharacter]
    roster: Sequence[Profile]
    extras: Sequence[Profile] = ()
    groups: Sequence[DemoGroup] = ()
    ties: Sequence[DemoTie] = ()
    memories: Sequence[DemoMemory] = ()
    goals: Sequence[DemoGoal] = ()
    threads: Sequence[DemoThread] = ()
    past: DemoPast | None = None
    encounters: Sequence[DemoEncounter] = ()
    opening: Sequence[Step] = ()
    house_rules: Mapping[str, object] = field(default_factory=dict)


def command_for(step: Step, scene: Scene) -> Command[Any]:
    return step if isinstance(step, Command) else step(scene)


def key_of(scene: Scene, name: str) -> str:
    return next(
        figure.key for figure in scene.figures if name in {figure.name, figure.profile.name}
    )


def cast[P: Profile](template: P, **changes: object) -> P:
    return template.model_validate(template.model_dump() | changes)
