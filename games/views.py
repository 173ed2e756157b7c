"""A GM's games, and a campaign's copy of one."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign, signed_in_gm
from campaign.models import Campaign, OwnGame, User
from campaign.pages import showing_refusal
from campaign.systems import own_game
from games.forms import FileForm, GameForm
from games.holders import Holder, InCampaign, InLibrary, add_game, game_of, require_room
from games.preview import preview as preview_of
from rulebook.core.refusals import Refusal
from rulebook.games import files
from rulebook.games.definition import Game, SheetField, SheetTrack
from rulebook.games.shipped import GAMES
from rulebook.registry import SYSTEMS

BLANK = Game(
    name="My game",
    tracks=[SheetTrack(id="hp", label="HP", also=["Hit Points"], health=True)],
    fields=[SheetField(id="traits", label="Traits", kind="entries")],
)


def _own(request: HttpRequest, key: str) -> OwnGame:
    return get_object_or_404(signed_in_gm(request).games, key=key)


def _in_campaign(request: HttpRequest, key: str) -> InCampaign:
    campaign = gm_campaign(request, key)
    if not game_of(campaign.rules):
        raise Http404
    return InCampaign(campaign)


def _original(gm: User, key: str) -> Game | None:
    """One of ours, or of this GM's own."""
    own = own_game(gm, key)
    return game_of(own.rules if own else SYSTEMS.get(key))


def index(request: HttpRequest) -> HttpResponse:
    gm = signed_in_gm(request)
    form = FileForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        try:
            row = add_game(gm, form.game)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"{row} is among your games.")
            return redirect(row)
    context = {"games": gm.games.kept(), "binned": gm.games.binned(), "ours": GAMES, "form": form}
    return render(request, "games/index.html", context)


def new(request: HttpRequest) -> HttpResponse:
    """From a blank, or as a copy of `?from=` a game or `?campaign=` a campaign's."""
    gm, source = signed_in_gm(request), None
    if key := request.GET.get("campaign", ""):
        source = _in_campaign(request, slugify(key)).game
    elif (key := request.GET.get("from", "")) and not (source := _original(gm, key)):
        raise Http404
    game = source.model_copy(update={"name": f"{source.name[:190]} (copy)"}) if source else BLANK
    return _edit(request, InLibrary(OwnGame(owner=gm, definition=game.stored())), is_saved=False)


def edit(request: HttpRequest, game_key: str) -> HttpResponse:
    row = _own(request, game_key)
    return _edit(request, InLibrary(row), row=row)


def edit_campaigns(request: HttpRequest, key: str) -> HttpResponse:
    holder = _in_campaign(request, key)
    campaign = holder.campaign
    original = _original(signed_in_gm(request), campaign.system)
    differs = original and _parts_in_use(original) != _parts_in_use(holder.game)
    return _edit(request, holder, campaign=campaign, can_update=differs)


def _parts_in_use(game: Game) -> object:
    return game.model_dump(exclude={"fields", "tracks"}), game.parts


def _edit(
    request: HttpRequest,
    holder: Holder,
    *,
    is_saved: bool = True,
    campaign: Campaign | None = None,
    **context: object,
) -> HttpResponse:
    game = holder.game
    form = GameForm(request.POST or None, game, is_saved=is_saved)
    if form.is_valid() and form.save_in(holder):
        messages.success(request, f"Saved {holder.game.name}.")
        return redirect(holder.url)
    sample = request.POST.get("sample", "")
    context |= {"form": form, "game": game, "sample": sample, "preview": preview_of(game, sample)}
    context |= {"campaign": campaign, "base": "campaign/base.html" if campaign else "base.html"}
    return render(request, "games/editor.html", context)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """It reads and stores nothing but what was typed."""
    signed_in_gm(request)
    typed = request.POST.copy()
    typed.pop("bring_back", None)
    form = GameForm(typed, BLANK)
    shown = preview_of(form.validated, typed.get("sample", "")) if form.is_valid() else None
    return render(request, "games/editor.html#preview", {"preview": shown, "form": form})


def export(request: HttpRequest, game_key: str) -> HttpResponse:
    return _download(InLibrary(_own(request, game_key)).game)


def export_campaigns(request: HttpRequest, key: str) -> HttpResponse:
    return _download(_in_campaign(request, key).game)


def _download(game: Game) -> HttpResponse:
    name = f"{slugify(game.name, allow_unicode=True) or 'game'}.yaml"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(files.write(game), "application/yaml; charset=utf-8", headers=headers)


@require_POST
def update_campaigns(request: HttpRequest, key: str) -> HttpResponse:
    holder = _in_campaign(request, key)
    if not (original := _original(signed_in_gm(request), holder.campaign.system)):
        raise Http404
    with showing_refusal(request), transaction.atomic():
        holder.lock()
        holder.change_to(original)
        messages.success(request, f"This campaign’s {original.name} is up to date.")
    return redirect(holder.url)


@require_POST
def move_to_bin(request: HttpRequest, game_key: str) -> HttpResponse:
    row = _own(request, game_key)
    row.bin()
    messages.success(request, f"{row} is in the bin. Campaigns keep their own copies.")
    return redirect("games:index")


@require_POST
def restore(request: HttpRequest, game_key: str) -> HttpResponse:
    row = _own(request, game_key)
    with showing_refusal(request):
        require_room(row.owner)
        row.restore()
    return redirect("games:index")
