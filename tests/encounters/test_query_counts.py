"""Queries are most of what a move costs, so one more must be added on purpose."""

from contextlib import AsyncExitStack, aclosing

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import connection

pytestmark = pytest.mark.django_db(transaction=True)


def queries_for(move, *places):
    """How many queries a move takes, and then its boards, on these places' streams."""
    responses, run = [it.client.get(f"{it.path}stream/") for it in places], []

    def note(execute, sql, *more):
        run.append(sql)
        return execute(sql, *more)

    async def count():
        async with AsyncExitStack() as opened:
            streams = [await opened.enter_async_context(aclosing(aiter(it))) for it in responses]
            for stream in streams:
                await anext(stream)
            run.clear()
            await sync_to_async(move)()
            for_the_move = len(run)
            for stream in streams:
                assert (await anext(stream)).startswith(b"data:")
            return for_the_move, len(run) - for_the_move

    with connection.execute_wrapper(note):
        return async_to_sync(count)()


@pytest.mark.parametrize("extras", ["a guard", "20 guards"])
def test_a_move_and_its_boards_take_so_many_queries(screen, ilse, maud, tv, extras):
    screen.give("add", text=extras)
    scene = screen.scene
    roll = {"_request": "a1", "_scene": scene.key, "_round": 1, "_command": '{"do": "roll"}'}
    counts = queries_for(lambda: screen.post("give", **roll), screen, ilse, maud, tv)
    # PostgreSQL also locks the campaign and notifies, where SQLite sends its own BEGIN.
    assert counts == ({"sqlite": 13, "postgresql": 14}[connection.vendor], 2)
