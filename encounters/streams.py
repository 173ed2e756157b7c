"""Server-sent events. A stream starts with the whole board, then sends what has changed in it."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from asgiref.sync import sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError
from django.http import Http404

from campaign import live
from campaign.live import turns
from encounters import throttle
from encounters.board_reads import BoardReads
from encounters.boards import BoardRenderer
from encounters.fragments import Outline, RenderedBoard
from encounters.viewers import Viewer
from rulebook.core.engine.move import Actor

HEARTBEAT_SECONDS, PULSES = 4, 16
HEARTBEAT = b"event: heartbeat\ndata:\n\n"
SHUT_OUT = b"event: shut-out\ndata:\n\n"

type RecheckAccess = Callable[[BoardRenderer], Actor]


async def follow(
    viewer: Viewer, recheck_access: RecheckAccess, shown: str = ""
) -> AsyncIterator[bytes]:
    """The viewer's board, unless its digest is that of the one `shown`, and then its changes.

    Changes are from the last board sent, so a slow reader skips to the newest in one message.
    `recheck_access` checks, before each, that they may still see it.
    """
    if not throttle.may_stream(viewer.seat_key):
        return  # Others that were let in at the same moment have taken the last places.
    pulse, sent, reads = HEARTBEAT_SECONDS * random.randrange(PULSES) / PULSES, None, None
    async with live.subscribe(viewer.campaign.pk) as subscription:
        with throttle.streaming(viewer.seat_key), suppress(DatabaseError):
            while not live.closing():
                try:
                    async with turns.turn(turns.GMS if viewer.is_gm else turns.PLAYERS):
                        shared = subscription.take()
                        board, reads = await _render(viewer, shared, recheck_access, reads)
                except Http404, ObjectDoesNotExist:
                    yield SHUT_OUT
                    return
                if board.digest != shown:
                    yield _message(board, sent)
                elif sent is None:
                    yield HEARTBEAT
                sent, shown = board.root.outline, board.digest
                del board, shared  # Or each stream would hold a page of HTML until the next move.
                async for beat in _heartbeats_until(subscription, pulse):
                    yield beat


@sync_to_async
def _render(
    viewer: Viewer, shared: live.Shared, recheck_access: RecheckAccess, earlier: BoardReads | None
) -> tuple[RenderedBoard, BoardReads]:
    table_id = viewer.table.pk
    fresh = BoardRenderer(table_id, shared.get(table_id), earlier)
    renderer: BoardRenderer = shared.setdefault((BoardRenderer, table_id), fresh)
    return renderer.render(recheck_access(renderer), viewer.seat_key), renderer.reads


def _message(board: RenderedBoard, sent: Outline | None) -> bytes:
    """Bytes break at CR and LF alone, as the standard's lines do."""
    lines = b"\ndata: ".join("".join(board.root.changes_since(sent)).encode().splitlines())
    return b"data: %b\nid: %b\n\n" % (lines, board.digest.encode())


async def _heartbeats_until(subscription: live.Subscription, pulse: float) -> AsyncIterator[bytes]:
    """They fall on the clock, not so long after a change: their timing tells of no secret move.

    Streams are dealt among a few pulses. A thousand at once would hold up the boards, and one at a
    time they would never let the server rest.
    """
    now = asyncio.get_running_loop().time
    due = now() + (pulse - now()) % HEARTBEAT_SECONDS
    while not subscription.is_set():
        try:
            async with asyncio.timeout_at(due):
                await subscription.wait()
        except TimeoutError:
            due = max(due + HEARTBEAT_SECONDS, now())
            yield HEARTBEAT
