import pytest

from tests.npcs.factories import GroupFactory, NPCFactory


@pytest.fixture
def pip(campaign):
    return NPCFactory(campaign=campaign, name="Pip", lasting={"met": True})


@pytest.fixture
def duke(campaign):
    return NPCFactory(campaign=campaign, name="Duke", calling="Landlord")


@pytest.fixture
def guild(campaign):
    return GroupFactory(campaign=campaign, name="The Guild")
