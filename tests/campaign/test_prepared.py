from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection

from campaign.models import Campaign, Character
from campaign.prepared import prepared
from tests.factories import CampaignFactory


@prepared
def named(names, system):
    return Campaign.objects.filter(name__in=names, system=system).values_list("name", flat=True)


@pytest.fixture
def campaigns(db):
    return [CampaignFactory(name=name, system="bx") for name in ("Ash", "Birch", "Cedar")]


def test_each_call_has_its_own_values_and_lists_of_any_length(campaigns):
    assert named(["Ash", "Ash"], "bx") == ["Ash"]
    assert named(["Cedar", "Birch"], "bx") == ["Birch", "Cedar"]
    assert named(["Cedar"], "bx") == ["Cedar"]
    assert named(["Cedar"], "qstar") == []


def test_values_stay_values(campaigns):
    assert named(["' OR 1=1 --", "%s"], "bx") == []


def test_it_is_built_once_and_read_afresh(campaigns):
    built = []

    @prepared
    def party(campaign_id):
        built.append(campaign_id)
        return Character.objects.filter(campaign=campaign_id).select_related("campaign")

    assert party(campaigns[0].pk) == []
    campaigns[1].characters.create(name="Ilse", lasting={"damage": 2})
    (ilse,) = party(campaigns[1].pk)
    assert (ilse.campaign.name, ilse.lasting, len(built)) == ("Birch", {"damage": 2}, 1)


def test_times_are_compared_as_times(campaigns):
    since = prepared(lambda then: Campaign.objects.filter(created_at__gte=then))
    last = campaigns[-1].created_at
    assert (since(last), since(last + timedelta(microseconds=1))) == (campaigns[-1:], [])


@pytest.mark.django_db(transaction=True)
def test_each_thread_reads_through_its_own_connection(campaigns):
    def read(name):
        with closing(connection):
            return named([name], "bx")

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(read, ["Ash", "Birch", "Cedar"])) == [["Ash"], ["Birch"], ["Cedar"]]
