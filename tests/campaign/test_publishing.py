import asyncio
import threading

import pytest
from django.db import transaction

from campaign import live
from campaign.live import subscribers


@pytest.fixture(autouse=True)
def still_open(monkeypatch):
    monkeypatch.setattr(subscribers, "_closing", threading.Event())


def notified_by(action, *campaign_ids):
    """Whether a subscriber to each campaign is told, after another thread has done the action."""

    async def listen_to(campaign_id, done):
        async with live.subscribe(campaign_id) as subscription:
            await done
            return subscription.is_set()

    async def scenario():
        done = asyncio.Future()
        heard = asyncio.gather(*(listen_to(campaign_id, done) for campaign_id in campaign_ids))
        await asyncio.sleep(0)
        done.set_result(await asyncio.to_thread(action))
        return await heard

    return asyncio.run(scenario())


def test_a_change_reaches_every_stream_of_its_campaign_and_no_other():
    assert notified_by(lambda: subscribers.publish(1), 1, 1, 2) == [True, True, False]


def test_a_change_waits_for_the_commit(db, django_capture_on_commit_callbacks):
    before = live.generation(3)
    with django_capture_on_commit_callbacks() as callbacks:
        live.publish_change(3)
    assert live.generation(3) == before
    assert notified_by(callbacks[0], 3) == [True]
    assert live.generation(3) == before + 1


def test_a_change_that_is_rolled_back_is_not_published(db, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks() as callbacks, transaction.atomic():
        live.publish_change(3)
        transaction.set_rollback(True)
    assert callbacks == []


def test_the_generation_has_risen_by_the_time_a_subscriber_is_told():
    async def scenario():
        async with live.subscribe(4) as subscription:
            before = live.generation(4)
            threading.Thread(target=subscribers.publish, args=[4]).start()
            await subscription.wait()
            return live.generation(4) - before

    assert asyncio.run(scenario()) == 1


def test_closing_tells_every_subscriber():
    assert not live.closing()
    assert notified_by(live.close, 1, 2) == [True, True]
    assert live.closing()


def test_a_stream_that_opens_during_shutdown_is_told_at_once():
    live.close()
    assert notified_by(lambda: None, 1) == [True]


def test_a_stream_that_has_ended_leaves_no_subscription_behind():
    notified_by(lambda: None, 5, 5)
    assert 5 not in subscribers._subscriptions
