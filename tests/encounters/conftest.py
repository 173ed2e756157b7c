"""The Salt Road as the demo leaves it, with the GM, Ilse and Maud at the table."""

import pytest
from django.test import Client

from encounters.demos import load_demo
from rulebook.registry import SYSTEMS
from tests.encounters.places import Place
from tests.factories import seat_client


@pytest.fixture
def road(gm):
    return load_demo(gm, SYSTEMS["osrplus"])


@pytest.fixture
def toll_gate(road):
    return road.encounters.get(name="The Toll Gate")


@pytest.fixture
def screen(gm_client, road):
    return Place.gm(gm_client, road)


def seated(campaign, name):
    character = campaign.characters.get(name=name) if name else None
    return Place.player(seat_client(Client(), campaign, character), campaign)


@pytest.fixture
def ilse(road):
    return seated(road, "Ilse")


@pytest.fixture
def maud(road):
    return seated(road, "Maud")


@pytest.fixture
def tv(road):
    return seated(road, None)


@pytest.fixture
def ambush(gm_client, road):
    """A second encounter, in prep."""
    return road.encounters.create(name="The Ambush")


@pytest.fixture
def prep(gm_client, ambush):
    return Place.prep(gm_client, ambush)
