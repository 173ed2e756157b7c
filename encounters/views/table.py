"""Looking at a table. `access` is the access function of whichever URL led here."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaign.access import gm_campaign
from campaign.portraits import portrait_response
from encounters import streams, throttle
from encounters.boards import BoardRenderer
from encounters.models import Table
from encounters.viewers import TV, TableAccess, gm_encounter, previewing_as_player, recheck_access
from rulebook.core.view.desk import rare_tools
from rulebook.core.view.player_cards import portraits


@require_safe
@never_cache
def page(request: HttpRequest, access: TableAccess, **where: str) -> HttpResponse:
    viewer = access(request, **where)
    board = BoardRenderer(viewer.table.pk).render(viewer.actor, viewer.seat_key)
    context: dict[str, object] = {"board": board}
    if viewer.is_gm:
        context |= {"campaign": viewer.campaign, "table": viewer.table}
        context["rare_tools"] = rare_tools(in_prep=viewer.table.kind == Table.Kind.PREP)
        return render(request, "encounters/table/screen.html", context)
    context |= {"name": viewer.campaign.name, "key": viewer.campaign.key}
    context["seat_key"] = viewer.seat_key
    context["is_tv"] = not viewer.actor.character
    if access is previewing_as_player:
        context["characters"] = viewer.campaign.characters.kept().values("key", "name")
    return render(request, "encounters/table/tracker.html", context)


def prep_page(
    request: HttpRequest, access: TableAccess, key: str, encounter_key: str
) -> HttpResponse:
    """Once an encounter has been played, its address leads to the table or to its sheet."""
    match gm_encounter(request, key, encounter_key).state:
        case "prep":
            return page(request, access, key=key, encounter_key=encounter_key)
        case "running":
            return redirect("encounters:screen", key)
        case _:
            return redirect("encounters:sheet", key, encounter_key)


@require_safe
def view_as_player(request: HttpRequest, key: str) -> HttpResponse:
    first = gm_campaign(request, key).characters.kept().first()
    return redirect("encounters:player_preview", key, first.key if first else TV)


@require_safe
def stream(request: HttpRequest, access: TableAccess, **where: str) -> HttpResponseBase:
    viewer = access(request, **where)
    if viewer.seat_key and not throttle.may_stream(viewer.seat_key):
        reason = f"This seat already has {throttle.OPEN_STREAMS} pages open. Close one."
        return HttpResponse(reason, "text/plain", status=429)
    shown = request.GET.get("shown", "")
    return StreamingHttpResponse(
        streams.follow(viewer, partial(recheck_access, request, access, where, viewer), shown),
        content_type="text/event-stream",
        headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"},
    )


@require_safe
def portrait(
    request: HttpRequest, access: TableAccess, portrait_key: str, **where: str
) -> HttpResponse:
    viewer = access(request, **where)
    if not viewer.is_gm and portrait_key not in portraits(viewer.sight()):
        raise Http404
    return portrait_response(get_object_or_404(viewer.campaign.portraits, key=portrait_key))
