"""Putting encounters on the live table and taking them off."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from campaign.keys import new_key
from campaign.models import Campaign
from encounters import owners, stored
from encounters.loading import LoadedScene
from encounters.models import Encounter, Entry, Table
from encounters.moves import commit, lock
from encounters.snapshots import allow_undo, put_back
from encounters.undoing import undo
from rulebook.core import limits
from rulebook.core.commands.scenes import Announce, Begin, End, Reopen
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.move import GM
from rulebook.core.play import play
from rulebook.core.refusals import Refusal

State = Encounter.State
UNNAMED = "Between encounters"


@transaction.atomic
def start(encounter: Encounter, *, ending: str = "") -> None:
    """Start one from prep, resume a paused one or reopen an ended one.

    Any other is paused, unless its key is that of the one that the GM is `ending`.
    """
    table = lock(encounter.campaign)
    encounter.tables.exclude(pk=table.pk).delete()
    encounter.refresh_from_db()
    if encounter.state == State.RUNNING:
        raise Refusal(f"{encounter} is already running.")
    if its_end := _ending_just_now(table, encounter):
        undo(table, its_end.key)
        return
    _set_aside(table, ending)
    if encounter.scene is None:
        _begin(table, encounter, encounter.prepared)
    else:
        _take_up(table, encounter, encounter.scene)


@transaction.atomic
def improvise(campaign: Campaign, name: str, *, ending: str = "") -> None:
    """Start an encounter with no prep. Between encounters, it takes up whatever is on the table."""
    table = lock(campaign)
    if table.encounter:
        _set_aside(table, ending)
    _begin(table, campaign.encounters.create(name=name), table.scene)


@transaction.atomic
def pause(encounter: Encounter) -> None:
    _set_aside(_running(encounter))


@transaction.atomic
def end(encounter: Encounter) -> None:
    _take_off(_running(encounter), End(), State.ENDED)


@transaction.atomic
def end_unnamed(campaign: Campaign, scene_key: str) -> None:
    """End the scene that the table holds between encounters."""
    table = lock(campaign)
    if table.encounter or table.scene["key"] != scene_key:
        raise Refusal("That scene is already over.")
    _take_off(table, End(), State.ENDED)


@transaction.atomic
def restart(encounter: Encounter) -> None:
    """Everything goes back to how it was when the encounter began. That can be undone."""
    table = _running(encounter)
    encounter.refresh_from_db()
    if encounter.opening is None:
        raise Refusal("This scene has no beginning to go back to.")
    before = table.scene
    owned = put_back(table.campaign, encounter.opening_owned)
    loaded = LoadedScene.from_stored(
        table.campaign, encounter.opening | {"key": new_key()}, encounter.name
    )
    outcome = play(loaded.sight(GM), Announce(turning="begins again"), Dice())
    allow_undo(table, commit(table, loaded, outcome)[0], before, owned)


@transaction.atomic
def begin_night(campaign: Campaign) -> None:
    """The next move opens a new game night."""
    table = lock(campaign)
    if table.night_was_played:
        table.night = None
        table.save(update_fields=["night"])


def _running(encounter: Encounter) -> Table:
    table = lock(encounter.campaign)
    if table.encounter != encounter:
        raise Refusal(f"{encounter} is not running.")
    return table


def _ending_just_now(table: Table, encounter: Encounter) -> Entry | None:
    """The move that ended it, if undoing that would bring all of it back.

    It would not bring back anyone who has since been deleted for good, as reopening does.
    """
    if encounter.state != State.ENDED or encounter.scene is None:
        return None
    refs = stored.refs(encounter.scene)
    if refs - owners.find(table.campaign, refs, binned_too=True).keys():
        return None
    return table.entries.filter(snapshot__depth=table.depth, snapshot__encounter=encounter).first()


def _begin(table: Table, encounter: Encounter, scene: stored.Stored) -> None:
    """Undo does not cross a scene's beginning."""
    _put_on(table, encounter, scene, Begin())
    if sum(clock.get("lasts", False) for clock in table.scene.get("clocks", [])) > limits.CLOCKS:
        raise Refusal(f"A campaign holds {limits.CLOCKS} clocks of its own. Remove some first.")
    table.snapshots.all().delete()
    encounter.opening, encounter.opening_owned = table.scene, {}
    encounter.save(update_fields=["opening", "opening_owned"])


def _take_up(table: Table, encounter: Encounter, scene: stored.Stored) -> None:
    before, standing = table.scene, encounter.standing
    command = Reopen() if encounter.state == State.ENDED else Announce(turning="resumes")
    entry, owned = _put_on(table, encounter, scene, command)
    allow_undo(table, entry, before, owned, encounter, standing)


def _put_on(
    table: Table, encounter: Encounter, scene: stored.Stored, command: Command[Any]
) -> tuple[Entry, owners.Changes]:
    loaded = LoadedScene.from_stored(table.campaign, scene | {"key": new_key()}, encounter.name)
    loaded.scene.inherit(LoadedScene.of(table).scene)
    encounter.state, encounter.scene, encounter.ended_at = State.RUNNING, None, None
    encounter.save()
    table.encounter = encounter
    return commit(table, loaded, play(loaded.sight(GM), command, Dice()))


def _set_aside(table: Table, ending: str = "") -> None:
    if table.encounter and table.encounter.key == ending:
        _take_off(table, End(), State.ENDED)
    elif table.encounter or not LoadedScene.of(table).is_bare:
        _take_off(table, Announce(turning="is paused"), State.PAUSED)


def _take_off(table: Table, command: Command[Any], state: str) -> None:
    """Even a scene with no name is kept, if it holds anything. Undo puts that one in the bin."""
    before, loaded, encounter = table.scene, LoadedScene.of(table), table.encounter
    standing = encounter.standing if encounter else None
    if not (encounter or loaded.is_bare):
        encounter = table.campaign.encounters.create(name=UNNAMED)
        standing = {"deleted_at": timezone.now().isoformat()}
    outcome = play(loaded.sight(GM), command, Dice())
    entry, owned = commit(table, loaded, outcome)
    scene = outcome.scene
    between = LoadedScene.from_stored(table.campaign, stored.blank_scene()).scene
    between.inherit(scene)
    if encounter:
        scene.clocks = [clock for clock in scene.clocks if not clock.lasts]
        ended = state == State.ENDED
        encounter.scene = loaded.to_store(scene, copies=ended)
        encounter.state, encounter.ended_at = state, timezone.now() if ended else None
        encounter.save(update_fields=["scene", "state", "ended_at"])
    table.encounter, table.scene = None, stored.with_references(between)
    table.save()
    allow_undo(table, entry, before, owned, encounter, standing)
