"""The ASGI application: static files, then the body caps, then Django."""

import gc
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase
from servestatic import ServeStaticASGI

from retinue.body_caps import BodyCaps

IDLE_THREADS = 4
LARGE_BODY = 16 * 1024


class Handler(ASGIHandler):
    """Runs the middleware and the view, which are all synchronous, in one trip to a thread.

    Django's own handler makes two trips for each middleware, and renders error pages in spare
    threads that never give their database connections back.
    """

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._idle: list[ThreadPoolExecutor] = []

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"].endswith("/stream/"):
            # Django gives each request a thread, which a stream would keep for the whole evening.
            await self.handle(scope, receive, send)
        elif scope["path"].endswith("/give/"):
            await self._tap(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)
        if int(dict(scope["headers"]).get(b"content-length", 0)) > LARGE_BODY:
            gc.collect(0)  # Django leaves a request in a cycle, and collections are far apart.

    async def _tap(self, scope: Any, receive: Any, send: Any) -> None:
        """Taps are most of a busy server's requests, so each leaves its thread for the next."""
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1)
        async with ThreadSensitiveContext(executor=thread):
            await self.handle(scope, receive, send)
        if len(self._idle) < IDLE_THREADS:
            self._idle.append(thread)
        else:
            thread.shutdown(wait=False)


application = ServeStaticASGI(
    BodyCaps(Handler()),
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
)
