"""How a system measures an NPC's strength, and divides it among the tiers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rulebook.core.state.profile import TIERS, Profile, Tier


@dataclass(frozen=True)
class Levels:
    tiers: Mapping[Tier, range]
    name: str = "Level"
    highest: int = 0
    """The highest that the GM may ask for, if that is beyond the major tier's own."""

    @property
    def all(self) -> range:
        return range(self.tiers["minor"].start, max(self.tiers["major"].stop, self.highest + 1))

    def tier_at(self, level: int) -> Tier:
        return next((tier for tier, band in self.tiers.items() if level < band.stop), "major")

    def tier_of(self, profile: Profile) -> Tier:
        return self.tier_at(profile.level)

    def is_fixed_by(self, tier: Tier) -> bool:
        return len(self.tiers[tier]) == 1

    def nearest(self, tier: Tier, level: int) -> int:
        """The nearest level that the generator can make in that tier."""
        levels = self.tiers[tier] if self.is_fixed_by(tier) else self.all
        return min(max(level, levels[0]), levels[-1])

    def rank(self, level: int) -> str:
        """How strong an NPC of this level is, in a word or two."""
        tier = self.tier_at(level)
        return TIERS[tier] if self.is_fixed_by(tier) else f"{self.name} {level}"


def tiered[P: Profile](profiles: list[P], tier_of: Callable[[P], Tier]) -> list[P]:
    """For stat blocks that do not state their tier."""
    return [it.model_copy(update={"tier": tier_of(it)}) for it in profiles]
