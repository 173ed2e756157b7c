"""The export page, and its downloads."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from npcs.exporting.formats import FORMATS, Exported
from npcs.importing.access import gm_destination, page_context
from npcs.importing.destinations import Destination, RosterDestination
from npcs.links.directory import CampaignDirectory


@never_cache
def export(request: HttpRequest, key: str = "") -> HttpResponse:
    destination = gm_destination(request, key)
    context = page_context(destination)
    if not (chosen := FORMATS.get(request.GET.get("as", ""))):
        context |= {"formats": FORMATS, "count": destination.rows().count()}
        return render(request, "npcs/importing/export.html", context)
    download = chosen.write(list(_everyone(destination)))
    name = slugify(f"{context['campaign'] or ''} {destination.word}", allow_unicode=True)
    disposition = content_disposition_header(True, f"{name}.{download.suffix}") or ""
    headers = {"Content-Disposition": disposition}
    return HttpResponse(download.content, download.content_type, headers=headers)


def _everyone(destination: Destination) -> Iterator[Exported]:
    if not isinstance(destination, RosterDestination):
        yield from (Exported(it.rules, it.profile) for it in destination.rows())
        return
    directory = CampaignDirectory(destination.campaign)
    for npc in destination.rows().prefetch_related("portrait", "groups"):
        groups = [it.name for it in npc.groups.all()]
        profile = npc.profile.reworded(directory.unbound)
        yield Exported(npc.rules, profile, groups, npc.lasting.get("fate", "active"))
