"""What the server says once it is ready."""

from django.conf import settings

from archives.data_folder import whereabouts
from campaign.lan import WARNING
from retinue import __version__


def address(port: int) -> str:
    return settings.PUBLIC_URL or f"http://127.0.0.1:{port}"


def greeting(port: int, setup_path: str | None) -> str:
    here = address(port)
    lines = [f"Retinue {__version__} is at {here}/", *_reach(port)]
    lines.append(f"Your data is in {whereabouts()}.")
    if settings.DEBUG:
        lines.append("RETINUE_DEBUG is on: error pages show secrets to anyone who can connect.")
    if setup_path:
        lines += ["", "Open this one-time link to make your account:", f"  {here}{setup_path}"]
    return "\n".join([*lines, "", "Press Ctrl-C to stop."])


def _reach(port: int) -> list[str]:
    if settings.LAN and settings.LAN_ADDRESSES:
        addresses = [f"  http://{host}:{port}/" for host in settings.LAN_ADDRESSES]
        return ["It is open to your local network, at:", *addresses, WARNING]
    if settings.LAN:
        return [
            "It is open to the local network, but this machine is on none. Join one, and restart.",
            WARNING,
        ]
    if settings.PUBLIC_URL:
        return [f"It listens for your proxy on 127.0.0.1:{port}."]
    return [
        "Only this machine can reach it. To let players' phones in, press Invite in a campaign."
    ]
