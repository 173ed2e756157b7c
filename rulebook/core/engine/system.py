"""The System interface: all that Retinue knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from rulebook.core.commands.health import lose_hp, regain_hp
from rulebook.core.commands.tray import Roll
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.demo import Demo
from rulebook.core.engine.move import Move
from rulebook.core.engine.rules import Rules
from rulebook.core.formula import Formula, Rolled
from rulebook.core.people.nature import Genre, Nature
from rulebook.core.state.figure import Figure
from rulebook.core.state.profile import Guideline, Profile, Sheet, Tier
from rulebook.core.state.scene import HouseRules, Scene

P = TypeVar("P", bound=Profile, default=Profile)
F = TypeVar("F", bound=Figure, default=Figure)
S = TypeVar("S", bound=Scene, default=Scene)

type AnySystem = System[Any, Any, Any]


class System(Rules[F, S], ABC, Generic[P, F, S]):
    """A system narrows the core's models by subclassing them, and names the subclasses here."""

    key: ClassVar[str]
    name: ClassVar[str]
    credit: ClassVar[str]
    notice: ClassVar[str] = ""
    genre: ClassVar[Genre] = "fantasy"
    demo_alias: ClassVar[str] = ""
    """What `retinue demo` calls its demo, if not by the system's key."""

    house_rules: ClassVar[type[HouseRules]]
    sheet_type: ClassVar[type[Sheet]]
    profile_type: type[P]
    figure_type: type[F]
    scene_type: type[S]

    level_name: ClassVar[str] = "Level"
    tier_levels: ClassVar[Mapping[Tier, range]]
    roles: ClassVar[Mapping[str, str]] = {}
    role_natures: ClassVar[Mapping[str, Nature]] = {}
    """The roles that are not people, which get other names, looks and wants."""
    role_levels: ClassVar[Mapping[str, range]] = {}
    """The usual levels of any role that does not suit them all. The GM may ask for others."""
    role_details: ClassVar[Mapping[str, Mapping[str, Mapping[str, str]]]] = {}
    """What else the GM may say of a role: by question, the answers and their labels.

    Answers follow the role's key, as in "ship:4:talented", and any may be left out.
    """
    conditions: ClassVar[Sequence[str]] = ()
    direct_damage: ClassVar[str] = ""
    """The label of a switch on damage that ignores armour, in a system that has any."""

    @property
    def folder(self) -> str:
        """The name of its package here, and of its sheet form and templates in the app."""
        return type(self).__module__.split(".")[1]

    @property
    def levels(self) -> range:
        """The levels that its generator can make."""
        return range(self.tier_levels["minor"].start, self.tier_levels["major"].stop)

    def rank(self, level: int) -> str:
        """How strong an NPC of this level is, in a word or two."""
        return f"{self.level_name} {level}"

    def under(self, house_rules: Mapping[str, Any]) -> Self:
        """The system as one campaign plays it, where house rules bear on new sheets."""
        return self

    def blank_sheet(self) -> Sheet | None:
        """What the editor starts from, if not the sheet's defaults."""
        return None

    def suggested_tier(self, profile: P) -> Tier:
        tiers = self.tier_levels.items()
        return next((tier for tier, levels in tiers if profile.level < levels.stop), "major")

    def level_for(self, tier: Tier, level: int) -> int:
        """The nearest level that it can make. A tier that has only one level decides it."""
        levels = self.tier_levels[tier] if len(self.tier_levels[tier]) == 1 else self.levels
        return min(max(level, levels[0]), levels[-1])

    def strength(self, friends: Sequence[P], foes: Sequence[P]) -> str:
        """How the sides of an encounter compare, for prep."""
        ours, theirs = (sum(it.level for it in side) for side in (friends, foes))
        return f"Total levels: {ours} with the party, {theirs} against it"

    def role_of(self, profile: P) -> str:
        """Which of `roles` an NPC is, if its sheet tells. Recasting looks for its like."""
        return ""

    @abstractmethod
    def summary(self, profile: P) -> str:
        """A few words for a list: "Level 3 Fighter"."""

    @abstractmethod
    def stat_block(self, profile: P) -> str:
        """The NPC in this system's usual text, with or without a sheet."""

    def read(self, text: str) -> list[P]:
        """The NPCs in text like `stat_block`'s: none if it is not that, or a `Refusal`."""
        return []

    def tiered(self, profiles: list[P]) -> list[P]:
        """For `read`, where a stat block does not state its tier."""
        for profile in profiles:
            profile.tier = self.suggested_tier(profile)
        return profiles

    def faults(self, profile: P) -> Mapping[str, str]:
        """What the rules forbid, by the sheet's field. Forms refuse these."""
        return {}

    def guidelines(self, profile: P) -> Sequence[Guideline]:
        return ()

    @abstractmethod
    def generate(self, level: int, role: str, dice: Dice) -> Sheet:
        """A legal sheet for one of `levels` and one of `roles`."""

    @abstractmethod
    def starters(self) -> Sequence[P]:
        """The built-in bestiary. Names are unique, and identify a template across upgrades."""

    @abstractmethod
    def demo(self) -> Demo:
        pass

    @abstractmethod
    def tag_grant(self, scene: S) -> str:
        """What a companion's story tag gives."""

    def hurt(self, move: Move[S], figure: F, amount: int, *, direct: bool) -> None:
        """Damage to an NPC."""
        lose_hp(move, figure, amount)

    def heal(self, move: Move[S], figure: F, amount: int) -> None:
        regain_hp(move, figure, amount)

    def usual_roll(self, scene: S, character: F) -> Command[Any]:
        """What the die on a player's strip opens."""
        return Roll()

    def initiative(self, figure: F, dice: Dice) -> Rolled:
        return Formula.read("d6").roll(dice)
