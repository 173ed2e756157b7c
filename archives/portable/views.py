"""The pages that export a campaign and import one."""

import json
import logging
import tempfile
from collections.abc import Generator
from contextlib import ExitStack, closing
from typing import Any

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from archives import sending
from archives.portable.checking import check
from archives.portable.exporting import export
from archives.portable.forms import ArchiveForm
from archives.portable.importing import import_campaign
from archives.portable.progress import Work, finish
from archives.portable.reading import Archive
from campaign.access import gm_campaign, signed_in_gm
from campaign.models import User
from rulebook.core import limits
from rulebook.core.refusals import Refusal

PLAIN, PROGRESS = "text/plain; charset=utf-8", "application/x-ndjson"
NOT_STORED = "The server could not store it. Its disk may be full, or its database down."

type Context = dict[str, Any]

logger = logging.getLogger(__name__)


@require_safe
def export_page(request: HttpRequest, key: str) -> HttpResponse:
    return render(request, "archives/export.html", {"campaign": gm_campaign(request, key)})


@require_safe
def download(request: HttpRequest, key: str) -> HttpResponseBase:
    """Packed before it is sent, so that a slow download holds no transaction open."""
    campaign = gm_campaign(request, key)
    name = f"{slugify(campaign.name)[:60] or 'campaign'}-{timezone.localdate()}.zip"
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        try:
            finish(export(campaign, file))
        except Refusal as refusal:
            return HttpResponse(str(refusal), PLAIN, status=422)
        except OSError:
            logger.exception("An export failed.")
            return HttpResponse(NOT_STORED, PLAIN, status=507)
        on_failure.pop_all()
    return sending.download(request, file, name)


def import_page(request: HttpRequest) -> HttpResponseBase:
    """The page sends the file to look inside, and again to import it: the server keeps nothing."""
    gm = signed_in_gm(request)
    if request.method != "POST":
        return render(request, "archives/import.html", {"form": ArchiveForm()})
    work = _look_or_import(ArchiveForm(request.POST, request.FILES), gm)
    if request.headers.get("Accept") == PROGRESS:
        return sending.stream(request, _reports(work), PROGRESS)
    outcome = finish(work)
    if "imported" in outcome:
        return redirect(outcome["imported"])
    return render(request, "archives/import.html", outcome | {"form": ArchiveForm()})


def _look_or_import(form: ArchiveForm, gm: User) -> Work[Context]:
    if not form.is_valid():
        return {"fault": next(iter(form.errors.values()))[0]}
    try:
        archive = Archive(form.cleaned_data["archive"].file)
        if form.cleaned_data["confirmed"]:
            name = form.cleaned_data["name"]
            return {"imported": (yield from import_campaign(archive, gm, name))}
        yield from check(archive)
    except Refusal as refusal:
        return {"fault": str(refusal)}
    except DatabaseError, OSError:
        logger.exception("An import failed.")
        return {"fault": NOT_STORED}
    name = archive.manifest.campaign.name
    taken = gm.campaigns.kept().filter(name=name).exists()
    suggested = f"{name[: limits.NAME - 11]} (imported)" if taken else name
    return {"archive": archive, "name_is_taken": taken, "name": suggested}


def _reports(work: Work[Context]) -> Generator[bytes]:
    """A line of JSON for each step, and a last one with the outcome."""
    with closing(work):
        try:
            while True:
                yield _line(vars(next(work)))
        except StopIteration as end:
            outcome: Context = end.value
    if "imported" in outcome:
        yield _line({"go": outcome["imported"].get_absolute_url()})
    else:
        yield _line({"html": render_to_string("archives/import.html#outcome", outcome)})


def _line(report: Context) -> bytes:
    return json.dumps(report).encode() + b"\n"
