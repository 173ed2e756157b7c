"""A campaign with one of everything that an address can name, and a marker in every secret."""

import re
from dataclasses import dataclass
from datetime import date

from django.test import Client
from django.urls import get_resolver

from archives.backups.copying import backups_folder
from campaign.models import Campaign, Invitation
from campaign.setup import setup_token
from encounters import preparing
from encounters.demos import load_demo
from encounters.models import Table
from games.holders import add_game
from games.views import BLANK
from npcs.models import Template
from npcs.random_tables.holders import Holder
from rulebook.core.random_tables.model import RandomTable
from rulebook.core.state.profile import TIERS
from rulebook.registry import SYSTEMS
from tests.cast import signed_in
from tests.encounters.places import Place
from tests.factories import PortraitFactory, UserFactory, seat_client
from tests.npcs.factories import tie

SECRET = "xyzzy"
"""In whatever only this campaign's GMs may read."""
OURS = "plugh"
"""In whatever its players may read too."""
PART = re.compile(r"<(?:\w+:)?(\w+)>")


def routes(patterns=None, prefix=""):
    """Every route in the URLconf, such as "c/<slug:key>/roster/"."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


@dataclass
class World:
    campaign: Campaign
    gm: Client
    player: Client
    parts: dict

    def path(self, route, **instead):
        """A part's value goes by a word of the route and its name, or else by its name alone."""

        def value(part):
            name = part.group(1)
            known = self.parts | instead
            qualified = [] if name in instead else [f"{word}/{name}" for word in route.split("/")]
            values = [known[it] for it in [*qualified, name] if it in known]
            assert values, f"make_world has to give {route} its {name}."
            return str(values[0])

        return "/" + PART.sub(value, route)

    def rightful(self, route):
        return self.player if route.startswith("play/") else self.gm

    @property
    def screen(self):
        return Place.gm(self.gm, self.campaign)

    @property
    def tracker(self):
        return Place.player(self.player, self.campaign)


def make_world(gm, system="osrplus"):
    campaign = load_demo(gm, SYSTEMS[system])
    campaign.name = f"The {OURS} Road"
    campaign.save()
    character = campaign.characters.first()
    character.portrait = PortraitFactory(campaign=campaign)
    character.save()
    world = World(campaign, signed_in(gm), seat_client(Client(), campaign, character), {})
    world.parts = {
        "key": campaign.key,
        "system": system,
        "game_key": add_game(gm, BLANK.model_copy(update={"name": SECRET})).key,
        "edition": "gm",
        "form": "site",
        "character_key": character.key,
        "portrait_key": character.portrait.key,
        "seat_key": world.player.seat.key,
        **_accounts(gm, campaign),
        **_bestiary(gm, system),
        **_roster(campaign),
        **_random_tables(gm, campaign),
        **_history(world),
        "import_key": _import(world, f"{campaign.get_absolute_url()}roster/imports/"),
        "bestiary/import_key": _import(world, "/bestiary/imports/"),
    }
    return world


def _accounts(gm, campaign):
    partner = UserFactory(username=f"{SECRET}-{campaign.key}")
    campaign.gms.add(partner)
    invitation = Invitation.objects.create(sender=gm, campaign=campaign)
    backup = backups_folder() / f"daily-{date(2026, 1, 1)}.sqlite3"
    backup.write_text(SECRET)
    return {
        "account_id": partner.pk,
        "invitation_key": invitation.key,
        "invitation/token": invitation.token,
        "join/token": campaign.link,
        "setup/token": setup_token(),
        "kept/name": backup.stem,
    }


def _bestiary(gm, system):
    own = {
        "owner": gm,
        "system": system,
        "name": SECRET,
        "portrait": PortraitFactory(campaign=None),
    }
    keys = {f"{tier}/object_id": Template.objects.create(tier=tier, **own).key for tier in TIERS}
    return keys | {"bestiary/key": own["portrait"].key}


def _roster(campaign):
    friend = campaign.npcs.create(
        name=OURS, lasting={"met": True}, portrait=PortraitFactory(campaign=campaign)
    )
    plotter = campaign.npcs.create(name=SECRET, lasting={"attitudes": {friend.key: SECRET}})
    campaign.npcs.update(private_notes=SECRET, manner=SECRET, want=SECRET, secret=SECRET)
    group = campaign.groups.create(name=SECRET, notes=SECRET)
    group.members.add(plotter, friend, through_defaults={"known": True})
    tie(friend, SECRET, campaign.characters.first())
    promise = {"text": SECRET, "is_promise": True, "is_open": True}
    friend.memories.create(campaign=campaign, **promise)
    friend.memories.create(campaign=campaign, text=OURS, is_known=True)
    thread = campaign.threads.create(name=SECRET, notes=SECRET)
    goal = campaign.goals.create(group=group, name=SECRET, outcome=SECRET)
    writer = campaign.characters.first()
    note = campaign.players_notes.create(about=friend.key, character=writer, text=OURS)
    campaign.rumours.create(text=OURS)
    return {
        "owner_key": group.key,
        "goal_key": goal.key,
        "kind": "goal",
        "row_key": goal.key,
        "thread_key": thread.key,
        "clue_key": thread.clues.create(campaign=campaign, text=SECRET).key,
        "handle": friend.key,
        "note_key": note.key,
        "npc_key": plotter.key,
        "other_key": friend.key,
        "people/portrait_key": friend.portrait.key,
        "memory_key": plotter.memories.create(campaign=campaign, **promise).key,
        "group_key": group.key,
        "target_key": plotter.key,
        "end_key": plotter.key,
        "tie_key": tie(plotter, SECRET, friend, known=True).key,
    }


def _random_tables(gm, campaign):
    """The library's and the campaign's share a key, as their routes share its name."""
    for holder in (Holder(gm), Holder(gm, campaign)):
        [stored], _ = holder.add([RandomTable.of(SECRET, [SECRET, f"2d4 {SECRET}"])])
        holder.every.filter(key=stored.key).update(key=campaign.key)
    return {"table_key": campaign.key}


def _history(world):
    planned = world.campaign.encounters.create(name=SECRET)
    Table.objects.prep(planned)
    preparing.rehearse(planned)
    world.screen.give("add_clock", name=SECRET, segments=4, visibility="secret")
    world.screen.give("time_passes")
    beginning = world.screen.table.entries.get(turning="begins")
    beginning.night.recaps.create(for_players=False, text=SECRET)
    return {
        "encounter_key": planned.key,
        "entry_key": beginning.key,
        "night_key": beginning.night.key,
    }


def _import(world, path):
    preview = world.gm.post(path, {"text": f"name,level\n{SECRET},2\nPip,1"})
    return preview.url.split("/")[-2]
