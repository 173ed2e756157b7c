import asyncio
import re
from contextlib import aclosing
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db import transaction
from django.test import Client
from django.utils import timezone

from campaign.models import Seat, User
from encounters import streams, throttle
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from rulebook.core.commands.rounds import NextRound
from rulebook.core.engine.move import GM
from tests.encounters.places import Place

pytestmark = pytest.mark.django_db(transaction=True)


def messages(place, *steps, **query):
    """The stream's first message, then the next one after each step."""
    response = place.client.get(f"{place.path}stream/", query)

    async def read():
        async with aclosing(aiter(response)) as stream, asyncio.timeout(20):
            received = [(await anext(stream)).decode()]
            for step in steps:
                await sync_to_async(step)()
                received.append((await anext(stream)).decode())
            return received

    return async_to_sync(read)()


def test_a_stream_sends_the_whole_board_and_then_what_has_changed(screen, ilse):
    first, second = messages(ilse, lambda: screen.give("next_round"))
    assert "Round 1</strong>" in first
    assert "Old Wenna" in first
    assert "Round 2</strong>" in second
    assert "Old Wenna" not in second
    assert "csrf" not in (first + second).lower()


def test_a_slow_reader_skips_to_the_newest_board(screen, ilse):
    _, caught_up = messages(ilse, lambda: [screen.give("next_round") for _ in range(3)])
    assert re.findall(r'class="round">([^<]+)', caught_up) == ["Round 4"]
    assert caught_up.endswith(f"id: {id_on_the_page(ilse)}\n\n")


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
    *lines, last = messages(screen)[0].removesuffix("\n\n").splitlines()
    assert last.startswith("id: ")
    assert all(line.startswith("data: ") for line in lines)


def test_a_seat_has_ten_streams_at_most(ilse, monkeypatch):
    monkeypatch.setitem(throttle._streams, ilse.client.seat.key, 10)
    response = ilse.client.get(f"{ilse.path}stream/")
    assert (response.status_code, response.text) == (
        429,
        "This seat already has 10 pages open. Close one.",
    )


def id_on_the_page(place):
    return re.search(r'data-shown="(\w+)"', place.client.get(place.path).text)[1]


def test_the_board_that_came_with_the_page_is_not_sent_again(screen, ilse):
    shown = {"shown": id_on_the_page(ilse)}
    greeting, board = messages(ilse, lambda: screen.give("next_round"), **shown)
    assert greeting == "event: heartbeat\ndata:\n\n"
    assert "Round 2</strong>" in board
    assert "Old Wenna" not in board
    [reconnected] = messages(ilse, **shown)
    assert "Round 2</strong>" in reconnected
    assert "Old Wenna" in reconnected


@pytest.mark.parametrize(
    "move",
    [
        lambda screen: screen.give("change_hp", figures=[screen.key("Ilse")], amount=2),
        lambda screen: screen.give("change_hp", figures=[screen.key("Toll Knight")], amount=9),
        lambda screen: screen.give("add", text="2 guards"),
    ],
    ids=["a character", "a roster NPC", "extras"],
)
def test_a_board_drawn_from_a_move_is_the_one_that_a_reload_reads(screen, move):
    assert messages(screen, lambda: move(screen))[1].endswith(f"id: {id_on_the_page(screen)}\n\n")


def test_an_edit_committed_with_a_move_is_not_lost_behind_it(road, ilse):
    @transaction.atomic
    def move_then_rename():
        road.save()
        submit(Table.objects.live(road), GM, CommandRequest(NextRound()))
        road.npcs.filter(name="Pip").update(name="Philippa")

    assert "Philippa" in messages(ilse, move_then_rename)[1]


def test_a_new_stream_sees_what_another_process_wrote_while_others_were_open(road, ilse):
    def write_unheard_then_reload():
        road.npcs.filter(name="Pip").update(name="Philippa")
        assert "Philippa" in messages(ilse)[0]
        road.save()

    messages(ilse, write_unheard_then_reload)


@pytest.mark.parametrize(
    ("who", "loss"),
    [
        ("ilse", lambda: Seat.objects.all().delete()),
        ("screen", lambda: User.objects.update(password="changed at the command line")),
    ],
)
def test_access_lost_unpublished_still_ends_a_stream_at_the_next_move(request, road, who, loss):
    def lose_then_move():
        loss()
        submit(Table.objects.live(road), GM, CommandRequest(NextRound()))

    assert messages(request.getfixturevalue(who), lose_then_move)[1] == "event: shut-out\ndata:\n\n"


def test_a_gms_move_does_not_keep_their_signed_out_browser_streaming(screen, gm, road):
    other = Client()
    other.force_login(gm)

    def sign_out_then_move_elsewhere():
        screen.client.session.delete()
        Place.gm(other, road).give("next_round")

    assert messages(screen, sign_out_then_move_elsewhere)[1] == "event: shut-out\ndata:\n\n"


def test_a_seat_that_has_expired_ends_its_stream_at_the_next_move(screen, ilse):
    def expire_then_move():
        Seat.objects.update(created_at=timezone.now() - timedelta(days=366))
        screen.give("next_round")

    assert messages(ilse, expire_then_move)[1] == "event: shut-out\ndata:\n\n"


def test_a_phone_loses_its_buttons_when_players_may_only_watch(road, ilse):
    road.watch_only = True
    playing, watching = messages(ilse, road.save)
    assert ("I’ve acted" in playing, "I’ve acted" in watching) == (True, False)


def test_a_move_in_prep_is_in_the_very_next_board(prep):
    assert "Ferryman" in messages(prep, lambda: prep.give("add", text="ferryman"))[1]


def test_goals_and_clues_stay_true_between_moves_that_do_not_touch_them(screen, road):
    clue, goal = road.clues.first(), road.goals.get(name="Close the old ford")
    clue.text = "The seal is a turnip."
    *_, edited, _, ticked, _, after_both = messages(
        screen,
        lambda: screen.give("roll"),
        clue.save,
        lambda: screen.give("roll"),
        lambda: screen.give("tick_goal", goal=goal.key),
        lambda: screen.give("roll"),
        lambda: [clue.bin(), screen.give("roll")],
    )
    assert "turnip" in edited
    assert f'id="k{goal.key}-{goal.value + 1}"' in ticked
    assert after_both.endswith(f"id: {id_on_the_page(screen)}\n\n")
