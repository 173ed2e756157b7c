"""Boards are drawn one at a time, the GMs' before the players', and requests wait for them.

Python runs one thread at a time, so two things that are done at once are both late.
"""

import asyncio
from collections.abc import AsyncIterator
from concurrent import futures
from contextlib import asynccontextmanager, suppress
from weakref import WeakKeyDictionary

GMS, PLAYERS, REQUESTS = range(3)
PATIENCE_SECONDS = 0.1

_queues: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


@asynccontextmanager
async def turn(rank: int) -> AsyncIterator[None]:
    """First come, first served. Those who were woken together join the queue by rank."""
    for _ in range(rank):
        await asyncio.sleep(0)
    async with _queues.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        yield


async def after_the_boards() -> None:
    """Wait for those that are due, unless they are stuck."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS), turn(REQUESTS):
            pass


def let_the_boards_pass() -> None:
    """The same for a view, so that its sender's page shows a move by the time it is answered."""
    loops = [loop for loop in list(_queues) if loop.is_running()]
    waits = [asyncio.run_coroutine_threadsafe(after_the_boards(), loop) for loop in loops]
    futures.wait(waits, 2 * PATIENCE_SECONDS)  # A loop that has just stopped would never answer.
