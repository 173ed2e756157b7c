"""Making a system's demo campaign, by playing its steps as a GM would."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import F

from campaign.models import Campaign, User
from encounters import owners, running
from encounters.library import CampaignLibrary
from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from npcs.links.directory import CampaignDirectory
from npcs.models import NPC, Goal
from rulebook.core.engine.demo import Demo, DemoPast, Step, command_for
from rulebook.core.engine.library import Library, Listing
from rulebook.core.engine.move import GM
from rulebook.core.engine.system import AnySystem


@transaction.atomic
def load_demo(gm: User, system: AnySystem, *, with_past: bool = False) -> Campaign:
    demo = system.demo()
    campaign = Campaign.objects.create(
        name=demo.name, system=system.key, house_rules=dict(demo.house_rules)
    )
    campaign.gms.add(gm)
    for character in demo.characters:
        campaign.characters.create(**vars(character))
    for profile in demo.roster:
        campaign.npcs.create(**NPC.columns_for(profile))
    _add_groups_ties_and_memories(campaign, demo)
    _add_goals_and_threads(campaign, demo)
    if with_past and demo.past:
        _play_past(campaign, demo, demo.past)
    encounters = [campaign.encounters.create(name=it.name) for it in demo.encounters]
    for encounter, planned in zip(encounters, demo.encounters, strict=True):
        _play(Table.objects.prep(encounter), planned.prep, _library(campaign, demo))
    if encounters:
        running.start(encounters[0])
    _play(Table.objects.live(campaign), demo.opening, _library(campaign, demo))
    return campaign


def _add_groups_ties_and_memories(campaign: Campaign, demo: Demo) -> None:
    npcs = {npc.name: npc for npc in campaign.npcs.all()}
    groups = [
        campaign.groups.create(name=it.name, known=it.known, **it.standing) for it in demo.groups
    ]
    everyone = campaign.npcs, campaign.groups, campaign.characters
    keys = dict(pair for rows in everyone for pair in rows.values_list("name", "key"))
    bound = CampaignDirectory(campaign).bound
    for group, planned in zip(groups, demo.groups, strict=True):
        group.notes = bound(planned.notes)
        group.save()
        group.against.set(it for it in groups if it.name in planned.against)
        for names, known in (planned.known_members, True), (planned.secret_members, False):
            group.members.add(*map(npcs.__getitem__, names), through_defaults={"known": known})
    for tie in demo.ties:
        campaign.ties.create(**vars(tie) | {"one": keys[tie.one], "other": keys[tie.other]})
    for it in demo.memories:
        marks = {"is_known": it.is_known, "is_promise": it.is_promise, "is_open": it.is_promise}
        campaign.memories.create(npc=npcs[it.about], text=bound(it.text), **marks)


def _add_goals_and_threads(campaign: Campaign, demo: Demo) -> None:
    bound = CampaignDirectory(campaign).bound
    for goal in demo.goals:
        group = campaign.groups.filter(name=goal.owner).first()
        npc = campaign.npcs.filter(name=goal.owner).first()
        clock = {"name": goal.name, "segments": goal.segments, "value": goal.value}
        Goal(campaign=campaign, group=group, npc=npc, outcome=bound(goal.outcome), **clock).save()
    for planned in demo.threads:
        thread = campaign.threads.create(name=planned.name)
        for clue in planned.clues:
            thread.clues.create(campaign=campaign, text=bound(clue))


def _play_past(campaign: Campaign, demo: Demo, past: DemoPast) -> None:
    table = Table.objects.live(campaign)
    for profile in past.roster:
        campaign.npcs.create(**NPC.columns_for(profile))
    for scene, play in past.nights:
        encounter = campaign.encounters.create(name=scene.name)
        _play(Table.objects.prep(encounter), scene.prep, _library(campaign, demo))
        running.start(encounter)
        _play(table, play, CampaignLibrary(campaign))
        running.end(encounter)
        for rows, column in (table.entries, "made_at"), (campaign.nights, "began_at"):
            rows.update(**{column: F(column) - timedelta(weeks=1)})
        running.begin_night(campaign)
    signed, about, text = past.note
    writer, npc = campaign.characters.get(name=signed), campaign.npcs.get(name=about)
    campaign.players_notes.create(
        character=writer, signed=signed, about=npc.key, text=text, night=len(past.nights)
    )
    _play(table, [past.since], CampaignLibrary(campaign))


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
