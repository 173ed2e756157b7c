"""Carries changes between the processes that share a PostgreSQL database, by LISTEN and NOTIFY."""

import logging
import secrets
import threading
import time
from typing import Any

from django.db import connection

from campaign.live import subscribers

CHANNEL = "retinue_changes"
THIS_PROCESS = secrets.token_hex(8)
RETRY_SECONDS = 0.5
# Without these, a listener whose database has vanished from the network would wait for hours.
KEEPALIVES = {"keepalives_idle": 10, "keepalives_interval": 2, "keepalives_count": 3}

logger = logging.getLogger(__name__)


def notify(campaign_id: int) -> None:
    """PostgreSQL delivers this with the commit, or not at all."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{THIS_PROCESS}:{campaign_id}"])


def start() -> None:
    """Publish in this process what all the others publish, until the server closes."""
    if connection.vendor == "postgresql":
        threading.Thread(target=_relay, name="relay", daemon=True).start()


def _relay() -> None:
    import psycopg  # An optional extra.

    parameters: dict[str, Any] = KEEPALIVES | connection.get_connection_params()
    while not subscribers.closing():
        listening = False
        try:
            with psycopg.connect(**parameters, autocommit=True) as listener:
                listener.execute(f"LISTEN {CHANNEL}")
                listening = True
                _catch_up()
                for notice in listener.notifies():
                    _deliver(notice.payload)
        except psycopg.Error as error:  # A database in recovery connects, but refuses LISTEN.
            if listening:
                logger.warning("Lost the database, and will keep trying it: %s", error)
            time.sleep(RETRY_SECONDS)


def _catch_up() -> None:
    """After an outage, the pool's connections are dead, and whatever was sent meanwhile is gone."""
    pool = connection.pool  # type: ignore[attr-defined]
    pool.open()
    pool.check()
    subscribers.publish_all()


def _deliver(payload: str) -> None:
    sender, _, campaign_id = payload.partition(":")
    if sender != THIS_PROCESS and campaign_id.isdecimal():
        subscribers.publish(int(campaign_id))
