"""Who is asking. Every view begins with one of these, and outsiders get 404."""

from datetime import datetime

from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaign.models import Campaign, Seat, User
from campaign.prepared import prepared
from campaign.seating import seats_held

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def signed_in_gm(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def signed_in_owner(request: HttpRequest) -> User:
    gm = signed_in_gm(request)
    if not gm.is_owner:
        raise Http404
    return gm


def gm_campaign(request: HttpRequest, key: str, *, even_archived: bool = False) -> Campaign:
    if not (found := _campaigns_run_by(signed_in_gm(request).pk, key)):
        raise Http404
    campaign = found[0]
    if not even_archived:
        _refuse_changes_if_archived(request, campaign)
    return campaign


def require_still_gm(request: HttpRequest, campaign: Campaign) -> None:
    """For a stream. Its request remembers who signed in, so this asks the database again."""
    gm, session_key = signed_in_gm(request), request.session.session_key or ""
    if not _still_gm(gm.pk, gm.password, campaign.pk, session_key, timezone.now()):
        raise Http404


def seat_at(request: HttpRequest, key: str) -> Seat:
    seat = seats_held(request).filter(campaign__key=key).last()
    if seat is None:
        raise Http404
    _refuse_changes_if_archived(request, seat.campaign)
    return seat


def linked_campaign(token: str) -> Campaign:
    """The campaign whose players' link this is."""
    return get_object_or_404(Campaign.objects.kept(), link=token)


def _refuse_changes_if_archived(request: HttpRequest, campaign: Campaign) -> None:
    if campaign.archived_at and request.method not in SAFE_METHODS:
        raise PermissionDenied(
            f"{campaign.name} is archived, so nothing in it can change. A GM can reopen it."
        )


@prepared
def _campaigns_run_by(gm_id: int, key: str) -> QuerySet[Campaign]:
    return Campaign.objects.kept().filter(key=key, gms=gm_id)


@prepared
def _still_gm(
    gm_id: int, password: str, campaign_id: int, session_key: str, now: datetime
) -> QuerySet[User, int]:
    session = Session.objects.filter(session_key=session_key, expire_date__gt=now)
    gm = User.objects.filter(Exists(session), pk=gm_id, password=password, is_active=True)
    return gm.filter(campaigns=campaign_id, campaigns__deleted_at=None).values_list("pk", flat=True)
