"""Who is asking. Every view begins with one of these, and outsiders get 404."""

from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaign import lan
from campaign.models import Campaign, Seat, User
from campaign.seating import seats_held

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")

# A stream asks these before every board, and building a queryset costs more than running it.
_EXPIRIES = Session.objects.values_list("expire_date", flat=True)
_GMS_PASSWORDS = Campaign.gms.through.objects.filter(
    campaign__deleted_at=None, user__is_active=True
).values_list("user__password", flat=True)
_SEATS = Seat.objects.outside_the_bin().order_by()


def signed_in_gm(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def signed_in_owner(request: HttpRequest) -> User:
    gm = signed_in_gm(request)
    if not gm.is_owner:
        raise Http404
    return gm


def owners_lan_switch(request: HttpRequest) -> lan.Switch:
    switch = lan.switch_for(request)
    if switch is None:
        raise Http404
    return switch


def gm_campaign(request: HttpRequest, key: str, *, even_archived: bool = False) -> Campaign:
    gm = signed_in_gm(request)
    campaign = get_object_or_404(Campaign, key=key, gms=gm, deleted_at=None)
    if not even_archived:
        _refuse_changes_if_archived(request, campaign)
    return campaign


def require_still_gm(request: HttpRequest, campaign: Campaign) -> None:
    """For a stream. Its request remembers who signed in, so this asks the database again."""
    gm = signed_in_gm(request)
    passwords = _GMS_PASSWORDS.filter(campaign=campaign.pk, user=gm.pk)
    expiries = _EXPIRIES.filter(pk=request.session.session_key or "")
    if gm.password not in passwords or not any(it > timezone.now() for it in expiries):
        raise Http404


def seat_at(request: HttpRequest, key: str) -> Seat:
    seat = seats_held(request).filter(campaign__key=key).last()
    if seat is None:
        raise Http404
    _refuse_changes_if_archived(request, seat.campaign)
    return seat


def characters_by_seat(campaign_id: int) -> dict[str, str]:
    """For each seat that still lets someone in, the key of its character. A TV has none."""
    seats = _SEATS.unexpired().filter(campaign=campaign_id).values_list("key", "character__key")
    return {seat: character or "" for seat, character in seats}


def linked_campaign(token: str) -> Campaign:
    """The campaign whose players' link this is."""
    return get_object_or_404(Campaign.objects.kept(), link=token)


def _refuse_changes_if_archived(request: HttpRequest, campaign: Campaign) -> None:
    if campaign.archived_at and request.method not in SAFE_METHODS:
        raise PermissionDenied(
            f"{campaign.name} is archived, so nothing in it can change. A GM can reopen it."
        )
