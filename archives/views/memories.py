"""Someone's memories, away from the table: adding, correcting, ticking off and striking out."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.locking import lock_campaign
from campaign.pages import page_of, showing_refusal, way_back
from npcs.access import gm_npc
from npcs.forms.memories import MemoryForm, require_room
from npcs.models import NPC, Memory
from rulebook.core.refusals import Refusal

PER_PAGE = 50


def _gm_memory(request: HttpRequest, key: str, npc_key: str, memory_key: str) -> Memory:
    """One that is struck out too, since a form that was open must still save."""
    npc = gm_npc(request, key, npc_key)
    return get_object_or_404(Memory.with_binned, npc=npc, key=memory_key)


def _to_dossier(npc: NPC) -> HttpResponse:
    return redirect(f"{npc.get_absolute_url()}#memories")


def index(request: HttpRequest, key: str, npc_key: str) -> HttpResponse:
    """Posting to it adds one. Unless it says otherwise, that is of the latest game night."""
    npc = gm_npc(request, key, npc_key)
    new = Memory(campaign=npc.campaign, npc=npc, night=npc.campaign.nights.public().count())
    posted = request.POST and {"memory-night": new.night} | request.POST.dict()
    form = MemoryForm(posted or None, instance=new)
    if form.is_valid():
        try:
            form.add()
            return _to_dossier(npc)
        except Refusal as refusal:
            form.add_error("text", str(refusal))
    page = page_of(request, npc.memories.all(), PER_PAGE)
    context = {"campaign": npc.campaign, "npc": npc, "form": form, "page": page}
    return render(request, "archives/memories.html", context)


def edit(request: HttpRequest, key: str, npc_key: str, memory_key: str) -> HttpResponse:
    memory = _gm_memory(request, key, npc_key, memory_key)
    form = MemoryForm(request.POST or None, instance=memory)
    if form.is_valid() and form.merge():
        if not memory.deleted_at:
            return _to_dossier(memory.npc)
        messages.success(request, "The memory is saved, but has been moved to the bin.")
        return redirect("encounters:bin", key)
    context = {"campaign": memory.campaign, "npc": memory.npc, "memory": memory, "form": form}
    return render(request, "archives/memory.html", context)


@require_POST
def tick(request: HttpRequest, key: str, npc_key: str, memory_key: str) -> HttpResponse:
    """The button says what the promise is to be, so that a stale page cannot flip it back."""
    memory = _gm_memory(request, key, npc_key, memory_key)
    is_open = memory.is_promise and "reopen" in request.POST
    if memory.is_open != is_open:
        memory.is_open = is_open
        memory.save(update_fields=["is_open"])
    return redirect(way_back(request, f"{memory.npc.get_absolute_url()}#memories"))


@require_POST
def strike_out(request: HttpRequest, key: str, npc_key: str, memory_key: str) -> HttpResponse:
    memory = _gm_memory(request, key, npc_key, memory_key)
    memory.bin()
    messages.success(request, "The memory is in the bin, where you can get it back.")
    return redirect(memory.npc)


@require_POST
def restore(request: HttpRequest, key: str, npc_key: str, memory_key: str) -> HttpResponse:
    memory = _gm_memory(request, key, npc_key, memory_key)
    with showing_refusal(request), transaction.atomic():
        lock_campaign(memory.campaign_id)
        if memory.deleted_at:
            require_room(memory)
            memory.restore()
        return _to_dossier(memory.npc)
    return redirect("encounters:bin", key)
