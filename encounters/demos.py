"""Making a system's demo campaign, by playing its steps as a GM would."""

from collections.abc import Sequence

from django.db import transaction

from campaign.models import Campaign, User
from encounters import owners, running
from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from npcs.links.directory import CampaignDirectory
from npcs.models import NPC
from rulebook.core.engine.demo import Demo, Step, command_for
from rulebook.core.engine.library import Library, Listing
from rulebook.core.engine.move import GM
from rulebook.core.engine.system import AnySystem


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
    _weave(campaign, demo)
    encounters = [campaign.encounters.create(name=it.name) for it in demo.encounters]
    for encounter, planned in zip(encounters, demo.encounters, strict=True):
        _play(Table.objects.prep(encounter), planned.prep, _library(campaign, demo))
    if encounters:
        running.start(encounters[0])
    _play(Table.objects.live(campaign), demo.opening, _library(campaign, demo))
    return campaign


def _weave(campaign: Campaign, demo: Demo) -> None:
    npcs = {npc.name: npc for npc in campaign.npcs.all()}
    groups = [campaign.groups.create(name=it.name, known=it.known) for it in demo.groups]
    everyone = campaign.npcs, campaign.groups, campaign.characters
    keys = dict(pair for rows in everyone for pair in rows.values_list("name", "key"))
    bound = CampaignDirectory(campaign).bound
    for group, planned in zip(groups, demo.groups, strict=True):
        group.notes = bound(planned.notes)
        group.save()
        for names, known in (planned.known_members, True), (planned.secret_members, False):
            group.members.add(*map(npcs.__getitem__, names), through_defaults={"known": known})
    for tie in demo.ties:
        campaign.ties.create(**vars(tie) | {"one": keys[tie.one], "other": keys[tie.other]})
    for it in demo.memories:
        marks = {"is_known": it.is_known, "is_promise": it.is_promise, "is_open": it.is_promise}
        campaign.memories.create(npc=npcs[it.about], text=bound(it.text), **marks)


def _library(campaign: Campaign, demo: Demo) -> Library:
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
    return Library(roster | extras, directory=CampaignDirectory(campaign))


def _play(table: Table, steps: Sequence[Step], library: Library) -> None:
    for step in steps:
        scene = LoadedScene.of(Table.objects.whole().get(pk=table.pk)).scene
        submit(table, GM, CommandRequest(command_for(step, scene)), library)
