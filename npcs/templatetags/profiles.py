"""A profile in its system's words."""

from django import template

from rulebook.core.engine.system import AnySystem
from rulebook.core.state import wants
from rulebook.core.state.profile import TIERS, Profile

register = template.Library()
register.filter(wants.under_heading)


@register.filter
def summary(profile: Profile, system: AnySystem) -> str:
    return system.summary(profile)


@register.filter
def summary_and_tier(profile: Profile, system: AnySystem) -> str:
    return f"{system.summary(profile)} · {TIERS[profile.tier]}"


@register.filter
def stat_block(profile: Profile, system: AnySystem) -> str:
    return system.stat_block(profile)


@register.filter
def numbers(profile: Profile, system: AnySystem) -> str:
    """The stat block, for a place that shows the name and the story tags itself."""
    block = system.stat_block(profile.model_copy(update={"tags": []}))
    return block.removeprefix(profile.name).strip() if profile.sheet else ""
