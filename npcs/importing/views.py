"""The import page, its preview, and taking an import back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaign.pages import is_htmx, render_page_or_part
from npcs.importing import imports, storing
from npcs.importing.access import gm_destination, page_context
from npcs.importing.destinations import Destination
from npcs.importing.forms import ImportForm
from npcs.importing.preview import Preview
from npcs.importing.wording import tally
from npcs.models import Import
from rulebook.core.refusals import Refusal

RECENT = 20


def start(request: HttpRequest, key: str = "") -> HttpResponse:
    destination = gm_destination(request, key)
    data = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ImportForm(*data, destination=destination)
    if pending := form.begin():
        return redirect(destination.url("import_preview", pending.key))
    recent = [
        (it, destination.url("take_back" if it.stored_at else "import_preview", it.key))
        for it in destination.imports()[:RECENT]
    ]
    context = page_context(destination) | {"form": form, "recent": recent}
    return render(request, "npcs/importing/start.html", context)


def preview(request: HttpRequest, import_key: str, key: str = "") -> HttpResponse:
    destination = gm_destination(request, key)
    pending = destination.imports().defer(None).defer("sources").filter(key=import_key).first()
    if pending is None or pending.stored_at:
        return _already_ended(request, destination, pending)
    if "discard" in request.POST:
        pending.delete()
        return redirect(destination.url("import"))
    refused = ""
    try:
        imports.choose(pending, destination, request.POST.dict())
        if "store" in request.POST:
            return _store(request, pending, destination)
    except Refusal as refusal:
        refused = str(refusal)
    page = request.POST.get("turn") or request.POST.get("page")
    shown = Preview(imports.plan_of(pending, destination), page)
    context = page_context(destination) | {"preview": shown, "refused": refused}
    return render_page_or_part(request, "npcs/importing/preview.html", "preview", context)


def _already_ended(
    request: HttpRequest, destination: Destination, done: Import | None
) -> HttpResponse:
    """A second click on the button, or a tab that was left open."""
    over = "That import has been stored." if done else "That preview is gone. Bring it in again."
    messages.info(request, over)
    url = destination.url("" if done else "import")
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def _store(request: HttpRequest, pending: Import, destination: Destination) -> HttpResponse:
    plan = storing.store(pending, destination, request.POST["store"])
    said = 'Imported: {} <a href="{}#recent">Take it back</a>'
    messages.success(
        request, format_html(said, tally(plan, is_done=True), destination.url("import"))
    )
    return redirect(destination.url())


@require_POST
def take_back(request: HttpRequest, import_key: str, key: str = "") -> HttpResponse:
    destination = gm_destination(request, key)
    try:
        taken = storing.take_back(destination.imports().get(key=import_key), destination)
    except Import.DoesNotExist, Refusal:
        messages.info(request, "That import has been taken back already.")
    else:
        counts = {
            "moved to the bin" if destination.home else "deleted": taken.removed,
            "put back as before": taken.restored,
            "left alone, since you have edited them": taken.left,
        }
        said = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
        messages.success(request, f"Took back the import: {said or 'nobody was left of it'}.")
    return redirect(destination.url("import"))
