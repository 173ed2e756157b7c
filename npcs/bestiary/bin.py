"""A GM's deleted templates, which wait here until the bin is emptied."""

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaign.access import signed_in_gm
from campaign.forms.bins import EmptyBinForm
from campaign.models import Portrait
from campaign.pages import page_of
from npcs.models import Template

PAGE = 100


def show(request: HttpRequest) -> HttpResponse:
    """Like the admin's lists, it takes its own buttons' posts."""
    own = Template.with_binned.filter(owner=signed_in_gm(request))
    if "restore" in request.POST:
        template = get_object_or_404(own, key=request.POST["restore"].replace("\0", ""))
        template.restore()
        messages.success(request, f"{template} is back in the bestiary.")
    elif "empty" in request.POST:
        _delete(EmptyBinForm(request.POST).shown(own))
    else:
        binned = own.binned().order_by("-deleted_at", "pk")
        context = {"emptying": EmptyBinForm(), "page": page_of(request, binned, PAGE)}
        return render(request, "admin/bin.html", context)
    return redirect("bestiary:bin")


@transaction.atomic
def _delete(templates: QuerySet[Template]) -> None:
    portraits = list(templates.exclude(portrait=None).values_list("portrait", flat=True))
    templates.delete()
    Portrait.objects.filter(pk__in=portraits).delete()
