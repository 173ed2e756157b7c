"""Rules that work over every system, and the places where they keep what they know."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, Self

from pydantic import JsonValue

from rulebook.core.engine.command import Command
from rulebook.core.engine.move import Move, Rules, Sight
from rulebook.core.model import Key, Model
from rulebook.core.state.scene import Scene
from rulebook.core.ui.story import Story


class AddonData(Model):
    """Stored as JSON under the add-on's key, since no system's models know of add-ons."""

    addon: ClassVar[str]

    @classmethod
    def place(cls, scene: Scene) -> dict[str, JsonValue]:
        raise NotImplementedError

    @classmethod
    def of(cls, scene: Scene) -> Self:
        return cls.model_validate(cls.place(scene).get(cls.addon, {}))

    @classmethod
    @contextmanager
    def changing(cls, scene: Scene) -> Iterator[Self]:
        data = cls.of(scene)
        yield data
        data.store_in(cls.place(scene))

    def store_in(self, place: dict[str, JsonValue]) -> None:
        if fields := self.model_dump(mode="json", exclude_defaults=True):
            place[self.addon] = fields
        else:
            place.pop(self.addon, None)


class AddonSettings(AddonData):
    """Chosen on the Settings page, whose form is labelled by the fields' titles."""

    @classmethod
    def place(cls, scene: Scene) -> dict[str, JsonValue]:
        return scene.house_rules.addons

    def news_for_the_table(self, before: Self) -> str:
        """If this change is one to go and see at the table, what to say there."""
        return ""


class CampaignData(AddonData):
    """Carried from scene to scene."""

    @classmethod
    def place(cls, scene: Scene) -> dict[str, JsonValue]:
        return scene.lasting.addons


class SceneData(AddonData):
    """Belongs to one scene."""

    @classmethod
    def place(cls, scene: Scene) -> dict[str, JsonValue]:
        return scene.addons


@dataclass(frozen=True, kw_only=True)
class StoryRules(Rules):
    """The rules of an add-on that can have a table played as a story."""

    story: Callable[[Sight], Story | None]


@dataclass(frozen=True, kw_only=True)
class Addon:
    """Its rules are asked in every campaign, so it does nothing until its settings say so."""

    name: str
    credit: str
    settings: type[AddonSettings]
    commands: Sequence[type[Command]]
    rules: Rules


class Preset(Command):
    """A demo's step that gives an add-on its starting state. No page can send it."""

    addon: Key
    state: JsonValue

    def apply(self, move: Move) -> None:
        move.scene.lasting.addons[self.addon] = self.state
