"""Campaigns with a past, played at random, and a way to compare them that needs no archive."""

from contextlib import suppress

from django.utils import timezone
from pydantic import ValidationError

from archives.models import Recap
from encounters import running
from encounters.demos import load_demo
from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from encounters.undoing import undo, within_reach
from npcs.models import Clue, Goal, Memory, PlayersNote, Rumour, Thread
from rulebook.core.engine.move import GM
from rulebook.core.refusals import Refusal
from tests.factories import PortraitFactory
from tests.npcs.factories import tie
from tests.rulebook.monkey import Monkey, command


def live_table(campaign):
    return Table.objects.whole().get(pk=Table.objects.live(campaign).pk)


def play_on(campaign, monkey, moves):
    """Make this many moves that the table accepts."""
    for _ in range(50 * moves):
        table = live_table(campaign)
        sight = LoadedScene.of(table).sight(GM)
        with suppress(Refusal, ValidationError):
            if request := monkey.request(sight):
                submit(table, GM, CommandRequest(command(sight.ruleset, request)), dice=monkey.dice)
                if not (moves := moves - 1):
                    return
    raise AssertionError("The table refuses every move.")


def played(gm, system, seed=0, moves=5):
    """Mid-fight, with an ended scene and a paused one, an undone move, a recap and a full bin."""
    campaign, monkey = load_demo(gm, system), Monkey(seed=seed)
    _furnish(campaign)
    play_on(campaign, monkey, moves)
    for name, leave in (("The Ford", running.end), ("The Mill", running.pause)):
        running.improvise(campaign, name)
        play_on(campaign, monkey, moves)
        leave(campaign.encounters.filter(name=name).latest("pk"))
    running.begin_night(campaign)
    running.start(campaign.encounters.first())
    play_on(campaign, monkey, 1)
    running.restart(campaign.encounters.first())
    play_on(campaign, monkey, moves)
    table = live_table(campaign)
    undo(table, within_reach(table)[0].key)
    table.entries.filter(revision=1).update(starred=True)
    night = campaign.nights.first()
    Recap.objects.create(night=night, for_players=False, text="Éowyn *lied*.")
    Recap.objects.create(night=night, for_players=True, text="We won.", published_at=timezone.now())
    return campaign


def _furnish(campaign):
    face = PortraitFactory(campaign=campaign)
    eowyn = campaign.npcs.create(name="Éowyn <b>", alias="Dernhelm", portrait=face, tags=["Bold"])
    odo = campaign.npcs.create(name="Odo", private_notes="Two\n  lines. ")
    riders = campaign.groups.create(name="Riders", notes="Of the Mark", known=True)
    riders.members.add(eowyn)
    riders.members.add(odo, through_defaults={"known": True})
    tie(odo, "owes money to", eowyn)
    tie(campaign.characters.first(), "rode with", riders, known=True).bin()
    eowyn.memories.create(campaign=campaign, text="Rode at dawn.", night=2, is_known=True)
    eowyn.memories.create(campaign=campaign, text="Owes a horse.", is_promise=True).bin()
    rivals = campaign.groups.create(name="Wolves", colour="red", attitude="hostile", strength=4)
    rivals.against.add(riders)
    campaign.goals.create(group=riders, name="Muster", outcome="They ride.", value=2, seen=1)
    campaign.goals.create(npc=eowyn, name="Slip away", segments=4).bin()
    thread = campaign.threads.create(name="Who opened the gate?", notes="Not Odo.")
    thread.clues.create(campaign=campaign, text="It was oiled.", is_found=True)
    campaign.rumours.create(text="The Riders are late.", night=1)
    writer = campaign.characters.first()
    note = {"character": writer, "signed": writer.name, "about": eowyn.key, "alias": "Dernhelm"}
    campaign.players_notes.create(text="Rides well.", night=1, **note)
    odo.bin()
    campaign.characters.create(name="Retired", portrait=face, max_hp=7).bin()
    campaign.encounters.create(name="Cut for time").bin()


def _rows(rows, *ignored):
    """Every column, with a key for each link."""
    fields = [it for it in rows.model._meta.fields if it.name not in {"id", "campaign", *ignored}]
    names = [f"{it.name}__key" if it.is_relation else it.name for it in fields]
    return list(rows.order_by("pk").values(*names))


def everything_in(campaign):
    campaign.refresh_from_db()
    own = ("name", "system", "house_rules", "watch_only", "asks_approval", "created_at")
    return {
        "campaign": [getattr(campaign, name) for name in (*own, "archived_at", "deleted_at")],
        "portraits": [(it.key, bytes(it.data)) for it in campaign.portraits.order_by("pk")],
        "characters": _rows(campaign.characters.all()),
        "npcs": _rows(campaign.npcs.all()),
        "groups": _rows(campaign.groups.all()),
        "members": set(
            campaign.groups.values_list("key", "memberships__npc__key", "memberships__known")
        ),
        "ties": _rows(campaign.ties.all()),
        "enmities": set(campaign.groups.values_list("key", "against__key")),
        **{
            model.__name__: _rows(model.with_binned.filter(campaign=campaign))
            for model in (Memory, Goal, Thread, Clue, Rumour, PlayersNote)
        },
        "encounters": _rows(campaign.encounters.all()),
        "nights": _rows(campaign.nights.all()),
        "table": _rows(campaign.tables.filter(kind="live"), "depth"),
        "log": _rows(live_table(campaign).entries.all(), "table", "request_key"),
        "recaps": _rows(Recap.objects.filter(night__campaign=campaign)),
    }
