"""The players' characters."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign
from campaign.forms.characters import CharacterForm
from campaign.models import Character
from campaign.models.campaign import PARTY_IS_FULL


def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    form = _form(request, Character(campaign=campaign))
    if form.is_valid():
        messages.success(request, f"{form.save()} joins the party.")
        return redirect("campaign:characters", key)
    characters = campaign.characters.prefetch_related("portrait")
    party = characters.kept()
    # On a phone the form is below the party, so focus would scroll past them on every visit.
    is_adding = bool(messages.get_messages(request)) or not party
    form.fields["name"].widget.attrs["autofocus"] = is_adding or form.is_bound
    context = {"characters": party, "binned": characters.binned()}
    return render(
        request, "campaign/characters.html", {"campaign": campaign, "form": form, **context}
    )


def edit(request: HttpRequest, key: str, character_key: str) -> HttpResponse:
    """A form that was open when its character went to the bin must still save."""
    campaign = gm_campaign(request, key)
    characters = campaign.characters.all() if request.POST else campaign.characters.kept()
    character = get_object_or_404(characters, key=character_key)
    context = {"campaign": campaign, "character": character, "name": character.name}
    form = _form(request, character)
    if form.is_valid() and form.merge():
        messages.success(request, f"{form.saved} is saved.")
        return redirect("campaign:characters", key)
    return render(request, "campaign/character.html", {"form": form, **context})


def _form(request: HttpRequest, character: Character) -> CharacterForm:
    return CharacterForm(request.POST or None, request.FILES or None, instance=character)


@require_POST
def move_to_bin(request: HttpRequest, key: str, character_key: str) -> HttpResponse:
    character = get_object_or_404(gm_campaign(request, key).characters, key=character_key)
    character.bin()
    messages.success(request, f"{character} is in the bin.")
    return redirect("campaign:characters", key)


@require_POST
def restore(request: HttpRequest, key: str, character_key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    character = get_object_or_404(campaign.characters, key=character_key)
    if campaign.is_full:
        messages.error(request, PARTY_IS_FULL)
    else:
        character.restore()
        messages.success(request, f"{character} is back in the party.")
    return redirect("campaign:characters", key)
