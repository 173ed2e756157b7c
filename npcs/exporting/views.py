"""The export page, and its downloads."""

from django.db.models import Sum
from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from campaign.workbook_size import MOST_BYTES
from npcs.exporting.formats import FORMATS, unlike_when_read_back
from npcs.exporting.gathering import everyone, web_of
from npcs.importing.access import gm_destination, page_context
from npcs.importing.destinations import Destination


@never_cache
def export(request: HttpRequest, key: str = "") -> HttpResponse:
    destination = gm_destination(request, key)
    context = page_context(destination)
    if "check" in request.GET:
        unlike = unlike_when_read_back(everyone(destination, with_pictures=False))
        return render(request, "npcs/importing/export.html#unlike", {"unlike": unlike})
    if not (chosen := FORMATS.get(request.GET.get("as", ""))):
        context |= {"formats": FORMATS, "count": destination.rows().count()}
        context["is_too_large"] = _is_too_large(destination)
        return render(request, "npcs/importing/export.html", context)
    npcs = everyone(destination, with_pictures=chosen is FORMATS["json"])
    download = chosen.write(npcs, web_of(destination))
    name = slugify(f"{context['campaign'] or ''} {destination.word}", allow_unicode=True)
    disposition = content_disposition_header(True, f"{name}.{download.suffix}") or ""
    headers = {"Content-Disposition": disposition}
    return HttpResponse(download.content, download.content_type, headers=headers)


def _is_too_large(destination: Destination) -> bool:
    """Whether its portraits alone, in Base64, are more than one import takes."""
    pictures = destination.rows().aggregate(size=Sum(Length("portrait__data")))["size"]
    return bool(pictures and pictures * 4 / 3 > MOST_BYTES)
