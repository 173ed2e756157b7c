"""Archiving a finished campaign, and reopening it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from campaign.access import gm_campaign


@require_POST
def archive(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    campaign.archived_at = campaign.archived_at or timezone.now()
    campaign.save(update_fields=["archived_at"])
    messages.success(request, f"{campaign} is archived. Its players can still read it.")
    return redirect("campaign:campaigns")


@require_POST
def reopen(request: HttpRequest, key: str) -> HttpResponse:
    campaign = gm_campaign(request, key, even_archived=True)
    campaign.archived_at = None
    campaign.save(update_fields=["archived_at"])
    messages.success(request, f"{campaign} is open again, just as you left it.")
    return redirect(campaign)
