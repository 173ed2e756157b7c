"""The two places that hold a game, with every sheet in it: a GM's own games, and a campaign."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from campaign.locking import lock_campaign, lock_gm
from campaign.models import Campaign, OwnGame, User
from campaign.models.game import MAX_GAMES
from encounters import differences
from encounters.models import Table
from npcs.models import Import, Template
from rulebook.core.refusals import Refusal
from rulebook.games.changing import Held, changed
from rulebook.games.definition import Game
from rulebook.games.system import GameSystem


class Holder(ABC):
    @property
    @abstractmethod
    def game(self) -> Game:
        pass

    @property
    @abstractmethod
    def url(self) -> str:
        pass

    @abstractmethod
    def lock(self) -> None:
        """Wait for whoever else is changing it, and read it again."""

    @abstractmethod
    def held(self) -> Iterator[Held]:
        pass

    @abstractmethod
    def write(self, game: Game) -> None:
        pass

    def change_to(self, new: Game) -> None:
        """Or refuse, if that would lose a value. Call it under the lock."""
        self.write(changed(self.game, new, self.held()))


def game_of(system: object) -> Game | None:
    return system.game if isinstance(system, GameSystem) else None


@dataclass
class InLibrary(Holder):
    row: OwnGame

    @property
    def game(self) -> Game:
        return Game.model_validate(self.row.definition)

    @property
    def url(self) -> str:
        return self.row.get_absolute_url()

    def lock(self) -> None:
        lock_gm(self.row.owner_id)
        if self.row.pk:
            self.row.refresh_from_db()

    def held(self) -> Iterator[Held]:
        if self.row.pk:
            templates = Template.with_binned.filter(game=self.row)
            yield from _in_rows(templates, Import.objects.filter(gm=self.row.owner))

    def write(self, game: Game) -> None:
        if not self.row.pk:
            require_room(self.row.owner)
        self.row.name, self.row.definition = game.name, game.stored()
        self.row.save()


def require_room(gm: User) -> None:
    if gm.games.kept().count() >= MAX_GAMES:
        raise Refusal(f"You can have {MAX_GAMES} games. Move one to the bin first.")


@transaction.atomic
def add_game(gm: User, game: Game) -> OwnGame:
    holder = InLibrary(OwnGame(owner=gm, definition=game.stored()))
    holder.lock()
    holder.change_to(game)
    return holder.row


@dataclass
class InCampaign(Holder):
    campaign: Campaign

    @property
    def game(self) -> Game:
        game = game_of(self.campaign.rules)
        assert game
        return game

    @property
    def url(self) -> str:
        return reverse("games:campaigns", args=[self.campaign.key])

    def lock(self) -> None:
        lock_campaign(self.campaign.pk)
        self.campaign.refresh_from_db()

    def held(self) -> Iterator[Held]:
        campaign = self.campaign
        yield from _in_rows(campaign.npcs.all(), Import.objects.filter(campaign=campaign))
        for scenes in campaign.encounters.values_list("prepared", "opening", "scene").iterator(10):
            yield from _within(list(scenes))
        for table in campaign.tables.iterator(1):
            yield from _on_table(table)

    def write(self, game: Game) -> None:
        """A house rule gives way to a change in the game that it would hide."""
        campaign, old = self.campaign, self.game
        for name in ("turn_order", "tag_grant"):
            if getattr(old, name) != getattr(game, name):
                campaign.house_rules.pop(name, None)
        campaign.game = game.stored()
        campaign.save(update_fields=["game", "house_rules"])


def _in_rows(rows: QuerySet[Any], imports: QuerySet[Import]) -> Iterator[Held]:
    """Taking an import back brings back the sheets that it replaced."""
    keys = set()
    for key, name, sheet in rows.values_list("key", "name", "sheet").iterator():
        keys.add(key)
        yield from [(name, sheet)] if sheet else []
    for receipt in imports.values_list("receipt", flat=True):
        yield from _within([it for key, it in receipt.get("before", {}).items() if key in keys])


def _on_table(table: Table) -> Iterator[Held]:
    """With whoever undo or redo would bring back."""
    yield from _within(table.stored_scene)
    to_undo = table.snapshots.filter(depth__lte=table.depth).order_by("-depth")
    to_redo = table.snapshots.filter(depth__gt=table.depth).order_by("depth")
    for snapshots in (to_undo, to_redo):
        scene = table.stored_scene
        for difference, standing in snapshots.values_list("difference", "standing"):
            scene = differences.applied(scene, difference)
            yield from _within([scene, standing])


def _within(stored: Any) -> Iterator[Held]:
    if isinstance(stored, dict) and isinstance(stored.get("sheet"), dict):
        yield stored.get("name", ""), stored["sheet"]
    elif isinstance(stored, dict | list):
        for part in stored.values() if isinstance(stored, dict) else stored:
            yield from _within(part)
