import pytest

from npcs.random_tables.holders import Holder
from tests.encounters.places import Place


@pytest.fixture
def here(gm, campaign):
    return Holder(gm, campaign)


@pytest.fixture
def library(gm):
    return Holder(gm)


@pytest.fixture
def screen(gm_client, campaign):
    return Place.gm(gm_client, campaign)
