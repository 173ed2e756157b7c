"""What Q* adds to a scene: actions, Health below 0, and loot."""

from functools import cache
from typing import Any, Self

from pydantic import Field, ModelWrapValidatorHandler, TypeAdapter, model_validator

from rulebook.core import limits
from rulebook.core.engine import move as core_move
from rulebook.core.model import Key, Model, Name
from rulebook.core.state import figure as core_figure
from rulebook.core.state import scene as core_scene
from rulebook.core.state.tracks import Track
from rulebook.qstar.features import Modifier
from rulebook.qstar.gear import UNARMED, Small, Thing, Weapon, without
from rulebook.qstar.sheet import Profile, Sheet

DEAD_AT = -10


class HouseRules(core_scene.HouseRules):
    turn_order: core_scene.TurnOrder = "numeric"
    tag_grant: Name = Field(default="+2", title="A companion’s story tag gives")


class Habit(Model):
    """How a character last attacked, so that their player need not type it each time."""

    sides: int = 6
    to_hit: Modifier = 0
    damage: Small = 4
    melee: bool = False


class Lasting(core_figure.Lasting):
    """`reduction` and `habit` are a character's, who has no sheet to hold them."""

    looted: bool = False
    """It has dropped its things in defeat, and has not got up since."""
    lost: list[Thing] = Field(default_factory=list)
    """The things on its sheet that it no longer has."""
    reduction: Small = 0
    habit: Habit = Field(default_factory=Habit)


@cache
def _untrained(difficulty: int) -> Sheet:
    return Sheet(difficulty=max(difficulty, 1))


def sheet_of(profile: Profile) -> Sheet:
    """With no sheet of its own, an NPC has a d4 in everything."""
    return profile.sheet or _untrained(profile.level)


class Figure(core_figure.Figure):
    profile: Profile
    lasting: Lasting = Field(default_factory=Lasting)

    actions_taken: int = 0

    @model_validator(mode="wrap")
    @classmethod
    def _read_version_1(cls, given: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        """Version 1 stored what an NPC still carried. Finding what it lost needs its sheet."""
        if not (isinstance(given, dict) and given.keys() & {"dropped", "still_carries"}):
            return read(given)
        figure = read({k: v for k, v in given.items() if k not in {"dropped", "still_carries"}})
        if (kept := given.get("still_carries")) is not None and not figure.lasting.looted:
            left = TypeAdapter(list[Thing]).validate_python(kept)
            figure.lasting.lost = without(figure.sheet.belongings, left)
        return figure

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.profile)

    @property
    def weapons(self) -> list[Weapon]:
        return [*self.sheet.attacks, UNARMED]

    @property
    def actions_left(self) -> int:
        return ACTIONS.left(self)

    @property
    def turn_is_over(self) -> bool:
        return super().turn_is_over or not self.actions_left

    @property
    def max_hp(self) -> int | None:
        return self.pc.max_hp if self.is_character else self.sheet.health

    @property
    def health_left(self) -> int:
        """An NPC's Health, which unlike `hp` goes below 0."""
        return HEALTH.left(self)

    @property
    def parry(self) -> int | None:
        return self.pc.defence if self.is_character else self.sheet.parry

    @property
    def reduction(self) -> int:
        return self.lasting.reduction if self.is_character else self.sheet.protection

    @property
    def defeated(self) -> bool:
        return self.lasting.fate in {"dying", "out", "captured", "dead"}

    @property
    def health(self) -> str:
        return "Dying" if self.lasting.fate == "dying" else super().health


HEALTH = Track[Figure](
    "health",
    "Health",
    lambda figure: figure.sheet.health,
    least=-limits.NUMBER,
    shown_as="nothing",
    spent_by="rules",
    stored_in="lasting.damage",
)
ACTIONS = Track[Figure](
    "actions",
    "Actions",
    2,
    resets=("round", "rest"),
    seen_by="gm",
    spent_by="rules",
    stored_in="actions_taken",
)


class Pile(Thing):
    """One line of the loot list."""

    key: Key


class Share(Model):
    """What one character has been handed in this scene."""

    name: str
    things: list[Thing] = []


class CampaignState(core_scene.CampaignState):
    """Loot waits until it is handed out or left, as that often happens after the fight ends."""

    loot: list[Pile] = []


class Scene(core_scene.Scene[Figure]):
    house_rules: HouseRules = HouseRules()
    lasting: CampaignState = CampaignState()
    shares: dict[Key, Share] = {}


type Sight = core_move.Sight[Scene]
type Move = core_move.Move[Scene]
