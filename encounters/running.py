"""Putting encounters on the live table and taking them off."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from campaign.keys import new_key
from campaign.models import Campaign
from encounters import owners, stored
from encounters.models import Encounter, Table
from encounters.moves import allow_undo, commit, lock
from encounters.stage import Stage
from rulebook.core.command import Command
from rulebook.core.commands.scenes import Announce, Begin, End
from rulebook.core.dice import Dice
from rulebook.core.move import GM
from rulebook.core.play import play
from rulebook.core.refusals import Refusal
from rulebook.core.scene import Scene

State = Encounter.State
UNNAMED = "Between encounters"


@transaction.atomic
def start(encounter: Encounter) -> None:
    """Start one from prep, resume a paused one or reopen an ended one. Any other is paused."""
    table = _live(encounter.campaign)
    encounter.tables.exclude(pk=table.pk).delete()
    encounter.refresh_from_db()
    if encounter.state == State.RUNNING:
        raise Refusal(f"{encounter} is already running.")
    _set_aside(table)
    if encounter.scene is None:
        _put_on(table, encounter, encounter.prepared, Begin())
    else:
        _put_on(table, encounter, encounter.scene, Announce(turning="resumes"))


@transaction.atomic
def improvise(campaign: Campaign, name: str) -> None:
    """Start an encounter with no prep. Between encounters, it takes up whatever is on the table."""
    table = _live(campaign)
    if table.encounter:
        _set_aside(table)
    _put_on(table, campaign.encounters.create(name=name), table.scene, Begin())


@transaction.atomic
def pause(encounter: Encounter) -> None:
    _set_aside(_running(encounter))


@transaction.atomic
def end(encounter: Encounter) -> None:
    _end(_running(encounter))


@transaction.atomic
def end_unnamed(campaign: Campaign, scene_key: str) -> None:
    """End the scene that the table holds between encounters."""
    table = _live(campaign)
    if table.encounter or table.scene["key"] != scene_key:
        raise Refusal("That scene is already over.")
    if not Stage.of(table).scene.is_bare:
        table.encounter = campaign.encounters.create(name=UNNAMED)
    _end(table)


@transaction.atomic
def restart(encounter: Encounter) -> None:
    """Everything goes back to how it was when the encounter began. That can be undone."""
    table = _running(encounter)
    encounter.refresh_from_db()
    if encounter.opening is None:
        raise Refusal("This scene has no beginning to go back to.")
    before = table.scene
    owned = owners.restore(table.campaign, encounter.opening_owned)
    stage = Stage.set(table.campaign, encounter.opening | {"key": new_key()}, encounter.name)
    outcome = play(stage.sight(GM), Announce(turning="begins again"), Dice())
    allow_undo(table, commit(table, stage, outcome)[0], before, owned)


@transaction.atomic
def begin_night(campaign: Campaign) -> None:
    """The next move opens a new game night."""
    table = _live(campaign)
    table.night = None
    table.save(update_fields=["night"])


def _live(campaign: Campaign) -> Table:
    return lock(Table.objects.live(campaign))


def _running(encounter: Encounter) -> Table:
    table = _live(encounter.campaign)
    if table.encounter != encounter:
        raise Refusal(f"{encounter} is not running.")
    return table


def _turn(table: Table, stage: Stage, command: Command[Any]) -> Scene:
    """Play a scene's beginning or end, which undo does not cross."""
    outcome = play(stage.sight(GM), command, Dice())
    commit(table, stage, outcome)
    table.snapshots.all().delete()
    return outcome.scene


def _put_on(
    table: Table, encounter: Encounter, scene: stored.Stored, command: Command[Any]
) -> None:
    stage = Stage.set(table.campaign, scene | {"key": new_key()}, encounter.name)
    stage.scene.inherit(Stage.of(table).scene)
    table.encounter = encounter
    _turn(table, stage, command)
    if encounter.state == State.PREP:
        encounter.opening, encounter.opening_owned = table.scene, {}
    encounter.state, encounter.scene, encounter.ended_at = State.RUNNING, None, None
    encounter.save()


def _set_aside(table: Table) -> None:
    """Pause whatever is on the table. Even a scene with no name is kept, if it holds anything."""
    stage = Stage.of(table)
    if table.encounter:
        _turn(table, stage, Announce(turning="is paused"))
    elif stage.scene.is_bare:
        return
    else:
        table.encounter = table.campaign.encounters.create(name=UNNAMED)
    _take_off(table, stage.scene, State.PAUSED)


def _end(table: Table) -> None:
    _take_off(table, _turn(table, Stage.of(table), End()), State.ENDED)


def _take_off(table: Table, scene: Scene, state: str) -> None:
    between = Stage.set(table.campaign, stored.blank_scene()).scene
    between.inherit(scene)
    if encounter := table.encounter:
        scene.clocks = [clock for clock in scene.clocks if not clock.lasts]
        ended = state == State.ENDED
        encounter.scene = stored.with_copies(scene) if ended else stored.with_references(scene)
        encounter.state, encounter.ended_at = state, timezone.now() if ended else None
        encounter.save(update_fields=["scene", "state", "ended_at"])
    table.encounter, table.scene = None, stored.with_references(between)
    table.save()
