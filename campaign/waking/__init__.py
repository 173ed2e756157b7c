"""Tells a campaign's open streams that something changed. It never says what: they look again."""

from functools import partial

from django.db import connection, transaction

from campaign.waking import bells, relay
from campaign.waking.bells import close, closing, generation, listen

__all__ = ["close", "closing", "generation", "listen", "wake"]


def wake(campaign_id: int) -> None:
    """Ring the campaign's bells, in every process, once the current transaction commits."""
    if connection.vendor == "postgresql":
        relay.notify(campaign_id)
    transaction.on_commit(partial(bells.ring, campaign_id))
