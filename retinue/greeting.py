"""What the server says once it is ready."""

from django.conf import settings

from archives.data_folder import whereabouts
from retinue import __version__


def greeting(port: int, setup_path: str | None) -> str:
    address = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
    lines = [f"Retinue {__version__} is at {address}/", *_reach(port)]
    lines.append(f"Your data is in {whereabouts()}.")
    if settings.DEBUG:
        lines.append("RETINUE_DEBUG is on: error pages show secrets to anyone who can connect.")
    if setup_path:
        lines += ["", "Open this one-time link to make your account:", f"  {address}{setup_path}"]
    return "\n".join([*lines, "", "Press Ctrl-C to stop."])


def _reach(port: int) -> list[str]:
    if settings.LAN and settings.LAN_ADDRESSES:
        addresses = [f"  http://{address}:{port}/" for address in settings.LAN_ADDRESSES]
        return ["It is open to your local network, at:", *addresses]
    if settings.LAN:
        return [
            "It is open to the local network, but this machine is on none. Join one, and restart."
        ]
    if settings.PUBLIC_URL:
        return [f"It listens for your proxy on 127.0.0.1:{port}."]
    return ["Only this machine can reach it. To let players' phones in, start it with --lan."]
