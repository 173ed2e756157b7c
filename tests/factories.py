"""Rows for tests, with only what a test cares about spelled out."""

import io

import factory
from django.http import HttpResponse
from PIL import Image

from campaign.models import Campaign, Character, Portrait, User
from campaign.seating import take_seat

PASSWORD = "a long road to the salt"


def picture(size=(8, 8), kind="PNG", colour="teal", **options):
    """The bytes of an image file."""
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def seat_client(client, campaign, character=None):
    """Give a test client a seat: the character's, or else the TV's."""
    response = HttpResponse()
    client.seat = take_seat(response, campaign, character)
    client.cookies.update(response.cookies)
    return client


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"gm{n}")
    password = factory.django.Password(PASSWORD)


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign
        skip_postgeneration_save = True

    name = "The Salt Road"
    system = "osrplus"

    @factory.post_generation
    def gms(self, create, gms):
        self.gms.set(gms or [])


class CharacterFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Character

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence(lambda n: f"Character {n}")


class PortraitFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Portrait

    campaign = factory.SubFactory(CampaignFactory)
    data = factory.LazyFunction(lambda: picture(kind="WEBP"))
