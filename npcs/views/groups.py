"""Factions and bands."""

from django.contrib import messages
from django.db.models import Count, F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign
from campaign.live import publish_change
from campaign.pages import is_htmx, page_of
from npcs.access import gm_group
from npcs.forms.groups import GroupForm, NewGroupForm
from npcs.forms.picking import PickForm
from npcs.models import Group
from npcs.models.group import COLOURS
from npcs.views.roster import PER_PAGE


def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    colour = list(COLOURS)[campaign.groups.count() % len(COLOURS)]
    form = NewGroupForm(request.POST or None, instance=Group(campaign=campaign, colour=colour))
    if form.is_valid():
        return redirect(form.save())
    size = Count("members", filter=Q(members__deleted_at=None))
    groups = campaign.groups.annotate(size=size).order_by("name", "pk")
    return render(
        request, "npcs/groups.html", {"campaign": campaign, "groups": groups, "form": form}
    )


def show(request: HttpRequest, key: str, group_key: str) -> HttpResponse:
    """Posting to it adds members."""
    group = gm_group(request, key, group_key)
    npcs = group.campaign.npcs.kept()
    form = PickForm(request, among=npcs.exclude(groups=group))
    if is_htmx(request):
        return render(request, "npcs/group.html#candidates", {"picker": form})
    if form.is_valid():
        known = {"known": form.cleaned_data["known"]}
        group.members.add(*form.cleaned_data["who"], through_defaults=known)
        publish_change(group.campaign_id)
        return redirect(group)
    theirs = npcs.filter(memberships__group=group).annotate(is_known=F("memberships__known"))
    members = page_of(request, theirs.prefetch_related("portrait"), PER_PAGE)
    context = {"group": group, "page": members, "picker": form}
    return render(request, "npcs/group.html", {"campaign": group.campaign, **context})


def edit(request: HttpRequest, key: str, group_key: str) -> HttpResponse:
    """A form that was open when its group was disbanded must still save."""
    group = gm_group(request, key, group_key, even_binned=request.method == "POST")
    context = {"campaign": group.campaign, "group": group, "name": group.name}
    form = GroupForm(request.POST or None, instance=group)
    if form.is_valid() and form.merge():
        if not group.deleted_at:
            return redirect(group)
        messages.success(request, f"{form.saved} is saved, but has been moved to the bin.")
        return redirect("npcs:groups", key)
    return render(request, "npcs/edit_group.html", {"form": form, **context})


@require_POST
def mark(request: HttpRequest, key: str, group_key: str) -> HttpResponse:
    group = gm_group(request, key, group_key)
    group.known = request.POST.get("known") == "true"
    group.save(update_fields=["known"])
    return redirect(group)


@require_POST
def mark_member(request: HttpRequest, key: str, group_key: str, npc_key: str) -> HttpResponse:
    group = gm_group(request, key, group_key)
    membership = get_object_or_404(group.memberships, npc__key=npc_key)
    membership.known = request.POST.get("known") == "true"
    membership.save(update_fields=["known"])
    publish_change(group.campaign_id)
    page = urlencode({"page": request.GET.get("page", 1)})
    return redirect(f"{group.get_absolute_url()}?{page}#member-{npc_key}")


@require_POST
def remove_member(request: HttpRequest, key: str, group_key: str, npc_key: str) -> HttpResponse:
    group = gm_group(request, key, group_key)
    group.members.remove(get_object_or_404(group.campaign.npcs, key=npc_key))
    publish_change(group.campaign_id)
    return redirect(group)


@require_POST
def disband(request: HttpRequest, key: str, group_key: str) -> HttpResponse:
    group = gm_group(request, key, group_key)
    group.bin()
    messages.success(request, f"{group} is in the bin. Its members are still on the roster.")
    return redirect("npcs:groups", key)


@require_POST
def restore(request: HttpRequest, key: str, group_key: str) -> HttpResponse:
    group = gm_group(request, key, group_key, even_binned=True)
    group.restore()
    messages.success(request, f"{group} is back, with its members.")
    return redirect(group)
