"""Eelmarket: two factions, a schemer whom the party has met, and two seated players."""

import pytest

from encounters import running
from tests.encounters.conftest import seated
from tests.encounters.places import Place
from tests.factories import CampaignFactory


@pytest.fixture
def town(gm):
    town = CampaignFactory(gms=[gm], name="Eelmarket", system="plain")
    for name in ("Ysolde", "Fitch"):
        town.characters.create(name=name)
    return town


@pytest.fixture
def sedge(town):
    return town.npcs.create(name="Mother Sedge", calling="Guild mistress", want="the sluice")


@pytest.fixture
def guild(town, sedge):
    guild = town.groups.create(name="The Eel Guild", strength=3, known=True)
    guild.members.add(sedge, through_defaults={"known": True})
    town.groups.create(name="The Reeve’s Men").against.add(guild)
    return guild


@pytest.fixture
def sluice(town, guild):
    return town.goals.create(group=guild, name="Seize the sluice", value=2, outcome="It floods.")


@pytest.fixture
def screen(gm_client, town, sedge):
    running.improvise(town, "Supper")
    screen = Place.gm(gm_client, town)
    screen.give("add", text="Mother Sedge")
    return screen


@pytest.fixture
def ysolde(town):
    return seated(town, "Ysolde")


@pytest.fixture
def fitch(town):
    return seated(town, "Fitch")


@pytest.fixture
def tv(town):
    return seated(town, None)
