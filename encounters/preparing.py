"""What the GM does with a prepared encounter, short of playing it."""

from django.db import transaction

from campaign.keys import new_key
from encounters.models import Encounter, Table
from encounters.moves import commit, lock
from encounters.stage import Stage
from rulebook.core import limits
from rulebook.core.commands.scenes import Begin
from rulebook.core.dice import Dice
from rulebook.core.move import GM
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
    live = lock(Table.objects.live(campaign))
    encounter.tables.filter(kind=Table.Kind.REHEARSAL).delete()
    table = campaign.tables.create(kind=Table.Kind.REHEARSAL, encounter=encounter)
    stage = Stage.set(campaign, encounter.prepared | {"key": new_key()}, encounter.name)
    stage.scene.inherit(Stage.of(live).scene)
    commit(table, stage, play(stage.sight(GM), Begin(), Dice()))


@transaction.atomic
def move_to_bin(encounter: Encounter) -> None:
    if lock(Table.objects.live(encounter.campaign)).encounter == encounter:
        raise Refusal(f"{encounter} is running. Pause or end it first.")
    encounter.tables.all().delete()
    encounter.bin()
