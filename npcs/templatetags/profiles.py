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
def stat_block(profile: Profile, system: AnySystem) -> str:
    return system.stat_block(profile)


@register.inclusion_tag("npcs/index_card.html", takes_context=True)
def index_card(context: template.Context, profile: Profile, system: AnySystem) -> dict[str, Any]:
    """The GM's card, secrets included. It has the portrait on a page that has a `campaign`."""
    numbers = system.stat_block(profile.model_copy(update={"tags": []}))
    return {
        "campaign": context.get("campaign"),
        "profile": profile,
        "summary": f"{system.summary(profile)} · {TIERS[profile.tier]}",
        "numbers": numbers.removeprefix(f"{profile.name}\n") if profile.sheet else "",
    }
