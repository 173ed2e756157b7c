"""Server-sent events. Each message is a whole board, so a reader only ever needs the newest."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from asgiref.sync import sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError
from django.http import Http404

from campaign import waking
from encounters import throttle
from encounters.boards import Drawing
from encounters.viewers import Viewer

HEARTBEAT_SECONDS = 4
HEARTBEAT = "event: heartbeat\ndata:\n\n"
SHUT_OUT = "event: shut-out\ndata:\n\n"

# Each lasts while a stream holds it, which is as long as its generation can be trusted.
_drawings: WeakValueDictionary[tuple[int, int], Drawing] = WeakValueDictionary()


async def follow(viewer: Viewer, look_again: Callable[[], Viewer]) -> AsyncIterator[str]:
    """The viewer's board, whenever it differs. `look_again` checks that they may still see it."""
    if not throttle.may_stream(viewer.seat_key):
        return  # Others that were let in at the same moment have taken the last places.
    sent = ""
    async with waking.listen(viewer.table.campaign_id) as bell:
        with throttle.streaming(viewer.seat_key), suppress(DatabaseError):
            while not waking.closing():
                bell.clear()
                try:
                    _held, board = await sync_to_async(_draw)(look_again)
                except Http404, ObjectDoesNotExist:
                    yield SHUT_OUT
                    return
                if board != sent:
                    sent = board
                    yield _message(board)
                async for beat in _heartbeats_until(bell):
                    yield beat


def _draw(look_again: Callable[[], Viewer]) -> tuple[Drawing, str]:
    viewer = look_again()
    moment = viewer.table.pk, waking.generation(viewer.table.campaign_id)
    drawing = _drawings.setdefault(moment, Drawing(viewer.table.pk))
    return drawing, drawing.of(viewer.actor)


def _message(board: str) -> str:
    return "data: " + re.sub(r"\r\n?|\n", "\ndata: ", board) + "\n\n"


async def _heartbeats_until(bell: asyncio.Event) -> AsyncIterator[str]:
    """They fall on the clock, not so long after a wake: their timing tells of no secret move."""
    loop = asyncio.get_running_loop()
    while not bell.is_set():
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS - loop.time() % HEARTBEAT_SECONDS):
                await bell.wait()
        except TimeoutError:
            yield HEARTBEAT
