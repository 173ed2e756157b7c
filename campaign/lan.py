"""Opening the running server to the local network, and who may do so."""

from typing import Protocol

from django.conf import settings
from django.http import HttpRequest

from campaign.models import User

LOOPBACK_ADDRESS = "127.0.0.1"
LOOPBACK_HOSTS = ("localhost", LOOPBACK_ADDRESS, "[::1]")
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip")
WARNING = (
    "Open Retinue only on a network that you trust. The connection is not encrypted, "
    "so others on that network could read passwords and links."
)


class Switch(Protocol):
    def open(self) -> None:
        """Raises `Refusal` if there is no network to open to."""

    def close(self) -> None:
        """Returns once every other device is cut off."""


switch: Switch | None = None
"""`retinue serve` sets this. Under any other server there is nothing to switch."""


def switch_for(request: HttpRequest) -> Switch | None:
    """It is the owner's alone, at this machine, on a server that has no public address."""
    is_owner = isinstance(request.user, User) and request.user.is_owner
    return switch if is_owner and not settings.PUBLIC_URL and _is_local(request) else None


def _is_local(request: HttpRequest) -> bool:
    """A proxy connects from loopback too, but adds headers, or asks for another host or port."""
    ends = {request.META.get("REMOTE_ADDR"), request.META.get("SERVER_NAME")}
    port = request.get_port()
    own_hosts = [f"{host}:{port}".removesuffix(":80") for host in LOOPBACK_HOSTS]
    is_forwarded = any(name.lower().startswith(PROXY_HEADERS) for name in request.headers)
    return ends == {LOOPBACK_ADDRESS} and request.get_host() in own_hosts and not is_forwarded
