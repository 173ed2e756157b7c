"""Tells a campaign's open streams that something changed, so that they look again."""

from functools import partial

from django.db import connection, transaction

from campaign.waking import bells, relay
from campaign.waking.bells import Bell, Shared, close, closing, generation, listen

__all__ = ["Bell", "Shared", "close", "closing", "generation", "listen", "wake"]


def wake(campaign_id: int, known: Shared | None = None, since: int | None = None) -> None:
    """Ring the campaign's bells, in every process, once the current transaction commits.

    `known` spares this process's streams from reading it again, and `since` is the generation
    from before it was read. If anything else has woken them in between, it is dropped as stale.
    """
    if connection.vendor == "postgresql":
        relay.notify(campaign_id)
    transaction.on_commit(partial(bells.ring, campaign_id, known, since))
