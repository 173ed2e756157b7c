"""The bells of this process: one for each open stream, rung from any thread."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

type Shared = dict[object, Any]
"""What the streams that hear one ring work out once, for all of them. It goes when they have."""


class Bell(asyncio.Event):
    def __init__(self) -> None:
        super().__init__()
        self._shared: Shared = {}

    def ring(self, shared: Shared) -> None:
        self._shared = shared
        self.set()

    def answer(self) -> Shared:
        """Answer before reading, and no change can be missed. Unrung, it shares with nobody."""
        self.clear()
        shared, self._shared = self._shared, {}
        return shared


_lock = threading.Lock()
_bells: dict[int, dict[Bell, asyncio.AbstractEventLoop]] = {}
_generations: Counter[int] = Counter()
_closing = threading.Event()


@asynccontextmanager
async def listen(campaign_id: int) -> AsyncIterator[Bell]:
    """A bell that is set on each wake."""
    bell = Bell()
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
    """How often the campaign's bells have been rung."""
    return _generations[campaign_id]


def ring(campaign_id: int, known: Shared | None = None, since: int | None = None) -> None:
    with _lock:
        shared = dict(known) if known and since == _generations[campaign_id] else {}
        _generations[campaign_id] += 1
        for bell, loop in _bells.get(campaign_id, {}).items():
            with suppress(RuntimeError):  # The loop has closed since, and the stream with it.
                loop.call_soon_threadsafe(bell.ring, shared)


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
