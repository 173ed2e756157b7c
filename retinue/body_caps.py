"""Refuses an oversized request before Django, which would spool all of it to disk first."""

from dataclasses import dataclass

from asgiref.sync import sync_to_async
from asgiref.typing import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGIReceiveEvent,
    ASGISendCallable,
    HTTPScope,
)
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.http import parse_cookie

from retinue import outages

MB = 1024 * 1024
FORM_CAP = 2 * MB
UPLOAD_CAP = 25 * MB
ARCHIVE_CAP = 500 * MB


class TooLarge(Exception):
    """The body has passed its cap."""


@dataclass
class BodyCaps:
    application: ASGI3Application

    async def __call__(
        self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        headers = {
            name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"]
        }
        try:
            cap = await cap_for(scope["path"], headers)
            if int(headers.get("content-length", 0)) > cap:
                raise TooLarge
            await self.application(scope, counted(receive, cap), send)
        except TooLarge:
            await refuse(send, 413, too_large(cap))
        except OSError as error:  # Django had no room to spool the body.
            if not (outage := outages.explain(error)):
                raise
            await refuse(send, 503, outage)


async def cap_for(path: str, headers: dict[str, str]) -> int:
    if not headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return FORM_CAP
    if path.endswith("/import/") and await is_signed_in(headers.get("cookie", "")):
        return ARCHIVE_CAP
    return UPLOAD_CAP


@sync_to_async(thread_sensitive=False)  # The request has no thread of its own yet.
def is_signed_in(cookies: str) -> bool:
    try:
        return SESSION_KEY in SessionStore(parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))
    finally:
        connection.close()


def counted(receive: ASGIReceiveCallable, cap: int) -> ASGIReceiveCallable:
    """A chunked body declares no length, so it is measured as it arrives."""
    size = 0

    async def receive_within_cap() -> ASGIReceiveEvent:
        nonlocal size
        event = await receive()
        if event["type"] == "http.request":
            size += len(event.get("body", b""))
        if size > cap:
            raise TooLarge
        return event

    return receive_within_cap


def too_large(cap: int) -> str:
    return (
        f"That is more than the {cap // MB} MB that Retinue accepts here, so nothing was saved. "
        "Go back, and send something smaller."
    )


async def refuse(send: ASGISendCallable, status: int, reason: str) -> None:
    body = reason.encode()
    headers = [
        (b"content-type", b"text/plain; charset=utf-8"),
        (b"content-length", b"%d" % len(body)),
    ]
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )
    await send({"type": "http.response.body", "body": body, "more_body": False})
