"""A campaign of many years: the OSR+ demo, with a past made by copying one real fight."""

import io
import math
import random
from collections.abc import Iterator
from copy import copy
from datetime import timedelta
from itertools import batched, cycle, islice

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from PIL import Image

from bench.lore import add_lore
from bench.visitor import owner
from campaign.keys import new_key
from campaign.models import Campaign, Portrait
from campaign.shrinking import shrink
from encounters import running
from encounters.demos import load_demo
from encounters.models import Encounter, Entry, GameNight, Table
from encounters.moves import CommandRequest, submit
from npcs.adding import add_to_roster
from rulebook.core.commands.notes import Narrate
from rulebook.core.commands.rounds import NextRound
from rulebook.core.commands.tray import Roll
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.core.people.person import people
from rulebook.registry import SYSTEMS

ENCOUNTERS_A_NIGHT = 5
NPCS_A_PORTRAIT = 10


@transaction.atomic
def large_campaign(
    npcs: int = 1_000, encounters: int = 500, entries: int = 50_000, *, with_lore: bool = False
) -> Campaign:
    """Its table is mid-fight. It has these numbers of things on top of the demo's own few."""
    campaign = load_demo(owner(), SYSTEMS["osrplus"])
    _add_people(campaign, npcs)
    if with_lore:
        add_lore(campaign)
    fight = _fight(campaign)
    table = Table.objects.live(campaign)
    moves = list(table.entries.all())
    campaign.nights.update(number=_nights(encounters) + 1)
    table.entries.update(revision=F("revision") + entries)
    past = _past(fight, moves, encounters, entries)
    for batch in batched(past, 1_000, strict=False):
        Entry.objects.bulk_create(batch)
    Table.objects.filter(pk=table.pk).update(revision=F("revision") + entries)
    running.start(fight)
    return campaign


def _add_people(campaign: Campaign, count: int) -> None:
    roster = add_to_roster(campaign, list(islice(people(campaign.rules, "large"), count)))
    noise = random.Random(1)
    for npc in roster[::NPCS_A_PORTRAIT]:
        blur = Image.frombytes("RGB", (48, 48), noise.randbytes(48 * 48 * 3)).resize((512, 512))
        blur.save(file := io.BytesIO(), "BMP")
        npc.portrait = Portrait.objects.create(campaign=campaign, data=shrink(file.getvalue()))
        npc.save(update_fields=["portrait"])


def _fight(campaign: Campaign) -> Encounter:
    table, dice = Table.objects.live(campaign), Dice(1)
    for command in (Narrate(text="The gate groans on its chains."), Roll(), NextRound()) * 2:
        submit(table, GM, CommandRequest(command), dice=dice)
    fight = campaign.encounters.get(state=Encounter.State.RUNNING)
    running.end(fight)
    fight.refresh_from_db()
    return fight


def _nights(encounters: int) -> int:
    return math.ceil(encounters / ENCOUNTERS_A_NIGHT)


def _past(fight: Encounter, moves: list[Entry], encounters: int, entries: int) -> Iterator[Entry]:
    opening, *middle, closing = moves
    revision, script = 0, cycle(middle)
    for encounter, night in _replays(fight, encounters):
        for move in (opening, *(next(script) for _ in range(entries // encounters - 2)), closing):
            entry, revision = copy(move), revision + 1
            entry.pk, entry.key, entry.revision = None, new_key(), revision
            entry.encounter, entry.chapter = encounter, encounter.key
            entry.night, entry.made_at = night, night.began_at
            yield entry


def _replays(fight: Encounter, count: int) -> Iterator[tuple[Encounter, GameNight]]:
    campaign, scenes = fight.campaign, {name: getattr(fight, name) for name in Encounter.SCENES}
    weeks = batched(range(1, count + 1), ENCOUNTERS_A_NIGHT, strict=False)
    for week, numbers in enumerate(weeks, start=1):
        began = timezone.now() - timedelta(weeks=_nights(count) + 1 - week)
        night = campaign.nights.create(number=week, began_at=began)
        ended = {"state": Encounter.State.ENDED, "ended_at": began, **scenes}
        for number in numbers:
            yield campaign.encounters.create(name=f"{fight} {number}", **ended), night
