"""A random table of 1,000 rows, in a campaign that holds 500 random tables."""

import time
from collections.abc import Callable
from statistics import median
from uuid import uuid4

from django.core.management import call_command

from bench.report import Report
from bench.visitor import client_of, owner
from campaign.models import Campaign
from encounters.loading import LoadedScene
from encounters.models import Table
from npcs.random_tables.holders import Holder
from rulebook.core import limits
from rulebook.core.random_tables.model import RandomTable

MILLISECONDS, TRIES = 200, 7

ROWS = [f"2d4 goblins at milestone {it}, near [[Place 1]]" for it in range(limits.RANDOM_ROWS)]
PLACE = [f"A ruined mill with {it} crows on its roof" for it in range(100)]


def run(report: Report) -> None:
    call_command("collectstatic", interactive=False, verbosity=0)
    gm, campaign = owner(), Campaign.objects.create(name="Random tables", system="bx")
    campaign.gms.add(gm)
    holder, client, at = Holder(gm, campaign), client_of(gm), campaign.get_absolute_url()
    places = [RandomTable.of(f"Place {it}", PLACE) for it in range(1, limits.RANDOM_TABLES)]
    [road, *_], _ = holder.add([RandomTable.of("Road", ROWS), *places])
    scene = LoadedScene.of(Table.objects.live(campaign)).scene
    asked = {"_command": '{"do":"roll_on"}', "_scene": scene.key, "_round": scene.round}
    add, paste = holder.url_of("add_random_tables"), {"text": "\n".join(ROWS)}
    requests: dict[str, Callable[[], int]] = {
        "Finding one by typing": lambda: (
            client.post(f"{at}ask/", asked | {"text": "pla 4"}).status_code
        ),
        "Rolling on the long one": lambda: (
            client.post(f"{at}give/", asked | {"text": "road", "_request": uuid4().hex}).status_code
        ),
        "The list": lambda: client.get(holder.url).status_code,
        "Searching their rows": lambda: client.get(holder.url, {"q": "milestone"}).status_code,
        "Opening the long one": lambda: client.get(f"{holder.url}{road.key}/").status_code,
        "Previewing 1,000 rows": lambda: client.post(add, paste).status_code,
    }
    for name, request in requests.items():
        took = median(_milliseconds(request) for _ in range(TRIES))
        report.figure(name, took, "ms", at_most=MILLISECONDS)
    report.note("  The others have 100 rows each. Requests go through Django, without a socket.")


def _milliseconds(request: Callable[[], int]) -> float:
    began = time.perf_counter()
    if (status := request()) != 200:
        raise RuntimeError(f"A request was answered with {status}.")
    return 1000 * (time.perf_counter() - began)
