"""The fixed cast: a GM, a player at their table, another campaign's GM, and a stranger."""

import pytest
from django.test import Client

from tests.factories import CampaignFactory, CharacterFactory, UserFactory, seat_client


def signed_in(user):
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def gm(db):
    return UserFactory(username="gm", is_owner=True)


@pytest.fixture
def campaign(gm):
    return CampaignFactory(gms=[gm])


@pytest.fixture
def gm_client(gm):
    return signed_in(gm)


@pytest.fixture
def character(campaign):
    return CharacterFactory(campaign=campaign, name="Ilse", max_hp=9)


@pytest.fixture
def player_client(campaign, character):
    return seat_client(Client(), campaign, character)


@pytest.fixture
def tv_client(campaign):
    return seat_client(Client(), campaign)


@pytest.fixture
def stranger_client(db):
    return Client()


@pytest.fixture
def other_gm(db):
    user = UserFactory(username="other")
    CampaignFactory(name="Another Table", gms=[user])
    return user


@pytest.fixture
def other_gm_client(other_gm):
    return signed_in(other_gm)
