"""The one way to change a table: lock it, ask the rulebook, and commit all of it or nothing."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction

from campaign.live import generation, publish_change
from campaign.locking import lock_campaign
from encounters import owners, rows, stored
from encounters.loading import LoadedScene
from encounters.log_index import index_columns
from encounters.models import Entry, Table
from encounters.models.table import Place
from encounters.snapshots import allow_undo
from rulebook.core.commands.scenes import CLOSINGS
from rulebook.core.commands.secrecy import mark_as_met
from rulebook.core.dice import Dice
from rulebook.core.engine.command import Command
from rulebook.core.engine.library import Library
from rulebook.core.engine.move import Actor
from rulebook.core.play import Outcome, play_in_place
from rulebook.core.refusals import Refusal
from rulebook.core.state.scene import Scene

# Every move asks this, and building a queryset costs more than running it.
_IDS = Entry.objects.order_by().values_list("pk")


@dataclass(frozen=True)
class CommandRequest:
    """A command, with the key of its request and the moment that its sender was looking at."""

    command: Command[Any]
    request_key: str = ""
    scene: str | None = None
    round: int | None = None
    overrule: bool = False
    gm_session: str = ""

    def require_fresh(self, scene: Scene) -> None:
        if self.scene not in {None, scene.key}:
            raise Refusal("That was meant for an earlier scene, so nothing has changed.")
        if self.round not in {None, scene.round} and not self.command.any_round:
            raise Refusal(f"That was meant for round {self.round}. It is now round {scene.round}.")


@dataclass(frozen=True)
class Receipt:
    entry: Entry
    repeated: bool = False


@dataclass(frozen=True)
class Moved:
    """The rows as a move has left them, which its streams then need not read."""

    table: Table
    loaded: LoadedScene | None
    """Only if it changed nothing but the scene and the lasting state of those in it."""
    entry: Entry
    since: int
    """The campaign's generation before it."""
    gm_session: str
    """The session that was let in as a GM's to make it, if any."""

    @property
    def is_only_play(self) -> bool:
        return self.loaded is not None


def lock(place: Place) -> Table:
    """The table as it now is. Nothing else changes it, or its roster, until the commit."""
    lock_campaign(_campaign_id(place))
    try:
        return Table.objects.at(place)
    except Table.DoesNotExist:
        raise Refusal("This table has been put away.") from None


def _campaign_id(place: Place) -> int:
    return place.campaign_id if isinstance(place, Table) else place.pk


@transaction.atomic
def submit(
    place: Place,
    actor: Actor,
    command_request: CommandRequest,
    library: Library | None = None,
    dice: Dice | None = None,
) -> Receipt:
    since = generation(_campaign_id(place))
    table = lock(place)
    if (key := command_request.request_key) and _IDS.filter(table=table.pk, request_key=key):
        return Receipt(table.entries.filter(request_key=key)[0], repeated=True)
    loaded = LoadedScene.of(table)
    command_request.require_fresh(loaded.scene)
    outcome = play_in_place(
        loaded.sight(actor, library),
        command_request.command,
        dice or Dice(),
        overrule=command_request.overrule,
    )
    before = table.stored_scene
    entry, owned = _store(table, loaded, outcome, key)
    allow_undo(table, entry, before, owned)
    is_only_play = all(path.startswith("lasting.") for it in owned.values() for path in it)
    moved = Moved(table, loaded if is_only_play else None, entry, since, command_request.gm_session)
    publish_change(table.campaign_id, {table.pk: moved}, since)
    return Receipt(entry)


def commit(
    table: Table, loaded: LoadedScene, outcome: Outcome[Scene]
) -> tuple[Entry, owners.Changes]:
    """For a turn of the scene. Its caller goes on to change more, so the streams read afresh."""
    publish_change(table.campaign_id)
    return _store(table, loaded, outcome)


def _store(
    table: Table, loaded: LoadedScene, outcome: Outcome[Scene], request_key: str = ""
) -> tuple[Entry, owners.Changes]:
    """Store the scene, what lasts and the log entry. Returns that, and what it has replaced."""
    scene, owned = outcome.scene, {}
    columns = index_columns(outcome.events, outcome.players_events)
    table.depth += 1
    table.advance(stored.with_copies(scene) if table.holds_copies else loaded.to_store(scene))
    if table.is_live and columns["players_words"] and columns["turning"] not in CLOSINGS:
        mark_as_met(scene, table.night_number)
    if not table.holds_copies:
        owned = owners.write_back(table.campaign, scene, loaded.owners)
        owned |= rows.write(table.campaign, outcome.rows, table.night_number)
        _remember_for_restart(table, rows.undone_by_restart(owned))
    entry = table.entries.create(
        revision=table.revision,
        request_key=request_key,
        night_id=table.night_id,
        encounter=table.encounter if table.is_live else None,
        round=scene.round,
        events=[event.stored() for event in outcome.events],
        players_events=[event.stored() for event in outcome.players_events],
        is_public=bool(outcome.players_events),
        chapter=table.chapter(scene.key),
        **columns,
    )
    entry.settle_restart()
    return entry, owned


def _remember_for_restart(table: Table, owned: owners.Changes) -> None:
    if not (table.is_live and (encounter := table.encounter)):
        return
    known = encounter.opening_owned
    if any(values.keys() - known.get(ref, {}).keys() for ref, values in owned.items()):
        known |= {ref: values | known.get(ref, {}) for ref, values in owned.items()}
        encounter.save(update_fields=["opening_owned"])
