import asyncio
from contextlib import aclosing

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from encounters import streams, throttle

pytestmark = pytest.mark.django_db(transaction=True)


def messages(place, *steps):
    """The stream's first message, then the next one after each step."""
    response = place.client.get(f"{place.path}stream/")

    async def read():
        async with aclosing(aiter(response)) as stream, asyncio.timeout(20):
            received = [(await anext(stream)).decode()]
            for step in steps:
                await sync_to_async(step)()
                received.append((await anext(stream)).decode())
            return received

    return async_to_sync(read)()


def test_each_message_is_the_whole_board(screen, ilse):
    first, second = messages(ilse, lambda: screen.give("next_round"))
    assert "Round 1</strong>" in first
    assert "Round 2</strong>" in second
    assert "Old Wenna" in second
    assert "csrf" not in second.lower()


def test_a_secret_move_sends_players_nothing_but_the_usual_heartbeat(screen, ilse, monkeypatch):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.05)
    _, *later = messages(ilse, lambda: screen.give("tick", clock=screen.key("Riders arrive")), int)
    assert later == ["event: heartbeat\ndata:\n\n"] * 2


def test_an_edit_on_the_roster_reaches_the_table(road, ilse):
    pip = road.npcs.get(name="Pip")
    pip.name = "Philippa"
    assert "Philippa" in messages(ilse, pip.save)[1]


def test_losing_a_seat_ends_its_stream(ilse):
    assert messages(ilse, ilse.client.seat.remove)[1] == "event: shut-out\ndata:\n\n"


def test_a_gm_who_is_taken_off_the_campaign_loses_their_stream(screen, road):
    def take_off():
        road.gms.clear()
        road.save()

    assert messages(screen, take_off)[1] == "event: shut-out\ndata:\n\n"


def test_line_breaks_in_a_note_cannot_forge_an_event(screen):
    screen.give("set_notes", notes="```\n\nevent: shut-out\r\rdata:\n```")
    lines = messages(screen)[0].removesuffix("\n\n").splitlines()
    assert all(line.startswith("data: ") for line in lines)


def test_a_seat_has_ten_streams_at_most(ilse, monkeypatch):
    monkeypatch.setitem(throttle._streams, ilse.client.seat.key, 10)
    response = ilse.client.get(f"{ilse.path}stream/")
    assert (response.status_code, response.text) == (
        429,
        "This seat already has 10 pages open. Close one.",
    )
