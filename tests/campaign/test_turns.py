import asyncio

import pytest

from campaign.live import turns


@pytest.fixture
def patience(monkeypatch):
    monkeypatch.setattr(turns, "PATIENCE_SECONDS", 20)


async def draw(rank, name, done):
    async with turns.turn(rank):
        await asyncio.sleep(0.01)
        done.append(name)


def test_the_gms_board_is_drawn_first_and_a_request_waits_for_every_board(patience):
    done = []

    async def request():
        await turns.after_the_boards()
        done.append("request")

    async def wake_together():
        await asyncio.gather(
            request(), draw(turns.PLAYERS, "player", done), draw(turns.GMS, "GM", done)
        )

    asyncio.run(wake_together())
    assert done == ["GM", "player", "request"]


def test_a_view_waits_in_its_own_thread(patience):
    done = []

    def view():
        turns.let_the_boards_pass()
        done.append("answer")

    async def move():
        await asyncio.gather(draw(turns.GMS, "GM", done), asyncio.to_thread(view))

    asyncio.run(move())
    assert done == ["GM", "answer"]


def test_a_board_that_is_stuck_does_not_stop_requests():
    async def while_stuck():
        async with asyncio.timeout(20), turns.turn(turns.GMS):
            await turns.after_the_boards()
            await asyncio.to_thread(turns.let_the_boards_pass)
            return "answered"

    assert asyncio.run(while_stuck()) == "answered"
