"""The cookie that holds a seat: one per campaign, good for a year."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from campaign.keys import new_token
from campaign.models import Campaign, Character, Seat
from campaign.models.seat import SEAT_LIFE, SeatQuerySet, digest
from campaign.waking import wake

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
    response.set_cookie(
        COOKIE_PREFIX + campaign.key,
        token,
        max_age=SEAT_LIFE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    wake(campaign.pk)
    return seat
