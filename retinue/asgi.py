"""The ASGI application: static files, then the body caps, then Django."""

import gc
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries
from django.http import HttpRequest, HttpResponseBase
from servestatic import ServeStaticASGI

from campaign.live import turns
from retinue.body_caps import BodyCaps
from retinue.threads import own_thread, shared_thread

LARGE_BODY = 128 * 1024


class Handler(ASGIHandler):
    """Runs the middleware and the view, which are all synchronous, in one trip to a thread.

    Django's own handler makes one trip to ready the database and two for each middleware. It
    renders error pages in spare threads, which never give their database connections back.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        request_started.disconnect(reset_queries)
        request_started.disconnect(close_old_connections)

    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        reset_queries()
        close_old_connections()
        return super().get_response(request)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        if request.method == "POST":
            await turns.after_the_boards()
        return await sync_to_async(self.get_response)(request)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Streams share one thread, or each would keep its own for the whole evening.
        async with shared_thread() if scope["path"].endswith("/stream/") else own_thread():
            await self.handle(scope, receive, send)
        if int(dict(scope["headers"]).get(b"content-length", 0)) > LARGE_BODY:
            gc.collect()  # Django leaves a request in a cycle, and the collector ignores its size.


application = ServeStaticASGI(
    BodyCaps(Handler()),
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
)
