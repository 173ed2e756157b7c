"""The "New NPC" page: roll a whole person, reroll any part, save, and meet the next."""

from collections.abc import Callable

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from campaign.access import gm_campaign, signed_in_gm
from campaign.models import Campaign
from campaign.pages import render_page_or_part
from npcs.generating import saving
from npcs.generating.draft import PARTS, WORDS, NpcDraft
from npcs.generating.forms import CastingForm, WordsForm
from npcs.models import NPC, Template
from rulebook.core.dice import Dice
from rulebook.core.people.decks import Hand
from rulebook.core.refusals import Refusal

PLACES = {"roster": "on the roster", "bestiary": "in your bestiary"}


type Bring = Callable[[NPC], None]


def new_npc(request: HttpRequest, key: str, bring: Bring | None = None) -> HttpResponse:
    """At the address that "Put on the table" posts to, `bring` does that."""
    campaign = gm_campaign(request, key)
    data = request.POST or request.GET
    asked = CastingForm(campaign.rules, data, open_role="Anyone", open_rank="Any")
    if request.method != "POST":
        return _page(request, asked, _fresh(request, campaign, asked))
    typed = {part: data.get(part, "") for part in WORDS}
    try:
        draft = NpcDraft.resume(campaign, data.get("shown", ""), typed)
    except Refusal as refusal:
        draft = _fresh(request, campaign, asked)
        draft.words = typed
        return _page(request, asked, draft, refusal=refusal)
    if data.get("save") in PLACES:
        return _save(request, asked, draft)
    if bring and data.get("save") == "table":
        return _save(request, asked, draft, bring)
    part, kept = data.get("reroll", ""), data.getlist("keep")
    # A change of tier or role names no part, and means the sheet.
    unless_kept = {"all": PARTS, "": frozenset({"sheet"})}
    parts = unless_kept[part].difference(kept) if part in unless_kept else PARTS & {part}
    draft.reroll(parts, kept, asked)
    return _page(request, asked, draft)


def _fresh(request: HttpRequest, campaign: Campaign, asked: CastingForm) -> NpcDraft:
    """After a save, the deal goes on from where it was, so the next NPC is unlike the last."""
    hand = Hand(*request.session.pop("next_hand", [Dice().key()]))
    return NpcDraft.deal(campaign, asked, hand)


def _save(
    request: HttpRequest, asked: CastingForm, draft: NpcDraft, bring: Bring | None = None
) -> HttpResponse:
    words, campaign, place = WordsForm(draft.words), draft.campaign, request.POST["save"]
    if not words.is_valid():
        return _page(request, asked, draft, words)
    try:
        if bring:
            with transaction.atomic():
                bring(saving.to_roster(campaign, draft.profile(words)))
            return redirect(campaign)
        saved: NPC | Template = (
            saving.to_roster(campaign, draft.profile(words))
            if place == "roster"
            else saving.to_bestiary(campaign, signed_in_gm(request), draft.profile(words))
        )
    except Refusal as refusal:
        return _page(request, asked, draft, words, refusal)
    link = format_html('<a href="{}">{}</a>', saved.get_absolute_url(), saved.name)
    messages.success(request, format_html("{} is {}. Here is another.", link, PLACES[place]))
    request.session["next_hand"] = [draft.hand.seed, draft.hand.next.number]
    query = {name: asked.chosen(name) for name in asked.fields if asked.chosen(name)}
    return redirect(reverse("npcs:generate", args=[campaign.key], query=query))


def _page(
    request: HttpRequest,
    asked: CastingForm,
    draft: NpcDraft,
    words: WordsForm | None = None,
    refusal: Refusal | None = None,
) -> HttpResponse:
    context = {
        "campaign": draft.campaign,
        "asked": asked,
        "words": words or WordsForm(initial=draft.words),
        "kept": request.POST.getlist("keep"),
        "is_as_asked": asked.allows(draft.casting),
        "rolled": draft.numbers,
        "shown": draft.sealed,
        "refusal": refusal,
    }
    return render_page_or_part(request, "npcs/generating/new_npc.html", "form", context)
