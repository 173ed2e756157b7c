"""What a game adds to a campaign, a scene and its figures."""

import math
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, create_model, model_validator

from rulebook.core import limits
from rulebook.core.engine import move as moves
from rulebook.core.model import Count, Key, Label, Model, Name, Signed, labelled
from rulebook.core.state import figure as figures
from rulebook.core.state import profile as profiles
from rulebook.core.state import scene as scenes
from rulebook.games.definition import Game
from rulebook.games.numbers import SheetNumbers, as_fraction
from rulebook.games.sheets import Sheet, asked_only_if, sheet_type

type Edge = Literal["", "advantage", "disadvantage"]
type HitPoints = Literal["average", "rolled"]


class Profile(profiles.Profile):
    game: ClassVar[Game]
    sheet_type: ClassVar[type[Sheet]]

    sheet: Sheet | None = None

    @model_validator(mode="after")
    def _level_follows_its_field(self) -> Self:
        if (rating := as_fraction(self.rating)) is not None:
            self.__dict__["level"] = min(int(rating), limits.LEVEL)
        return self

    @property
    def rating(self) -> Any:
        """What the sheet has in the field that gives the level."""
        return self.sheet[self.game.level.field] if self.sheet else None

    @property
    def fighting_level(self) -> int:
        """A challenge of 1/4 still fights."""
        return min(math.ceil(as_fraction(self.rating) or self.level), limits.LEVEL)

    @property
    def numbers(self) -> SheetNumbers:
        return SheetNumbers(self.game, vars(self.sheet) if self.sheet else {}, self.level)

    def maximum(self, track: str) -> int:
        """A track that paragraphs spend belongs only to those who have such paragraphs."""
        if not self.sheet:
            return 0
        spenders = [it.id for it in self.game.of_kind("entries") if it.spends == track]
        is_theirs = not spenders or any(self.sheet[it] for it in spenders)
        most = self.numbers[track] if is_theirs else self.sheet[track]
        return min(max(most or 0, 0), limits.NUMBER)


class Lasting(figures.Lasting):
    """What a character last rolled with."""

    to_hit: Label = ""
    weapon: Label = ""
    numbers: dict[Key, Signed] = Field(default_factory=dict)


class Figure(figures.Figure):
    profile: Profile
    lasting: Lasting = Field(default_factory=Lasting)
    edge: Edge = ""
    """On its attacks, until the round ends."""
    last_turn: int = 0
    """The last round in which its turn began."""

    @model_validator(mode="after")
    def _spent_health_is_damage(self) -> Self:
        """The game may have made a track its health since some of it was spent."""
        if health := self.profile.game.health:
            for spent in (self.spent, self.lasting.spent):
                if health.id in spent:
                    self.lasting.damage += spent.pop(health.id)
        return self

    def begin_round(self) -> None:
        super().begin_round()
        self.edge = ""

    @property
    def max_hp(self) -> int | None:
        health, sheet = self.profile.game.health, self.profile.sheet
        if not (health and sheet):
            return self.pc.max_hp
        if (stated := sheet[health.id]) is not None:
            return int(stated)
        return self.profile.maximum(health.id) or None

    @property
    def can_stand(self) -> bool:
        """Where damage goes on to another track, it is that one which fells an NPC."""
        health = self.profile.game.health
        if health and health.then and (most := self.profile.maximum(health.then)):
            key = health.then
            return self.hp != 0 or self.lasting.spent.get(key, self.spent.get(key, 0)) < most
        return super().can_stand


class Hit(Model):
    """Damage that the GM has yet to deal. `attack` is its place among the attacker's own."""

    key: Key
    by: Key
    target: Key
    attack: Count = 0
    damage: Count


class HouseRules(scenes.HouseRules):
    tag_grant: Name = "an advantage"
    hit_points: HitPoints = "average"
    rolls_recharges: bool = True


class Scene(scenes.Scene[Figure]):
    game: ClassVar[Game]

    house_rules: HouseRules = HouseRules()
    hits: list[Hit] = []


type Sight = moves.Sight[Scene]
type Move = moves.Move[Scene]


class Models:
    """The classes above, narrowed to one game."""

    def __init__(self, game: Game) -> None:
        self.sheet = sheet_type(game)
        optional: Any = self.sheet | None
        self.profile = create_model("Profile", __base__=Profile, sheet=(optional, None))
        self.figure = create_model("Figure", __base__=Figure, profile=(self.profile, ...))
        self.house_rules = _house_rules(game)
        in_a_list: Any = list
        self.scene = create_model(
            "Scene",
            __base__=Scene,
            figures=(in_a_list[self.figure], []),
            house_rules=(self.house_rules, self.house_rules.model_construct()),
        )
        self.profile.game = self.scene.game = game
        self.profile.sheet_type = self.sheet


def _house_rules(game: Game) -> type[HouseRules]:
    hit_points = Field(
        default="average",
        title="Monsters’ hit points",
        json_schema_extra=labelled({"average": "The average", "rolled": "Rolled for each copy"}),
    )
    recharges = Field(
        default=True,
        title="Roll recharges as a turn begins",
        description="For paragraphs marked like “Recharge 5–6”. Untick it to roll your own die.",
    )
    return create_model(
        "HouseRules",
        __base__=HouseRules,
        turn_order=(scenes.TurnOrder, game.turn_order),
        tag_grant=(Name, Field(default=game.tag_grant, title="A story tag grants")),
        hit_points=(asked_only_if(bool(game.hit_dice), HitPoints), hit_points),
        rolls_recharges=(asked_only_if(any(game.of_kind("entries")), bool), recharges),
    )
