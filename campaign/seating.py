"""The cookie that holds a seat: one per campaign, good for a year."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaign.keys import new_key, new_token
from campaign.live import publish_change
from campaign.models import Campaign, Character, Seat
from campaign.models.seat import SEAT_LIFE, SeatQuerySet, digest

COOKIE_PREFIX = "seat_"


def seats_held(request: HttpRequest) -> SeatQuerySet:
    """This browser's seats, at any campaign."""
    tokens = [value for name, value in request.COOKIES.items() if name.startswith(COOKIE_PREFIX)]
    seats = Seat.objects.taken().filter(token_digest__in=[digest(token) for token in tokens])
    return seats.select_related("campaign", "character")


def take_seat(response: HttpResponse, campaign: Campaign, character: Character | None) -> Seat:
    """Seat the browser that gets `response`."""
    token = new_token()
    seat = campaign.seats.create(character=character, token_digest=digest(token))
    _hand_over(response, campaign, token)
    return seat


def sit(
    request: HttpRequest, response: HttpResponse, campaign: Campaign, character: Character | None
) -> None:
    """A browser that has a seat keeps its cookie, since a Home Screen icon may hold a copy."""
    token = request.COOKIES.get(COOKIE_PREFIX + campaign.key, "")
    held = campaign.seats.filter(token_digest=digest(token))
    # A new key sends the pages that show the old character to load again.
    held.exclude(character=character).update(character=character, key=new_key())
    if held.update(created_at=timezone.now()):
        _hand_over(response, campaign, token)
    else:
        take_seat(response, campaign, character)


def _hand_over(response: HttpResponse, campaign: Campaign, token: str) -> None:
    response.set_cookie(
        COOKIE_PREFIX + campaign.key,
        token,
        max_age=SEAT_LIFE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    publish_change(campaign.pk)
