"""Bringing a template or another campaign's NPC into this campaign, whatever its system."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Case, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import gm_campaign, signed_in_gm
from campaign.models import Campaign, User
from campaign.pages import page_of, render_page_or_part, showing_refusal
from npcs.bestiary.finding import OWN_FIRST
from npcs.generating import saving, sources
from npcs.generating.forms import CastingForm
from npcs.generating.previews import seal, unseal
from npcs.links.directory import CampaignDirectory
from npcs.models import NPC, Template
from rulebook.core.dice import Dice
from rulebook.core.engine.system import AnySystem
from rulebook.core.people.recast import matching_rank, recast
from rulebook.core.people.role_matching import guess_role
from rulebook.core.refusals import Refusal

PAGE_SIZE = 20


def recast_into(request: HttpRequest, key: str) -> HttpResponse:
    campaign, gm = gm_campaign(request, key), signed_in_gm(request)
    source = sources.named_in(request.GET, gm, campaign)
    if source is None:
        return _choose(request, campaign, gm)
    if "save" in request.POST:
        return _save(request, campaign, source)
    return _preview(request, campaign, source)


def _choose(request: HttpRequest, campaign: Campaign, gm: User) -> HttpResponse:
    """The campaign's own system comes first, and within it the GM's own templates."""
    text = request.GET.get("q", "").replace("\0", "")
    templates = (
        Template.objects.visible_to(gm)
        .matching(text)
        .select_related("game")
        .order_by(Case(When(system__in=campaign.rules.native_keys, then=0), default=1), *OWN_FIRST)
    )
    npcs = sources.npcs_for(gm, campaign).matching(text).prefetch_related("portrait")
    context = {
        "campaign": campaign,
        "q": text,
        "templates": page_of(request, templates, PAGE_SIZE),
        "npcs": Paginator(npcs, PAGE_SIZE).get_page(1),
    }
    return render_page_or_part(request, "npcs/generating/choose.html", "results", context)


def _preview(request: HttpRequest, campaign: Campaign, source: Template | NPC) -> HttpResponse:
    old, target = source.profile, campaign.rules
    if isinstance(source, NPC):
        old = old.reworded(CampaignDirectory(source.campaign).in_words)
    asked, dice = _asked(request, source, target), Dice()
    casting = asked.cast(dice)
    rank = (casting.tier, casting.level) if asked.chosen("rank") else None
    context: dict[str, Any] = {"campaign": campaign, "source": source, "old": old, "asked": asked}
    try:
        new = recast(old, source.rules, target, dice, asked.chosen_role(), rank=rank)
    except Refusal as refusal:
        context["refusal"] = refusal
    else:
        # Someone who knows one party is a stranger to another.
        local = {"in_party", "portrait", "attitude"} if isinstance(source, NPC) else set()
        shown = new.model_dump(mode="json", exclude=local)
        is_rolled = old.sheet is not None and source.rules.key not in target.native_keys
        context |= {"new": new, "shown": seal(campaign, source.key, shown), "is_rolled": is_rolled}
    return render_page_or_part(request, "npcs/generating/recast.html", "form", context)


def _asked(request: HttpRequest, source: Template | NPC, target: AnySystem) -> CastingForm:
    """Each list starts with what is used if the GM leaves it alone."""
    guess = guess_role(source.profile, source.rules, target)
    _, level = matching_rank(
        source.profile, source.rules, target, request.POST.get("role") or guess
    )
    return CastingForm(
        target,
        request.POST,
        open_role=f"Best guess: {target.roles.labels.get(guess)}",
        open_rank=f"Best match: {target.levels.rank(level)}",
    )


def _save(request: HttpRequest, campaign: Campaign, source: Template | NPC) -> HttpResponse:
    with showing_refusal(request):
        shown = unseal(campaign, source.key, request.POST.get("shown", ""))
        profile = campaign.rules.profile_type.model_validate(shown)
        npc = saving.to_roster(campaign, profile, source.portrait)
        messages.success(request, f"{npc.name} is on the roster.")
        return redirect(npc)
    return redirect(request.get_full_path())
