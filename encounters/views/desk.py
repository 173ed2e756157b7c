"""What only the GM does at a table, beside giving commands."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.live import publish_change
from encounters import approvals, undoing
from encounters.viewers import Viewer
from encounters.views.acting import at_the_table, tell, tell_outcome, undo_in_a_story
from rulebook.core import limits
from rulebook.core.refusals import Forbidden, Refusal
from rulebook.core.view.suggestions import suggestions


def _require_gm(viewer: Viewer) -> None:
    if not viewer.is_gm:
        raise Forbidden("Only the GM can do that.")


def _posted_key(request: HttpRequest, viewer: Viewer, field: str = "entry") -> str:
    _require_gm(viewer)
    key = request.POST.get(field, "")
    return key if key.isalnum() else ""


@at_the_table
def undo(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.is_gm:
        return undo_in_a_story(request, viewer)
    entry = undoing.undo(viewer.table, _posted_key(request, viewer), again="again" in request.POST)
    return tell(request, f"Undone: {entry}")


@at_the_table
def redo(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    entry = undoing.redo(viewer.table, _posted_key(request, viewer))
    return tell(request, f"Redone: {entry}")


@at_the_table
def star(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    starred = "star" in request.POST
    key = _posted_key(request, viewer, "star" if starred else "unstar")
    if not viewer.table.entries.filter(key=key).update(starred=starred):
        raise Refusal("That is not in the log.")
    publish_change(viewer.campaign.pk)
    return HttpResponse(status=204)


@at_the_table
def decide(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if "approve" in request.POST:
        entry = approvals.approve(viewer, _posted_key(request, viewer, "approve"))
        return tell_outcome(request, viewer, entry)
    approvals.decline(viewer, _posted_key(request, viewer, "decline"))
    return HttpResponse(status=204)


@at_the_table
def suggest(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Whom quick add might mean."""
    _require_gm(viewer)
    text = " ".join(request.POST.get("text", "")[: limits.NAME].replace("\0", "").split())
    context = {"offers": suggestions(viewer.sight(), text) if text else ()}
    return render(request, "encounters/table/suggestions.html", context)
