"""What OSR+ adds to a scene: NPC clocks, wounds, armour, stances and engagements."""

from collections.abc import Callable
from typing import Literal

from pydantic import Field

from rulebook.core.engine import move as core_move
from rulebook.core.model import Key, Model, labelled
from rulebook.core.state import figure as core_figure
from rulebook.core.state import scene as core_scene
from rulebook.core.state.tracks import Track
from rulebook.osrplus.attack_state import Habit, OpenAttack, Total
from rulebook.osrplus.rolls import Approach
from rulebook.osrplus.sheet import NON_ADVENTURER, Profile, Sheet


class HouseRules(core_scene.HouseRules):
    ties: Literal["actor", "nobody"] = Field(
        default="actor",
        title="A tied contest",
        json_schema_extra=labelled(
            {"actor": "Goes to the side that acted", "nobody": "Is won by nobody"}
        ),
    )
    low_levels: Literal["move_one", "move_nothing"] = Field(
        default="move_one",
        title="A winner of level 0 to 2",
        json_schema_extra=labelled(
            {"move_one": "Moves 1 segment", "move_nothing": "Moves nothing"}
        ),
    )
    contests: Literal["players", "both"] = Field(
        default="players",
        title="Within an engagement",
        json_schema_extra=labelled(
            {
                "players": "Only players start a contest",
                "both": "Enemies may too, once a round each",
            }
        ),
    )

    def segments_moved_by(self, level: int) -> int:
        """A third of the winner's level, rounded down."""
        return max(level // 3, 1 if self.low_levels == "move_one" else 0)


class Lasting(core_figure.Lasting):
    segments_lost: int = 0
    wounds: int = 0
    ap_lost: int = 0
    stance_spent: bool = False
    habit: Habit = Field(default_factory=Habit)


class Figure(core_figure.Figure):
    profile: Profile
    lasting: Lasting = Field(default_factory=Lasting)

    has_engaged: bool = False
    has_contested: bool = False
    tag_rolled: bool = False
    """The tag that was called on this round has gone into a roll."""
    soaked_last_time: bool = False
    defences_met: dict[Key, Total] = Field(default_factory=dict)
    """By defender, the rolls that stand against its attacks for the rest of this turn."""

    @property
    def sheet(self) -> Sheet:
        return self.profile.sheet or NON_ADVENTURER

    @property
    def level(self) -> int:
        return self.profile.level

    @property
    def max_hp(self) -> int | None:
        return self.pc.max_hp if self.is_character else self.sheet.hp

    @property
    def ap(self) -> int:
        return AP.left(self)

    @property
    def defence(self) -> Approach:
        """A character's is what their player last rolled with, or else what the GM has down."""
        if not self.is_character:
            return Approach("Defence", self.sheet.defence)
        habit, listed = self.lasting.habit, self.pc.defence
        is_newer = habit.defence is not None and habit.listed_defence == listed
        return Approach("Defence", (habit.defence if is_newer else listed) or 0)

    @property
    def has_clock(self) -> bool:
        return not (self.is_character or self.sheet.boss)

    @property
    def segments(self) -> int:
        """As many as it has levels. Level 0 has one."""
        return max(self.level, 1)

    @property
    def clock(self) -> int:
        return max(self.segments - self.lasting.segments_lost, 0)

    @property
    def can_stand(self) -> bool:
        return super().can_stand and not (self.has_clock and self.clock == 0)

    @property
    def health(self) -> str:
        looks = super().health
        return "Hurt" if looks == "Unhurt" and self.lasting.segments_lost else looks

    def begin_round(self) -> None:
        super().begin_round()
        self.has_engaged = self.has_contested = False
        self.defences_met = {}

    def give_back_call(self) -> None:
        if self.call and self.call.use == "stance":
            self.lasting.stance_spent = False
        super().give_back_call()


def _track(key: str, label: str, most: Callable[[Figure], int], field: str) -> Track[Figure]:
    """The card's meter and ring show these, and the rules of harm spend them."""
    return Track(key, label, most, shown_as="nothing", spent_by="rules", stored_in=field)


HP = _track("hp", "HP", lambda it: it.sheet.hp, "lasting.damage")
AP = _track("ap", "AP", lambda it: it.sheet.ap, "lasting.ap_lost")
CLOCK = _track("clock", "Clock", lambda it: it.segments * it.has_clock, "lasting.segments_lost")
MP = Track[Figure]("mp", "MP", "mp", resets=("rest",), shown_as="nothing", spent_by="rules")


class Engagement(Model):
    """One side is always a single NPC."""

    friends: list[Key]
    foes: list[Key]


class Scene(core_scene.Scene[Figure]):
    house_rules: HouseRules = HouseRules()
    engagements: list[Engagement] = []
    attacks: list[OpenAttack] = []

    def fighters(self, keys: list[str], *, friendly: bool) -> list[Figure]:
        """Those on one side of an engagement who are still there to fight for it."""
        present = (figure for key in keys if (figure := self.find(key)))
        return [
            figure
            for figure in present
            if figure.in_action and figure.has_clock and not figure.hidden
            if figure.friendly == friendly
        ]

    def engagement_of(self, figure: Figure) -> Engagement | None:
        for engagement in self.engagements:
            if figure.key in engagement.friends or figure.key in engagement.foes:
                friends = self.fighters(engagement.friends, friendly=True)
                foes = self.fighters(engagement.foes, friendly=False)
                if friends and foes and any(figure is it for it in (*friends, *foes)):
                    return engagement
        return None

    def tag_lenders(self, character: Figure) -> list[Figure]:
        """The companions whose tag this character has called on, and has yet to roll with."""
        return [
            it
            for it in self.companions
            if it.call and (it.call.use, it.call.by) == ("tag", character.name)
            if not it.tag_rolled
        ]

    def opponents(self, figure: Figure) -> list[Figure]:
        if (engagement := self.engagement_of(figure)) is None:
            return []
        keys = engagement.foes if figure.friendly else engagement.friends
        return self.fighters(keys, friendly=not figure.friendly)


type Sight = core_move.Sight[Scene]
type Move = core_move.Move[Scene]
