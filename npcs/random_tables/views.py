"""The pages of random tables. With a campaign's `key` they are its copies, or else the GM's own."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign, signed_in_gm
from campaign.forms.bins import EmptyBinForm
from campaign.pages import is_htmx, page_of, render_page_or_part, showing_refusal
from npcs.folding import search_words
from npcs.models import StoredRandomTable
from npcs.random_tables.forms import ImportForm, RandomTableForm
from npcs.random_tables.holders import Holder
from npcs.random_tables.reading import objects
from rulebook.core.random_tables.checking import faults, missing
from rulebook.core.random_tables.model import name_key
from rulebook.core.random_tables.shipped import shipped
from rulebook.core.refusals import Refusal
from rulebook.core.words import counted

PER_PAGE = 50


def _holder(request: HttpRequest, key: str) -> Holder:
    return Holder(signed_in_gm(request), gm_campaign(request, key) if key else None)


def _held(request: HttpRequest, key: str, table_key: str) -> tuple[Holder, StoredRandomTable]:
    """One in the bin too: old links lead there, and an open form must still save."""
    holder = _holder(request, key)
    return holder, get_object_or_404(holder.every, key=table_key)


def _frame(holder: Holder) -> dict[str, object]:
    base = "campaign/base.html" if holder.campaign else "base.html"
    return {"holder": holder, "campaign": holder.campaign, "base": base}


def index(request: HttpRequest, key: str = "") -> HttpResponse:
    holder, wanted = _holder(request, key), request.GET.get("q", "")
    here = holder.by_name()
    holding = holder.kept
    for word in search_words(wanted):
        holding = holding.filter(folded__contains=word)
    keys = set(holding.values_list("key", flat=True))
    page = page_of(request, [it for it in here.values() if it.key in keys], PER_PAGE)
    context = _frame(holder) | {
        "q": wanted,
        "page": page,
        "listed": [(it, missing(it.nested, here)) for it in page],
        "has_any": bool(here),
        "empty_bin": EmptyBinForm(),
        "binned": holder.every.exclude(deleted_at=None).only("key", "name").order_by("-deleted_at"),
        "ours": [it for it in shipped() if it.purpose],
    }
    return render_page_or_part(request, "npcs/random_tables/index.html", "results", context)


def add(request: HttpRequest, key: str = "") -> HttpResponse:
    """htmx asks for the preview as the paste or the files change."""
    holder = _holder(request, key)
    form = ImportForm(request.POST if request.method == "POST" else None, request.FILES, holder)
    if form.is_valid() and "save" in request.POST and not is_htmx(request):
        try:
            stored, replaced = form.save()
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            _tell_added(request, holder, stored, replaced)
            first = holder.url_of("random_table", stored[0].key)
            return redirect(first if len(stored) == 1 else holder.url)
    context = _frame(holder) | {"form": form, "reading": form.reading}
    return render_page_or_part(request, "npcs/random_tables/add.html", "preview", context)


def _tell_added(
    request: HttpRequest, holder: Holder, stored: list[StoredRandomTable], replaced: int
) -> None:
    what = f"“{stored[0]}” is" if len(stored) == 1 else f"{len(stored)} random tables are"
    binned = f" The bin has {counted(replaced, 'earlier version')}." if replaced else ""
    messages.success(request, f"{what} in {holder.word}.{binned}")


def edit(request: HttpRequest, table_key: str, key: str = "") -> HttpResponse:
    holder, stored = _held(request, key, table_key)
    form = RandomTableForm(request.POST or None, stored)
    if form.is_valid() and form.save_in(holder):
        messages.success(request, f"Saved “{stored}”.")
        return redirect(holder.url_of("random_table", stored.key))
    here, random_table = holder.by_name(), stored.random_table
    context = _frame(holder) | {
        "form": form,
        "stored": stored,
        "remarks": [*faults(random_table), *filter(None, [missing(stored.nested, here)])],
        "nested": [here[it] for it in map(name_key, stored.nested) if it in here],
        "drawn": [it for at, it in enumerate(random_table.rows) if at in {*stored.drawn}],
    }
    return render(request, "npcs/random_tables/edit.html", context)


def export(request: HttpRequest, table_key: str, key: str = "") -> HttpResponse:
    """With those that it nests."""
    holder, stored = _held(request, key, table_key)
    random_tables = holder.with_nested([stored.key], but=()) or [stored.random_table]
    name = f"{slugify(stored.name, allow_unicode=True) or 'random-table'}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(objects.write(random_tables), "application/json", headers=headers)


def from_library(request: HttpRequest, key: str) -> HttpResponse:
    holder = _holder(request, key)
    library = Holder(holder.gm)
    if request.method == "POST" and _copy(request, request.POST.getlist("chosen"), library, holder):
        return redirect(holder.url)
    here, ticked = holder.by_name(), set(request.POST.getlist("chosen"))
    own = [(it, name in here, it.key in ticked) for name, it in library.by_name().items()]
    return render(request, "npcs/random_tables/from_library.html", _frame(holder) | {"own": own})


@require_POST
def to_library(request: HttpRequest, table_key: str, key: str) -> HttpResponse:
    holder, stored = _held(request, key, table_key)
    _copy(request, [stored.key], holder, Holder(holder.gm))
    return redirect(holder.url_of("random_table", stored.key))


def _copy(request: HttpRequest, keys: list[str], source: Holder, target: Holder) -> bool:
    with showing_refusal(request):
        if not (random_tables := source.with_nested(set(keys), but=target.by_name())):
            raise Refusal("Choose at least one random table that is not in the bin.")
        _tell_added(request, target, *target.add(random_tables))
        return True
    return False


@require_POST
def move_to_bin(request: HttpRequest, table_key: str, key: str = "") -> HttpResponse:
    holder, stored = _held(request, key, table_key)
    stored.bin()
    messages.success(request, f"“{stored}” is in the bin.")
    return redirect(holder.url)


@require_POST
def restore(request: HttpRequest, table_key: str, key: str = "") -> HttpResponse:
    holder, stored = _held(request, key, table_key)
    with showing_refusal(request):
        holder.restore(stored)
        messages.success(request, f"“{stored}” is back.")
    return redirect(holder.url)


@require_POST
def empty_bin(request: HttpRequest, key: str = "") -> HttpResponse:
    holder = _holder(request, key)
    EmptyBinForm(request.POST).shown(holder.every).delete()
    return redirect(holder.url)
