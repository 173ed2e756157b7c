"""Roster rows for tests."""

import factory

from npcs.models import NPC, Group
from tests.factories import CampaignFactory


class NPCFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = NPC

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence(lambda n: f"Villager {n}")


class GroupFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Group

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence(lambda n: f"Band {n}")


def tie(one, text, other, **more):
    return one.campaign.ties.create(one=one.key, text=text, other=other.key, **more)
