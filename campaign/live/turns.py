"""The order in which one change reaches people: the GMs' boards, the players', then its answer.

Python runs one thread at a time, so two things done at once would both be late.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakKeyDictionary

GMS, PLAYERS, ANSWERS = range(3)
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
    """Wait for those that are due, so that a page shows a move by the time it is answered."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS), turn(ANSWERS):
            pass
