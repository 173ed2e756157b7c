"""The editor's live preview. It reads and stores nothing but what was typed."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign, signed_in_gm
from campaign.models import OwnGame
from campaign.systems import own_game
from npcs.models import Template
from npcs.sheets.editor import ProfileForm
from rulebook.registry import SYSTEMS


class DraftForm(ProfileForm[Template]):
    class Meta(ProfileForm.Meta):
        model = Template


@require_POST
def preview(request: HttpRequest, system: str) -> HttpResponse:
    game = own_game(signed_in_gm(request), system)
    if key := request.GET.get("campaign"):
        copy = gm_campaign(request, slugify(key), even_archived=True).game
        game = OwnGame(key=system, definition=copy) if copy else None
    if not (game or system in SYSTEMS):
        raise Http404
    form = DraftForm(request.POST, instance=Template(system=system, game=game))
    return render(request, "npcs/editor.html#preview", {"review": form.review})
