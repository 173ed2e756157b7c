"""An NPC's history: where they appeared, what links to them, and what became of them."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from archives.chronicle.appearances import appearances
from archives.chronicle.backlinks import backlinks
from archives.chronicle.chapters import load_chapters, tally_chapters
from archives.chronicle.fates import decide_fate
from archives.chronicle.history import History
from archives.chronicle.mentions import Mentions
from archives.views.readers import show
from campaign.access import gm_campaign
from campaign.pages import page_of, render_page_or_part, showing_refusal
from npcs.access import gm_npc
from npcs.links.directory import CampaignDirectory
from rulebook.core.state.figure import FATES

APPEARANCES_A_PAGE = 10


@require_safe
def npc_history(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    history = History(npc.campaign, for_gm=True)
    mentions = Mentions(history, npc)
    entries = mentions.entries()
    newest_first = tally_chapters(entries)[::-1]
    page = page_of(request, newest_first, APPEARANCES_A_PAGE)
    found = appearances(mentions, entries, load_chapters(history, list(page)))
    context = {"npc": npc, "page": page, "appearances": found}
    return show(request, history, "appearances.html", "appearances", **context)


@require_POST
def change_fate(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    npc = gm_npc(request, key, npc_key)
    if (fate := request.POST.get("fate")) in FATES:
        with showing_refusal(request):
            decide_fate(npc, fate)
    else:
        messages.error(request, "That is not one of the fates.")
    return redirect(npc)


@require_safe
def linked_from(request: HttpRequest, key: str, target_key: str) -> HttpResponse:
    """A part of the page of whatever has that key."""
    campaign = gm_campaign(request, key)
    if not CampaignDirectory(campaign).find([target_key]):
        raise Http404
    context = {"campaign": campaign, "backlinks": backlinks(campaign, target_key)}
    return render_page_or_part(request, "archives/backlinks.html", "list", context)
