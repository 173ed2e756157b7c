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


@register.inclusion_tag("npcs/stat_block.html")
def stat_block(profile: Profile, system: AnySystem, titled: bool = False) -> dict[str, object]:
    """It is `titled` on a page that does not itself give their name, summary and story tags."""
    summary = summary_and_tier(profile, system) if titled else ""
    return {"stats": system.typeset(profile), "profile": profile, "summary": summary}


@register.inclusion_tag("npcs/stat_block.html#copy")
def copy_stat_block(profile: Profile, system: AnySystem) -> dict[str, object]:
    return {"text": system.stat_block(profile)}
