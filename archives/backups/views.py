"""The owner's page of backups."""

import os
from datetime import UTC, datetime
from pathlib import Path

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from archives import sending
from archives.backups import automatic
from archives.backups.copying import USE_PG_DUMP, back_up, backups_folder, on_sqlite
from archives.data_folder import command_line
from archives.files import draft_folder
from campaign.access import signed_in_owner
from rulebook.core.refusals import Refusal

SQLITE = "application/vnd.sqlite3"
REASONS = {"daily": "Daily", "before": "Before an upgrade", "replaced": "Replaced by a restore"}


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    signed_in_owner(request)
    if not on_sqlite():
        return render(request, "archives/backups.html", {"advice": USE_PG_DUMP})
    kept = [_described(name, file.stat()) for name, file in _kept().items()]
    context = {
        "kept": kept,
        "folder": backups_folder(),
        "days": automatic.DAYS_KEPT,
        "restore": command_line("restore", "FILE"),
    }
    return render(request, "archives/backups.html", context)


@require_POST
def make(request: HttpRequest) -> HttpResponseBase:
    signed_in_owner(request)
    # An open file outlives its folder. Windows disagrees, and leaves it for the daily watch.
    with draft_folder(backups_folder()) as folder:
        file = folder / f"retinue-{timezone.localdate()}.sqlite3"
        try:
            back_up(file)
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return redirect("archives:backups")
        return sending.download(request, file.open("rb"), file.name, SQLITE)


@require_safe
def fetch(request: HttpRequest, name: str) -> HttpResponseBase:
    signed_in_owner(request)
    if not (file := _kept().get(name)):
        raise Http404
    return sending.download(request, file.open("rb"), f"retinue-{file.name}", SQLITE)


def _kept() -> dict[str, Path]:
    files = sorted(backups_folder().glob("*.sqlite3"), key=os.path.getmtime, reverse=True)
    return {file.stem: file for file in files}


def _described(name: str, facts: os.stat_result) -> dict[str, object]:
    return {
        "name": name,
        "reason": REASONS.get(name.partition("-")[0], name),
        "made_at": datetime.fromtimestamp(facts.st_mtime, UTC),
        "size": facts.st_size,
    }
