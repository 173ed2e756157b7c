"""Putting someone from the roster on the live table, from a page that is not the table."""

from django.db import transaction

from campaign.locking import lock_campaign
from campaign.models import Campaign
from encounters import stored
from encounters.models import Table
from encounters.moves import CommandRequest, submit
from npcs.models import NPC
from rulebook.core.commands.adding import Add
from rulebook.core.engine.move import GM


def on_the_table(campaign: Campaign) -> set[str]:
    """The keys of the characters and roster NPCs who are there, hidden or not."""
    scene = campaign.tables.filter(kind=Table.Kind.LIVE).values_list("scene", flat=True).first()
    return stored.refs(scene or {})


@transaction.atomic
def put_on_table(npc: NPC) -> None:
    """The same move as adding them by name. Someone who is there already stays as they are."""
    lock_campaign(npc.campaign_id)
    if npc.key not in on_the_table(npc.campaign):
        add = Add(text=npc.name, source=npc.key)
        submit(npc.campaign, GM, CommandRequest(add))
