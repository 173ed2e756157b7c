"""What the GM does with a prepared encounter, short of playing it."""

from django.db import transaction

from campaign.keys import new_key
from encounters.loading import LoadedScene
from encounters.models import Encounter, Table
from encounters.moves import commit, lock
from rulebook.core import limits
from rulebook.core.commands.scenes import Begin
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.core.play import play
from rulebook.core.refusals import Refusal


def duplicate(encounter: Encounter) -> Encounter:
    """A copy as it was prepared, however far the original has been played."""
    name = f"{encounter.name[: limits.NAME - 7]} (copy)"
    prepared = encounter.prepared | {"key": new_key(), "salt": new_key()}
    return encounter.campaign.encounters.create(name=name, prepared=prepared)


@transaction.atomic
def rehearse(encounter: Encounter) -> None:
    """Begin it afresh on a private table, with copies of the party as they now are."""
    campaign = encounter.campaign
    live = lock(campaign)
    encounter.tables.filter(kind=Table.Kind.REHEARSAL).delete()
    table = campaign.tables.create(kind=Table.Kind.REHEARSAL, encounter=encounter)
    loaded = LoadedScene.from_stored(
        campaign, encounter.prepared | {"key": new_key()}, encounter.name
    )
    loaded.scene.inherit(LoadedScene.of(live).scene)
    commit(table, loaded, play(loaded.sight(GM), Begin(), Dice()))


@transaction.atomic
def move_to_bin(encounter: Encounter) -> None:
    if lock(encounter.campaign).encounter == encounter:
        raise Refusal(f"{encounter} is running. Pause or end it first.")
    encounter.tables.all().delete()
    encounter.bin()
