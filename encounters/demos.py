"""Making a system's demo campaign, by playing its steps as a GM would."""

from collections.abc import Sequence

from django.db import transaction

from campaign.models import Campaign, User
from encounters import owners, running
from encounters.models import Table
from encounters.moves import Tap, give
from encounters.stage import Stage
from npcs.models import NPC
from rulebook.core.demo import Demo, Step, command_for
from rulebook.core.move import GM
from rulebook.core.shelf import Listing, Shelf
from rulebook.core.system import AnySystem


@transaction.atomic
def load_demo(gm: User, system: AnySystem) -> Campaign:
    demo = system.demo()
    campaign = Campaign.objects.create(
        name=demo.name, system=system.key, house_rules=dict(demo.house_rules)
    )
    campaign.gms.add(gm)
    for character in demo.characters:
        campaign.characters.create(**vars(character))
    for profile in demo.roster:
        campaign.npcs.create(**NPC.columns_for(profile))
    encounters = [campaign.encounters.create(name=it.name) for it in demo.encounters]
    for encounter, planned in zip(encounters, demo.encounters, strict=True):
        _play(Table.objects.prep(encounter), planned.prep, _shelf(campaign, demo))
    if encounters:
        running.start(encounters[0])
    _play(Table.objects.live(campaign), demo.opening, _shelf(campaign, demo))
    return campaign


def _shelf(campaign: Campaign, demo: Demo) -> Shelf:
    roster = {
        Listing(npc.key, "npc", npc.name, npc.level): owners.figure_fields(npc)
        for npc in campaign.npcs.all()
    }
    extras = {
        Listing(f"extra-{at}", "extra", profile.name, profile.level): {
            "profile": profile.model_dump()
        }
        for at, profile in enumerate(demo.extras)
    }
    return Shelf(roster | extras)


def _play(table: Table, steps: Sequence[Step], shelf: Shelf) -> None:
    for step in steps:
        scene = Stage.of(Table.objects.whole().get(pk=table.pk)).scene
        give(table, GM, Tap(command_for(step, scene)), shelf)
