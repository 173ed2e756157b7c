"""Run inside a server's own `retinue shell`: fills it, and prints the way to each of its pages."""

import json
from urllib.parse import urlencode

from django.test import Client

from campaign.models import Campaign
from npcs.models import Template
from tests.everywhere.world import make_world, routes
from tests.factories import UserFactory

LONG_NAME = "Her Serene Highness Wilhelmina-Theodolinda Featherstonehaugh of the Drowned Provinces"


def crowded_world():
    world = make_world(UserFactory(username="gm", is_owner=True))
    world.campaign.characters.filter(key=world.parts["character_key"]).update(name=LONG_NAME)
    world.campaign.npcs.filter(key=world.parts["npc_key"]).update(name=LONG_NAME)
    world.campaign.groups.update(name=LONG_NAME)
    Campaign.objects.update(name=LONG_NAME)
    world.screen.give("add", text=f"30 {LONG_NAME}s")
    return world


def hidden_pages(world):
    """Those that a route shows only with a query, or only for another kind of campaign."""
    root, gm = world.campaign.get_absolute_url(), world.campaign.gms.get(is_owner=True)
    new = Campaign.objects.create(name=LONG_NAME, system="cairn")
    new.gms.add(gm)
    monster = Template.objects.built_in().filter(system="bx").first()
    return [
        f"{root}rivals/?kind=basic&seed=1",
        f"{root}roster/recast/?template={monster.key}",
        f"{root}move/?" + urlencode({"_command": '{"do":"time_passes"}'}),
        f"{new.get_absolute_url()}scenes/first/",
        f"{new.get_absolute_url()}settings/game/",
        monster.get_absolute_url(),
        "/bestiary/minor/add/?system=bx",
    ]


def is_page(client, path):
    response = client.get(path)
    is_html = response.get("Content-Type", "").startswith("text/html")
    return response.status_code == 200 and is_html and "<title>" in response.text


def print_pages():
    """Each page once, under whoever it is for: their cookies, and its path."""
    world = crowded_world()
    left = [world.path(it) for it in routes() if not it.endswith("stream/")]
    visitors = []
    for client in (Client(), world.player, world.gm):
        paths = [path for path in left if is_page(client, path)]
        left = [path for path in left if path not in paths or path == "/"]
        cookies = {name: it.value for name, it in client.cookies.items()}
        visitors.append({"cookies": cookies, "paths": list(dict.fromkeys(paths))})
    visitors[-1]["paths"] += hidden_pages(world)
    print(json.dumps(visitors))  # noqa: T201
