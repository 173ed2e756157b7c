"""The ASGI application: static files, then the body caps, then Django."""

from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase
from servestatic import ServeStaticASGI

from retinue.body_caps import BodyCaps


class PageHandler(ASGIHandler):
    """Crosses to a thread once for a request, where Django would twice for each middleware."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


pages = PageHandler()
# Calling the handler itself would give each stream a thread, to keep for the whole evening.
streams = ASGIHandler().handle


async def django(scope: Any, receive: Any, send: Any) -> None:
    handler = streams if scope["path"].endswith("/stream/") else pages
    await handler(scope, receive, send)


application = ServeStaticASGI(
    BodyCaps(django),
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
)
