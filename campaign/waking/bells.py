"""The bells of this process: one for each open stream, rung from any thread."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

_lock = threading.Lock()
_bells: dict[int, dict[asyncio.Event, asyncio.AbstractEventLoop]] = {}
_generations: Counter[int] = Counter()
_closing = threading.Event()


@asynccontextmanager
async def listen(campaign_id: int) -> AsyncIterator[asyncio.Event]:
    """A bell that is set on each wake. Clear it before reading, and no change can be missed."""
    bell = asyncio.Event()
    with _lock:
        _bells.setdefault(campaign_id, {})[bell] = asyncio.get_running_loop()
    if closing():
        bell.set()
    try:
        yield bell
    finally:
        with _lock:
            del _bells[campaign_id][bell]
            if not _bells[campaign_id]:
                del _bells[campaign_id]


def generation(campaign_id: int) -> int:
    """Rises before the bells ring: a cache key, good for as long as anyone is listening."""
    return _generations[campaign_id]


def ring(campaign_id: int) -> None:
    with _lock:
        _generations[campaign_id] += 1
        listeners = list(_bells.get(campaign_id, {}).items())
    for bell, loop in listeners:
        with suppress(RuntimeError):  # The loop has closed since, and the stream with it.
            loop.call_soon_threadsafe(bell.set)


def ring_all() -> None:
    with _lock:
        campaign_ids = list(_bells)
    for campaign_id in campaign_ids:
        ring(campaign_id)


def close() -> None:
    """The server is shutting down: rouse every stream, so that it notices and ends."""
    _closing.set()
    ring_all()


def closing() -> bool:
    return _closing.is_set()
