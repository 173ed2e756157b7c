"""This process's subscriptions, one for each open stream. Any thread may publish to them."""

import asyncio
import threading
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

type Shared = dict[object, Any]
"""What the streams that hear of one change work out once. It is dropped when all are done."""


class Subscription(asyncio.Event):
    def __init__(self) -> None:
        super().__init__()
        self._shared: Shared = {}

    def deliver(self, shared: Shared) -> None:
        self._shared = shared
        self.set()

    def take(self) -> Shared:
        """Call this before reading, so that no change is missed. It is empty if none came."""
        self.clear()
        shared, self._shared = self._shared, {}
        return shared


_lock = threading.Lock()
_subscriptions: dict[int, dict[Subscription, asyncio.AbstractEventLoop]] = {}
_generations: Counter[int] = Counter()
_closing = threading.Event()


@asynccontextmanager
async def subscribe(campaign_id: int) -> AsyncIterator[Subscription]:
    """An event that is set whenever the campaign changes."""
    subscription = Subscription()
    with _lock:
        _subscriptions.setdefault(campaign_id, {})[subscription] = asyncio.get_running_loop()
    if closing():
        subscription.set()
    try:
        yield subscription
    finally:
        with _lock:
            del _subscriptions[campaign_id][subscription]
            if not _subscriptions[campaign_id]:
                del _subscriptions[campaign_id]


def generation(campaign_id: int) -> int:
    """How many changes have been published for the campaign."""
    return _generations[campaign_id]


def publish(campaign_id: int, known: Shared | None = None, since: int | None = None) -> None:
    with _lock:
        shared = dict(known) if known and since == _generations[campaign_id] else {}
        _generations[campaign_id] += 1
        for subscription, loop in _subscriptions.get(campaign_id, {}).items():
            with suppress(RuntimeError):  # The loop has closed since, and the stream with it.
                loop.call_soon_threadsafe(subscription.deliver, shared)


def publish_all() -> None:
    with _lock:
        campaign_ids = list(_subscriptions)
    for campaign_id in campaign_ids:
        publish(campaign_id)


def close() -> None:
    """The server is shutting down: tell every stream, so that it ends."""
    _closing.set()
    publish_all()


def closing() -> bool:
    return _closing.is_set()
