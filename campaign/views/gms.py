"""Who runs a campaign. Its GMs are equals."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign, signed_in_gm
from campaign.reach import reach


def index(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key)
    context = {
        "campaign": campaign,
        "gms": campaign.gms.order_by("username"),
        "invitations": campaign.invitations.pending().select_related("sender"),
        "reach": reach(request),
    }
    return render(request, "campaign/gms.html", context)


@require_POST
def invite(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    campaign.invitations.create(sender=signed_in_gm(request))
    return redirect("campaign:gms", key)


@require_POST
@transaction.atomic
def remove(request: HttpRequest, key: str, account_id: int) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    gms = campaign.gms.select_for_update().order_by("pk")
    leaving = get_object_or_404(campaign.gms, pk=account_id)
    if not any(gm.is_active and gm != leaving for gm in gms):
        messages.error(request, "A campaign needs a GM. Invite another before you leave.")
        return redirect("campaign:gms", key)
    campaign.gms.remove(leaving)
    campaign.withdraw_links()
    messages.success(
        request,
        f"{leaving} no longer runs {campaign}. The players’ link is replaced, "
        "and whoever is seated stays seated.",
    )
    return redirect("/") if leaving == request.user else redirect("campaign:gms", key)
