import asyncio
import threading

import pytest
from django.db import transaction

from campaign import waking
from campaign.waking import bells


@pytest.fixture(autouse=True)
def still_open(monkeypatch):
    monkeypatch.setattr(bells, "_closing", threading.Event())


def rung_by(action, *campaign_ids):
    """Whether a bell of each campaign has rung, after another thread has done the action."""

    async def listen_to(campaign_id, done):
        async with waking.listen(campaign_id) as bell:
            await done
            return bell.is_set()

    async def scenario():
        done = asyncio.Future()
        heard = asyncio.gather(*(listen_to(campaign_id, done) for campaign_id in campaign_ids))
        await asyncio.sleep(0)
        done.set_result(await asyncio.to_thread(action))
        return await heard

    return asyncio.run(scenario())


def test_a_ring_reaches_every_stream_of_its_campaign_and_no_other():
    assert rung_by(lambda: bells.ring(1), 1, 1, 2) == [True, True, False]


def test_a_wake_waits_for_the_commit(db, django_capture_on_commit_callbacks):
    before = waking.generation(3)
    with django_capture_on_commit_callbacks() as callbacks:
        waking.wake(3)
    assert waking.generation(3) == before
    assert rung_by(callbacks[0], 3) == [True]
    assert waking.generation(3) == before + 1


def test_a_wake_that_is_rolled_back_rings_nothing(db, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks() as callbacks, transaction.atomic():
        waking.wake(3)
        transaction.set_rollback(True)
    assert callbacks == []


def test_the_generation_has_risen_by_the_time_a_bell_is_heard():
    async def scenario():
        async with waking.listen(4) as bell:
            before = waking.generation(4)
            threading.Thread(target=bells.ring, args=[4]).start()
            await bell.wait()
            return waking.generation(4) - before

    assert asyncio.run(scenario()) == 1


def test_closing_rings_every_bell():
    assert not waking.closing()
    assert rung_by(waking.close, 1, 2) == [True, True]
    assert waking.closing()


def test_a_stream_that_opens_during_shutdown_is_rung_at_once():
    waking.close()
    assert rung_by(lambda: None, 1) == [True]


def test_a_stream_that_has_ended_leaves_no_bell_behind():
    rung_by(lambda: None, 5, 5)
    assert 5 not in bells._bells
