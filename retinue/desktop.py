"""Opens a link in the browser of someone who is sitting at this machine."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from django.conf import settings

CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv", "/run/systemd/container")
CONTAINER_VARIABLES = ("container", "KUBERNETES_SERVICE_HOST")
REMOTE_VARIABLES = ("SSH_CONNECTION", "SSH_TTY")
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY")
TEXT_BROWSERS = {"browsh", "carbonyl", "elinks", "links", "links2", "lynx", "w3m", "www-browser"}


def show(link: str) -> None:
    """In a thread, since some browsers do not return until they are closed."""
    if _is_desktop():
        threading.Thread(target=_open, args=[link], name="browser", daemon=True).start()


def _is_desktop() -> bool:
    """A service or a script has no terminal."""
    if settings.PUBLIC_URL or not sys.stdout.isatty() or _is_set(REMOTE_VARIABLES):
        return False
    if _is_set(CONTAINER_VARIABLES) or any(map(os.path.exists, CONTAINER_FILES)):
        return False
    return sys.platform in ("darwin", "win32") or _is_set(DISPLAY_VARIABLES)


def _is_set(variables: tuple[str, ...]) -> bool:
    return any(map(os.environ.get, variables))


def _open(link: str) -> None:
    """Not `webbrowser.open`, which falls back on browsers that would take over the terminal."""
    with suppress(webbrowser.Error, OSError):  # The link is printed too.
        browser = webbrowser.get()
        if not TEXT_BROWSERS & {Path(word).name for word in browser.name.split()}:
            browser.open(link)
