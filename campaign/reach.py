"""The address that other people's devices can reach this server at."""

from dataclasses import dataclass, field
from typing import Literal

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from campaign.lan import LOOPBACK_HOSTS


@dataclass(frozen=True)
class Reach:
    extent: Literal["public", "lan", "no network", "loopback"]
    origin: str
    other_origins: list[str] = field(default_factory=list)

    @property
    def is_shared(self) -> bool:
        return self.extent in ("public", "lan")


def reach(request: HttpRequest) -> Reach:
    """The GM's own address bar will do, unless it names an address that only they can use."""
    if settings.PUBLIC_URL:
        return Reach("public", settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    here = f"{request.scheme}://{request.get_host()}"
    origins = [f"http://{address}:{port or 80}" for address in settings.LAN_ADDRESSES]
    if host not in LOOPBACK_HOSTS:
        return Reach("lan", here, [origin for origin in origins if origin != here])
    if origins:
        return Reach("lan", origins[0], origins[1:])
    return Reach("no network" if settings.LAN else "loopback", here)
