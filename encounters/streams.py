"""Server-sent events. A stream starts with the whole board, then sends what has changed in it."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from asgiref.sync import sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError
from django.http import Http404

from campaign import waking
from encounters import throttle
from encounters.boards import Drawing
from encounters.fragments import Fragment
from encounters.viewers import Viewer
from rulebook.core.move import Actor

HEARTBEAT_SECONDS = 4
HEARTBEAT = b"event: heartbeat\ndata:\n\n"
SHUT_OUT = b"event: shut-out\ndata:\n\n"

type LookAgain = Callable[[Drawing], Actor]


async def follow(viewer: Viewer, look_again: LookAgain, shown: str = "") -> AsyncIterator[bytes]:
    """The viewer's board, unless its digest is that of the one `shown`, and then its changes.

    Changes are from the last board sent, so a slow reader skips to the newest in one message.
    `look_again` checks, before each, that they may still see it.
    """
    if not throttle.may_stream(viewer.seat_key):
        return  # Others that were let in at the same moment have taken the last places.
    pulse, sent = random.uniform(0, HEARTBEAT_SECONDS), None
    async with waking.listen(viewer.table.campaign_id) as bell:
        with throttle.streaming(viewer.seat_key), suppress(DatabaseError):
            while not waking.closing():
                if viewer.is_gm:
                    await asyncio.sleep(0)  # Players' boards go first: theirs are quicker.
                try:
                    board = await _draw(viewer, bell.answer(), look_again)
                except Http404, ObjectDoesNotExist:
                    yield SHUT_OUT
                    return
                if board.digest != shown:
                    yield _message(board, sent)
                elif sent is None:
                    yield HEARTBEAT
                sent, shown = board, board.digest
                async for beat in _heartbeats_until(bell, pulse):
                    yield beat


@sync_to_async
def _draw(viewer: Viewer, shared: waking.Shared, look_again: LookAgain) -> Fragment:
    table_id = viewer.table.pk
    drawing = shared.setdefault((Drawing, table_id), Drawing(table_id, shared.get(table_id)))
    return drawing.of(look_again(drawing))


def _message(board: Fragment, sent: Fragment | None) -> bytes:
    """Bytes break at CR and LF alone, as the standard's lines do."""
    lines = b"\ndata: ".join("".join(board.changes_since(sent)).encode().splitlines())
    return b"data: %b\nid: %b\n\n" % (lines, board.digest.encode())


async def _heartbeats_until(bell: waking.Bell, pulse: float) -> AsyncIterator[bytes]:
    """They fall on the clock, not so long after a wake: their timing tells of no secret move.

    Each stream has its own `pulse`, or a thousand would fall at once and hold up the boards.
    """
    now = asyncio.get_running_loop().time
    due = now() + (pulse - now()) % HEARTBEAT_SECONDS
    while not bell.is_set():
        try:
            async with asyncio.timeout_at(due):
                await bell.wait()
        except TimeoutError:
            due = max(due + HEARTBEAT_SECONDS, now())
            yield HEARTBEAT
