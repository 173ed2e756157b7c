"""A profile as its system sees it, shaped for templates."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.core.engine.system import AnySystem
from rulebook.core.state.profile import TIERS, Guideline, Profile


@dataclass(frozen=True)
class Review:
    system: AnySystem
    profile: Profile | None

    @property
    def faults(self) -> list[str]:
        return [*self.system.faults(self.profile).values()] if self.profile else []

    @property
    def guidelines(self) -> Sequence[Guideline]:
        return self.system.guidelines(self.profile) if self.profile else ()

    @property
    def likelier_tier(self) -> str:
        """The tier that the system would suggest, if the GM chose another."""
        if self.profile is None:
            return ""
        tier = self.system.suggested_tier(self.profile)
        return "" if tier == self.profile.tier else TIERS[tier]
