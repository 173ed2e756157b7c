"""What a GM can do to ticked templates. The queryset holds only what that GM may see."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from campaign.access import gm_campaign, signed_in_gm
from campaign.models import Campaign
from npcs.bestiary.copying import copy_for, copy_to_roster
from npcs.bestiary.finding import Templates
from npcs.models import Template
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import TIERS, Tier

type TemplateAdmin = admin.ModelAdmin[Template]


def rosters(request: HttpRequest, system: str) -> list[Campaign]:
    """The campaigns that "Add to roster" offers, starting with those of `system`."""
    campaigns = signed_in_gm(request).campaigns.kept().filter(archived_at=None)
    return sorted(campaigns, key=lambda campaign: campaign.system != system)


@admin.action(description="Add to roster")
def add_to_roster(
    section: TemplateAdmin, request: HttpRequest, templates: Templates
) -> HttpResponse | None:
    """Templates of another system go on to be recast, where the GM sees the result first."""
    campaign = gm_campaign(request, request.POST.get("campaign", "").replace("\0", ""))
    native = list(templates.filter(system__in=campaign.rules.native_keys))
    foreign = list(templates.exclude(system__in=campaign.rules.native_keys))
    try:
        copy_to_roster(campaign, native)
    except Refusal as refusal:
        messages.error(request, str(refusal))
        return None
    if native:
        roster = reverse("npcs:roster", args=[campaign.key])
        added = 'Added {} to <a href="{}">the roster of {}</a>.'
        messages.success(request, format_html(added, _named(native), roster, campaign))
    if len(foreign) == 1:
        query = {"template": foreign[0].key}
        return redirect(reverse("npcs:recast", args=[campaign.key], query=query))
    if foreign:
        context = {"campaign": campaign, "templates": foreign}
        return render(
            request, "admin/recast.html", section.admin_site.each_context(request) | context
        )
    return None


@admin.action(description="Duplicate")
def duplicate(
    section: TemplateAdmin, request: HttpRequest, templates: Templates
) -> HttpResponse | None:
    originals = list(templates)
    copies = copy_for(signed_in_gm(request), originals)
    messages.success(request, f"Made your own copy of {_named(originals)}.")
    return redirect(copies[0]) if len(copies) == 1 else None


def move_to(tier: Tier) -> Any:
    @transaction.atomic
    def move(section: TemplateAdmin, request: HttpRequest, templates: Templates) -> None:
        mine = templates.filter(owner=signed_in_gm(request))
        if others := list(templates.exclude(pk__in=mine)):
            messages.warning(request, f"You can move only your own. Copy {_named(others)} first.")
        if moved := [template for template in mine if _fits(request, template, tier)]:
            for template in moved:
                template.tier = tier
                # In some systems the level follows the tier.
                template.level = template.profile.level
                template.refold()
            Template.objects.bulk_update(moved, ["tier", "level", "folded_text"], batch_size=500)
            messages.success(request, f"Moved {_named(moved)} to {TIERS[tier]}.")

    move.__name__ = f"move_to_{tier}"
    return admin.action(move, description=f"Move to {TIERS[tier]}")


def _fits(request: HttpRequest, template: Template, tier: Tier) -> bool:
    """Whether the rules allow its sheet in that tier. The GM is told if they don't."""
    before = template.rules.faults(template.profile)
    after = template.rules.faults(template.profile.model_copy(update={"tier": tier}))
    if new := [fault for field, fault in after.items() if field not in before]:
        messages.error(request, f"{template} can’t be {TIERS[tier]} as it is. {' '.join(new)}")
    return not new


@admin.action(description="Move to the bin")
def delete(section: TemplateAdmin, request: HttpRequest, templates: Templates) -> None:
    mine = templates.filter(owner=signed_in_gm(request))
    if others := list(templates.exclude(pk__in=mine)):
        messages.warning(request, f"You can delete only your own, so not {_named(others)}.")
    if binned := list(mine):
        mine.update(deleted_at=timezone.now())
        moved = 'Moved {} to <a href="{}">the bin</a>.'
        messages.success(request, format_html(moved, _named(binned), reverse("bestiary:bin")))


def _named(templates: Sequence[Template]) -> str:
    return f"{templates[0]}" if len(templates) == 1 else f"{len(templates):,} templates"
