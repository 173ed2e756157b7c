"""What 2d20 adds to a scene: the two pools, and what each figure has spent."""

from typing import Annotated

from pydantic import Field

from rulebook.core.engine import move
from rulebook.core.model import Count, Label, Model, Name
from rulebook.core.state import figure as core_figure
from rulebook.core.state import scene as core_scene
from rulebook.core.state.events import Numbers
from rulebook.core.state.tracks import Track
from rulebook.twod20.house_rules import HouseRules
from rulebook.twod20.sheet import (
    NO_SHEET,
    Attack,
    Escalation,
    Profile,
    Rating,
    Sheet,
    ShipSystem,
    SpecialRule,
)

MOST_MOMENTUM = 6


class Pools(core_scene.CampaignState):
    threat: int = Field(default=0, ge=0)
    momentum: int = Field(default=0, ge=0, le=MOST_MOMENTUM)
    in_use: bool = False
    """Whether either has ever changed."""

    @property
    def are_unused(self) -> bool:
        return not (self.in_use or self.threat or self.momentum)


class Habit(Model):
    """How a figure last rolled, which is where its next task starts."""

    attribute: Label = ""
    skill: Label = ""


class OwnRatings(Habit):
    """A character's scores by name, as far as their player has given them."""

    attributes: dict[Label, Rating] = {}
    skills: dict[Label, Rating] = {}


class Lasting(core_figure.Lasting):
    breaches: dict[ShipSystem, Annotated[int, Field(ge=1)]] = Field(default_factory=dict)
    injured: bool = False
    """Whether it was an Injury that put them out of action."""
    ratings: OwnRatings = Field(default_factory=OwnRatings)


class Figure(core_figure.Figure):
    profile: Profile
    lasting: Lasting = Field(default_factory=Lasting)

    personal_spent: Count = 0
    has_avoided: bool = False
    habit: Habit = Field(default_factory=Habit)
    players_roll: bool | None = None

    entered_in_round: int = 1
    escalations: list[Name] = Field(default_factory=list)
    refunds: dict[Name, int] = Field(default_factory=dict)
    """For each option bought this round, the change to Threat that would undo its price."""
    reinforcement_price: Count | None = None

    shields_lost: Count = 0
    turns_taken: int = 0
    assisted: dict[ShipSystem, bool] = Field(default_factory=dict)
    """The systems that have assisted this round, and whether players saw them do it."""
    limit_lifted: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.profile.sheet or NO_SHEET

    @property
    def personal_threat(self) -> int:
        return PERSONAL_THREAT.left(self)

    @property
    def options_taken(self) -> list[Escalation]:
        return [it for it in self.sheet.escalations if it.name in self.escalations]

    @property
    def protection(self) -> int:
        """Or for a ship, resistance."""
        own = self.sheet.resistance if self.scale else self.sheet.protection
        return own + sum(option.protection for option in self.options_taken)

    @property
    def attacks(self) -> list[Attack]:
        return [*(it.attack for it in self.options_taken if it.attack), *self.sheet.attacks]

    @property
    def special_rules(self) -> list[SpecialRule]:
        return [*self.sheet.special_rules, *(it.rule for it in self.options_taken if it.rule)]

    @property
    def scale(self) -> int:
        """0 for a person."""
        return self.sheet.scale or 0

    @property
    def is_players_ship(self) -> bool:
        return bool(self.scale) and self.sheet.crew == "players"

    @property
    def shields(self) -> int:
        return SHIELDS.left(self)

    @property
    def turns_left(self) -> int:
        return max(self.scale - self.turns_taken, 0)

    @property
    def breaches_to_defeat(self) -> int:
        """More breaches than its Scale defeat a ship."""
        return self.scale + 1 - sum(self.lasting.breaches.values())

    def breaches_to_wreck(self, system: ShipSystem) -> int:
        """So do more on one system than half its Scale."""
        return self.scale // 2 + 1 - self.lasting.breaches.get(system, 0)

    @property
    def can_stand(self) -> bool:
        if not self.scale:
            return super().can_stand
        return (
            min([self.breaches_to_defeat, *map(self.breaches_to_wreck, self.lasting.breaches)]) > 0
        )

    @property
    def health(self) -> str:
        if self.lasting.fate == "out":
            return "Defeated"
        if not (self.scale and self.in_action):
            return super().health
        shields = "Shields failing" if self.shields_lost else "Shields up"
        shields = shields if self.shields else "Shields down"
        return f"{shields}, breached" if self.lasting.breaches else shields

    def refresh(self, first_round: int) -> None:
        """What a new scene gives back, besides its tracks. Breaches stay."""
        self.has_avoided = False
        self.entered_in_round = first_round
        self._renew_round()

    def begin_round(self) -> None:
        super().begin_round()
        self._renew_round()

    def _renew_round(self) -> None:
        self.assisted, self.limit_lifted, self.refunds = {}, False, {}


class Scene(core_scene.Scene[Figure]):
    house_rules: HouseRules = HouseRules()
    lasting: Pools = Pools()
    under_way: bool = False
    """Whether play against its adversaries has begun, so that any more are reinforcements."""
    momentum_faded: int = 0
    """What the group lost when it ended."""

    def players_run(self, figure: Figure) -> bool:
        """Whether players roll this ally's tasks and choose its spends."""
        allowed = figure.players_roll
        allowed = self.house_rules.players_roll_allies if allowed is None else allowed
        return allowed and figure.friendly and not (figure.masked or figure.hidden)

    def is_open(self, figure: Figure) -> bool:
        """Players who roll for an ally need its numbers."""
        return figure.is_open or self.players_run(figure)

    def numbers(self, figure: Figure, text: str) -> Numbers:
        return Numbers(text=text, open=self.is_open(figure))

    def shows_personal_threat(self, figure: Figure) -> bool:
        """An adversary's is the GM's secret, even once its other numbers are open."""
        return figure.friendly and self.is_open(figure)


PERSONAL_THREAT = Track[Figure](
    "personal",
    "Personal Threat",
    lambda figure: figure.profile.personal_threat,
    resets=("scene",),
    seen_by=Scene.shows_personal_threat,
    spent_by="rules",
    stored_in="personal_spent",
)
SHIELDS = Track[Figure](
    "shields",
    "Shields",
    lambda figure: figure.sheet.shields if figure.scale else 0,
    resets=("scene",),
    shown_as="meter",
    spent_by="rules",
    stored_in="shields_lost",
)
TURNS = Track[Figure](
    "turns",
    "Turns left",
    lambda figure: 0 if figure.is_players_ship else figure.scale,
    resets=("round", "scene"),
    seen_by=Scene.players_run,  # Even with its numbers open, they would tell of its private rolls.
    spent_by="rules",
    stored_in="turns_taken",
)

type Move = move.Move[Scene]
type Sight = move.Sight[Scene]
