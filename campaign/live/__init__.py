"""Tells a campaign's open streams that something changed, so that they render it."""

from functools import partial

from django.db import connection, transaction

from campaign.live import relay, subscribers
from campaign.live.subscribers import Shared, Subscription, close, closing, generation, subscribe

__all__ = [
    "Shared",
    "Subscription",
    "close",
    "closing",
    "generation",
    "publish_change",
    "subscribe",
]


def publish_change(campaign_id: int, known: Shared | None = None, since: int | None = None) -> None:
    """Tell the campaign's subscribers, in every process, once the current transaction commits.

    `known` spares this process's streams from reading it again, and `since` is the generation
    from before it was read. If anything else is published in between, it is dropped as stale.
    """
    if connection.vendor == "postgresql":
        relay.notify(campaign_id)
    transaction.on_commit(partial(subscribers.publish, campaign_id, known, since))
