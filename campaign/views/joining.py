"""What a player sees on opening the campaign's link."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from campaign.access import linked_campaign
from campaign.forms.joining import LinkForm
from campaign.models import Character
from campaign.portraits import portrait_response
from campaign.seating import seats_held, sit

TV = "tv"


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = linked_campaign(token)
    seat = seats_held(request).filter(campaign=campaign).last()
    party = campaign.characters.kept().annotate(seat_count=Count("seats")).order_by("pk")
    characters = list(party.prefetch_related("portrait"))
    choices: dict[str, Character | None] = {TV: None} | {each.key: each for each in characters}
    chosen = request.POST.get("character", "")
    if chosen in choices:
        response = redirect(campaign.tracker_path)
        sit(request, response, campaign, choices[chosen])
        return response
    context = {"campaign": campaign, "characters": characters, "seat": seat, "is_gone": chosen}
    return render(request, "campaign/join.html", context)


@never_cache
def enter_link(request: HttpRequest) -> HttpResponse:
    """The way in from a Home Screen icon, which has no address bar and cookies of its own."""
    form = LinkForm(request.POST or None)
    if form.is_valid():
        return redirect(form.cleaned_data["link"])
    return render(request, "campaign/enter_link.html", {"form": form})


def portrait(request: HttpRequest, token: str, portrait_key: str) -> HttpResponse:
    """The link opens the characters' portraits, and nobody else's."""
    campaign = linked_campaign(token)
    shown = campaign.portraits.filter(pk__in=campaign.characters.kept().values("portrait"))
    return portrait_response(get_object_or_404(shown.defer(None), key=portrait_key))
