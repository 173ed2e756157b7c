"""A profile in its system's words."""

from collections.abc import Iterable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from rulebook.core.engine.system import AnySystem
from rulebook.core.state import wants
from rulebook.core.state.profile import TIERS, Profile
from rulebook.core.ui.stat_blocks import Paragraph, Stat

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


@register.filter
def drawn_as(parts: Iterable[Stat | Paragraph], partial: str) -> SafeString:
    """Each with that partial of `npcs/stat_block.html`."""
    return SafeString("".join(_draw(part, partial) for part in parts))


@lru_cache(maxsize=1_000)  # Most of a stat block, such as "Defence 9", is also in the next one.
def _draw(part: Stat | Paragraph, partial: str) -> str:
    name = "stat" if isinstance(part, Stat) else "entry"
    return render_to_string(f"npcs/stat_block.html#{partial}", {name: part})


@register.inclusion_tag("npcs/stat_block.html#copy")
def copy_stat_block(profile: Profile, system: AnySystem) -> dict[str, object]:
    return {"text": system.stat_block(profile)}
