"""Rolling a sheet for a roster NPC who was made from a bare name."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.pages import is_htmx, render_page_or_part, showing_refusal
from npcs.access import gm_npc
from npcs.generating import saving
from npcs.generating.forms import CastingForm
from npcs.generating.previews import seal, unseal
from npcs.models import NPC
from rulebook.core.dice import Dice
from rulebook.core.people.casting import Casting
from rulebook.core.people.role_matching import guess_role
from rulebook.core.state.profile import Profile


def new_sheet(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    if "save" in request.POST:
        return _save(request, npc)
    if npc.sheet is not None and not is_htmx(request):
        messages.info(request, f"{npc.name} has a sheet already.")
        return redirect(npc)
    as_now = f"As now: {npc.get_tier_display()}, {npc.rules.levels.name} {npc.level}"
    asked = CastingForm(npc.rules, request.POST, open_role="Best guess", open_rank=as_now)
    rolled = _rolled(npc, asked)
    shown = seal(npc.campaign, npc.key, rolled.model_dump(include={"tier", "level", "sheet"}))
    context = {"campaign": npc.campaign, "npc": npc, "asked": asked, "new": rolled, "shown": shown}
    return render_page_or_part(request, "npcs/generating/new_sheet.html", "form", context)


def _rolled(npc: NPC, asked: CastingForm) -> Profile:
    system, profile, dice = npc.rules, npc.profile, Dice()
    casting = Casting(profile.tier, system.levels.nearest(profile.tier, profile.level), "")
    if asked.chosen("rank"):
        casting = asked.cast(dice)
    profile.tier, profile.level = casting.tier, casting.level
    role = asked.chosen_role() or guess_role(profile, system, system)
    sheet = system.generate(profile.level, role, dice)
    profile.sheet = system.roles.with_calling(sheet, profile.calling)
    return profile


def _save(request: HttpRequest, npc: NPC) -> HttpResponse:
    with showing_refusal(request):
        shown = unseal(npc.campaign, npc.key, request.POST.get("shown", ""))
        saving.give_sheet(npc, npc.rules.profile_type(name=npc.name, **shown))
        messages.success(request, f"{npc.name} has a sheet.")
        return redirect(npc)
    return redirect(npc if npc.sheet is not None else request.path)
