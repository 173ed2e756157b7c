"""One NPC: their page, editing them, their status, and the bin."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from campaign.access import signed_in_gm
from campaign.pages import is_htmx, refused
from npcs import status
from npcs.access import gm_npc
from npcs.forms.npc import NPCForm
from npcs.forms.status import StatusForm
from npcs.generating.saving import to_bestiary
from npcs.links.directory import CampaignDirectory
from npcs.models.template import WITHHELD
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import FATES

LATEST_MEMORIES = 10


def show(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    context = {"campaign": npc.campaign, "npc": npc, "figure": npc.figure, "fates": FATES}
    context["memories"] = Paginator(npc.memories.all(), LATEST_MEMORIES).page(1)
    return render(request, "npcs/npc.html", context)


def edit(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    context = {"campaign": npc.campaign, "npc": npc, "name": npc.name}
    form = NPCForm(request.POST or None, request.FILES or None, instance=npc)
    if form.is_valid() and form.merge():
        messages.success(request, f"{form.saved} is saved.")
        return redirect(npc)
    return render(request, "npcs/edit.html", {"form": form, **context})


@require_POST
def change_status(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    form = StatusForm(request.POST)
    try:
        if form.is_valid():
            form.apply(npc)
    except Refusal as refusal:
        return refused(request, refusal, back_to=npc.get_absolute_url())
    if is_htmx(request):
        return render(request, "npcs/row.html", {"campaign": npc.campaign, "npc": npc})
    return redirect(npc)


@require_POST
def forget_attitude(request: HttpRequest, key: str, npc_key: str, other_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    status.forget_attitude(npc, other_key)
    messages.success(request, "The reaction is removed.")
    return redirect(npc)


@require_POST
def save_as_template(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    profile = npc.profile.reworded(CampaignDirectory(npc.campaign).in_words)
    profile = profile.model_copy(update=WITHHELD | {"attitude": "neutral"})
    template = to_bestiary(npc.campaign, signed_in_gm(request), profile, npc.portrait)
    saved = '{} is in <a href="{}">your bestiary</a>, without secret, private notes or alias.'
    messages.success(request, format_html(saved, npc, template.get_absolute_url()))
    return redirect(npc)


@require_POST
def move_to_bin(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    npc.bin()
    return redirect(npc)


@require_POST
def restore(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    try:
        status.restore(npc)
    except Refusal as refusal:
        return refused(request, refusal, back_to=npc.get_absolute_url())
    messages.success(request, f"{npc} is back on the roster.")
    return redirect(npc)
