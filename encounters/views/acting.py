"""Acting at a table: submitting a command, being asked for its details, and opening a menu."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaign.live import publish_change, turns
from encounters import approvals, moves, prompting, rulings, throttle, undoing
from encounters.models import Entry
from encounters.parsing import parse_request
from encounters.viewers import TableAccess, Viewer
from npcs.acquaintances import alias_handle
from rulebook.core.refusals import AgainstTheRules, Forbidden, Refusal
from rulebook.core.view.board import story
from rulebook.core.view.menus import menu as figure_menu

type View = Callable[..., HttpResponse]


def tell(request: HttpRequest, news: str) -> HttpResponse:
    return render(request, "encounters/table/notice.html", {"news": news})


def tell_outcome(
    request: HttpRequest, viewer: Viewer, entry: Entry, news: str = ""
) -> HttpResponse:
    context = {"news": news, "lines": entry.lines(for_gm=viewer.is_gm)}
    return render(request, "encounters/table/notice.html", context)


def refused(request: HttpRequest, reason: object, status: int, **more: Any) -> HttpResponse:
    return render(
        request, "encounters/table/notice.html", {"reason": reason, **more}, status=status
    )


def at_the_table(view: Callable[[HttpRequest, Viewer], HttpResponse]) -> View:
    """A POST through the URL's access function, whose refusal is shown to its sender."""

    @require_POST
    @wraps(view)
    def guarded(request: HttpRequest, access: TableAccess, **where: str) -> HttpResponse:
        viewer = access(request, **where)
        if viewer.seat_key and not throttle.may_command(viewer.seat_key):
            return refused(
                request, f"That is over {throttle.COMMANDS_A_SECOND} taps a second.", 429
            )
        try:
            return view(request, viewer)
        except Refusal as refusal:
            return refused(request, refusal, 403 if isinstance(refusal, Forbidden) else 422)

    return guarded


@at_the_table
def submit(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    command_request = parse_request(viewer, request.POST)
    if approvals.must_wait(viewer, command_request.command):
        approvals.propose(viewer, command_request)
        return tell(request, "Sent to the GM.")
    try:
        receipt = moves.submit(viewer.place, viewer.actor, command_request, viewer.library)
    except AgainstTheRules as rule:
        return refused(
            request, rule, 409, overrule=viewer.is_gm and command_request.command.encoded()
        )
    turns.let_the_boards_pass()
    news = "That had already been counted." if receipt.repeated else ""
    return tell_outcome(request, viewer, receipt.entry, news)


def undo_in_a_story(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Players who run the table may undo, unless their moves need approving."""
    if viewer.campaign.asks_approval or not story(viewer.sight()):
        raise Forbidden("Only the GM can do that.")
    key = request.POST.get("entry", "")
    entry = undoing.undo_for_players(viewer.table, key if key.isalnum() else "")
    return tell(request, f"Undone: {entry.lines(for_gm=False)[0]}")


@at_the_table
def open_prompt(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sight = viewer.sight()
    draw = prompting.refreshed if "_live" in request.POST else prompting.opened
    prompt, broken = draw(viewer, sight, request.POST)
    topic = rulings.topics().get(prompt.rulings)
    context = {"prompt": prompt, "topic": topic, "scene": sight.scene.key, "broken": broken}
    return render(request, "encounters/table/prompt.html", context)


@at_the_table
def menu(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sight = viewer.sight()
    figure = sight.figure(request.POST.get("_command", ""))
    context: dict[str, object] = {"menu": figure_menu(sight, figure.key), "scene": sight.scene.key}
    if viewer.is_gm:
        context |= {"campaign": viewer.campaign, "is_fight": sight.scene.is_fight}
        return render(request, "encounters/table/figure_panel.html", context)
    if figure.kind == "npc" and figure.lasting.met:
        handle = alias_handle(figure.ref, figure.guise) if figure.masked else figure.ref
        context["page"] = reverse("archives:players:page", args=[viewer.campaign.key, handle])
    return render(request, "encounters/table/menu.html", context)


@at_the_table
def pause(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Ask the whole table to stop for a moment, or to play on. Nothing records who did."""
    if not (viewer.is_gm or viewer.actor.character):
        raise Forbidden("This screen only watches.")
    with transaction.atomic():
        table = moves.lock(viewer.place)  # Or a move under way would write the old value back.
        table.pause_asked = "play_on" not in request.POST
        table.save(update_fields=["pause_asked"])
        publish_change(viewer.campaign.pk)
    return HttpResponse(status=204)
