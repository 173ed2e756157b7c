"""Several threads at one table. `bin/bench races` does this at length, to the real server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from asgiref.sync import async_to_sync
from django.db import IntegrityError, connection, transaction

from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from rulebook.core.commands.clocks import AddClock, Tick
from rulebook.core.engine.move import GM
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db(transaction=True)


def in_threads(act, arguments):
    def alone(argument):
        with closing(connection):
            return act(argument)

    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(alone, arguments))


def test_racing_ticks_all_count_and_their_resends_do_not(campaign):
    table = Table.objects.live(campaign)
    submit(table, GM, CommandRequest(AddClock(name="Tally", segments=None)))
    table.refresh_from_db()
    tick = Tick(clock=LoadedScene.of(table).scene.clocks[0].key)
    in_threads(lambda at: submit(table, GM, CommandRequest(tick, f"key{at // 2}")), range(24))
    table.refresh_from_db()
    assert LoadedScene.of(table).scene.clocks[0].value == 12
    assert [it.events[0]["value"] for it in table.entries.all()] == list(range(13))


def test_a_writer_that_fails_gives_up_its_turn(gm):
    with pytest.raises(IntegrityError):
        UserFactory(username="gm")
    with pytest.raises(IntegrityError), transaction.atomic():
        UserFactory(username="gm")
    assert getattr(connection, "_turn", None) is None
    assert in_threads(lambda name: UserFactory(username=name).username, "ab") == ["a", "b"]


def test_streams_that_open_at_the_same_moment_are_still_ten_to_a_seat(campaign, player_client):
    streams = [player_client.get(f"{campaign.tracker_path}stream/")._iterator for _ in range(12)]

    async def first_messages():
        firsts = await asyncio.gather(*(anext(stream, b"") for stream in streams))
        for stream in streams:
            await stream.aclose()
        return firsts

    assert [it[:5] for it in async_to_sync(first_messages)()] == [b"data:"] * 10 + [b""] * 2
