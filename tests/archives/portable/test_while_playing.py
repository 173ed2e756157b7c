"""Exports and imports go on beside live tables."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from archives.portable.exporting import export
from archives.portable.importing import import_campaign
from archives.portable.progress import finish
from archives.portable.reading import Archive
from archives.portable.unfinished import clear_abandoned
from campaign.models import Campaign
from npcs.models import NPC
from tests.archives.played import play_on
from tests.archives.portable.parcels import Parcel, exported
from tests.rulebook.monkey import Monkey


def meanwhile_someone_plays(campaign):
    def play():
        with closing(connection):
            play_on(campaign, Monkey(), 1)

    with ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(play).result()


def begun(archive, gm):
    """An import that has stored its NPCs."""
    work = import_campaign(Archive(io.BytesIO(archive)), gm)
    next(step for step in work if step.doing == "NPCs")
    return work


@pytest.mark.django_db(transaction=True)
def test_an_export_is_of_one_moment_and_blocks_no_move(road):
    before, file = Parcel(exported(road)), io.BytesIO()
    finish(export(road, file), lambda step: meanwhile_someone_plays(road))
    assert Parcel(file.getvalue()) == before
    assert len(Parcel(exported(road))["log"]) > len(before["log"])


@pytest.mark.django_db(transaction=True)
def test_moves_land_between_an_imports_batches_and_nobody_sees_it_until_the_end(archive, road, gm):
    percents = []

    def between_batches(step):
        meanwhile_someone_plays(road)
        assert list(gm.campaigns.all()) == list(Campaign.objects.kept()) == [road]
        percents.append(step.percent)

    finish(import_campaign(Archive(io.BytesIO(archive)), gm), between_batches)
    assert gm.campaigns.kept().count() == 2
    assert percents == sorted(percents)
    assert percents[-1] == 100


def test_an_import_that_is_given_up_leaves_nothing(archive, gm):
    begun(archive, gm).close()
    assert (Campaign.objects.count(), NPC.objects.count()) == (0, 0)


def test_an_import_whose_process_died_is_cleared_away_later(archive, road, gm, monkeypatch):
    road.bin()
    with closing(begun(archive, gm)), monkeypatch.context() as clock:
        clear_abandoned()
        assert Campaign.objects.count() == 2
        tomorrow = timezone.now() + timedelta(days=1)
        clock.setattr(timezone, "now", lambda: tomorrow)
        clear_abandoned()
        assert list(Campaign.objects.all()) == [road]
