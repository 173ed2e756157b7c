"""The 2d20 demo, over HTTP."""

import asyncio
import re
from contextlib import aclosing

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.utils.html import strip_tags

from campaign.models import Portrait
from encounters import running
from encounters.demos import load_demo
from npcs.models import Template
from rulebook.registry import SYSTEMS
from tests.encounters.conftest import seated
from tests.encounters.places import Place
from tests.factories import PortraitFactory


@pytest.fixture
def haul(gm):
    return load_demo(gm, SYSTEMS["2d20"])


@pytest.fixture
def screen(gm_client, haul):
    return Place.gm(gm_client, haul)


def test_two_phones_that_each_add_one_to_momentum_two_make_four_on_every_screen(haul, screen):
    imani, joss, tv = (seated(haul, name) for name in ("Imani", "Joss", None))
    assert "2 Momentum" in imani.sees()
    assert "2 Momentum" in joss.sees()
    imani.give("change_pool", pool="momentum")
    joss.give("change_pool", pool="momentum")
    assert screen.log()[-2:] == ["Momentum 2 → 3: Imani adds 1", "Momentum 3 → 4: Joss adds 1"]
    assert all("4 Momentum" in place.sees() for place in (screen, imani, joss, tv))


async def momentum_shown(stream, readings):
    """Each reading that the stream carries, up to the one on a board in round 2."""
    async with aclosing(aiter(stream)) as messages:
        async for message in messages:
            board = " ".join(strip_tags(message.decode()).replace("data:", "").split())
            readings.extend(map(int, re.findall(r"(\d) Momentum of 6", board)))
            if "Round 2" in board:
                return


@pytest.mark.django_db(transaction=True)
def test_momentum_never_jumps_back_on_any_open_stream(haul, screen):
    imani, joss, tv = (seated(haul, name) for name in ("Imani", "Joss", None))
    streams = [it.client.get(f"{it.path}stream/") for it in (screen, imani, joss, tv)]
    shown = [[] for _ in streams]

    async def play():
        async with asyncio.timeout(60), asyncio.TaskGroup() as watching:
            for stream, readings in zip(streams, shown, strict=True):
                watching.create_task(momentum_shown(stream, readings))
            for phone, before in ((imani, 2), (joss, 3)):
                while not all(before in readings for readings in shown):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                await sync_to_async(phone.give)("change_pool", pool="momentum")
            await sync_to_async(screen.give)("next_round")

    async_to_sync(play)()
    assert [readings[:3] for readings in shown] == [[2, 3, 4]] * 4
    assert {later for readings in shown for later in readings[3:]} <= {4}


def test_asking_the_price_of_a_template_copies_no_portrait(gm, haul, screen):
    Template.objects.create(
        owner=gm, system="2d20", name="Zealot", sheet=None, portrait=PortraitFactory(campaign=None)
    )
    assert "2 Threat" in screen.ask("reinforce", text="2 zealots").text
    assert not Portrait.objects.filter(campaign=haul).exists()


def test_undo_gives_back_both_pools_and_the_chance_to_avoid(screen):
    screen.give("injure", figure=screen.key("Bosun Krail"), severity=5, avoid=True)
    assert (screen.scene.lasting.threat, screen.figure("Bosun Krail").personal_threat) == (7, 0)
    screen.undo()
    krail = screen.figure("Bosun Krail")
    assert (screen.scene.lasting.threat, krail.personal_threat, krail.has_avoided) == (8, 3, False)


def test_threat_and_breaches_reach_the_next_scene_and_the_rest_is_fresh(haul, screen):
    screen.give("hit", figure=screen.key("Second Chance"), damage=20, system="engines")
    screen.give("spend", figure=screen.key("Odile Tarn"), amount=2)
    running.end(haul.encounters.get(name="Boarders at the Aft Lock"))
    running.start(haul.encounters.get(name="The Run for the Gate"))
    ship, pools = screen.figure("Second Chance"), screen.scene.lasting
    assert (pools.threat, pools.momentum) == (8, 1)
    assert (ship.shields, ship.lasting.breaches) == (12, {"engines": 1})
    assert screen.figure("Odile Tarn").personal_threat == 3
