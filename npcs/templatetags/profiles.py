"""A profile in its system's words, and on an index card."""

from typing import Any

from django import template

from rulebook.core.profile import TIERS, Profile
from rulebook.core.system import AnySystem

register = template.Library()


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


@register.inclusion_tag("npcs/index_card.html", takes_context=True)
def index_card(context: template.Context, profile: Profile, system: AnySystem) -> dict[str, Any]:
    """The GM's card, secrets included. It has the portrait on a page that has a `campaign`."""
    return {"campaign": context.get("campaign"), "profile": profile, "system": system}
