"""Django starts a thread for each request. This keeps a few, and so their database connections.

A new thread and a new SQLite connection, which reads the schema and prepares every statement
again, cost a seventh of a click.
"""

from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from asgiref.sync import ThreadSensitiveContext
from django.db import connections

MOST_SPARE = 4

_spare: list[ThreadPoolExecutor] = []
_shared = ThreadPoolExecutor(max_workers=1)


def shared_thread() -> ThreadSensitiveContext:
    return ThreadSensitiveContext(executor=_shared)


@asynccontextmanager
async def own_thread() -> AsyncIterator[None]:
    """Synchronous code in this block runs on a thread that no other request is using."""
    thread = _spare.pop() if _spare else ThreadPoolExecutor(max_workers=1)
    try:
        async with ThreadSensitiveContext(executor=thread):
            yield
    finally:
        if len(_spare) < MOST_SPARE:
            _spare.append(thread)
        else:
            thread.submit(connections.close_all)
            thread.shutdown(wait=False)
