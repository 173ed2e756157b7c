"""Who is at which table. These are the tables' access functions: outsiders get 404."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaign.access import gm_campaign, require_still_gm, seat_at
from campaign.models import Campaign, Character, User
from encounters.boards import BoardRenderer
from encounters.library import CampaignLibrary
from encounters.loading import LoadedScene
from encounters.models import Encounter, Table
from encounters.models.table import Place
from rulebook.core.engine.move import GM, Actor, Sight

TV = "tv"

type TableAccess = Callable[..., Viewer]


@dataclass(frozen=True)
class Viewer:
    campaign: Campaign
    actor: Actor
    gm: User | None = None
    seat_key: str = ""
    gm_session: str = ""
    private_table: Table | None = None
    """In prep or a rehearsal. Everyone else is at the live one."""

    @property
    def place(self) -> Place:
        return self.private_table or self.campaign

    @cached_property
    def table(self) -> Table:
        return self.private_table or Table.objects.live(self.campaign)

    @property
    def is_gm(self) -> bool:
        return self.actor.role == "gm"

    @property
    def library(self) -> CampaignLibrary:
        return CampaignLibrary(self.campaign, self.gm)

    def sight(self) -> Sight:
        table = get_object_or_404(Table.objects.whole(), pk=self.table.pk)
        return LoadedScene.of(table).sight(self.actor, self.library)


def gm_encounter(request: HttpRequest, key: str, encounter_key: str) -> Encounter:
    encounters = gm_campaign(request, key).encounters.kept()
    return get_object_or_404(encounters, key=encounter_key)


def as_gm(request: HttpRequest, key: str) -> Viewer:
    return _gm_at(request, gm_campaign(request, key))


def in_prep(request: HttpRequest, key: str, encounter_key: str) -> Viewer:
    unplayed = gm_campaign(request, key).encounters.in_prep()
    table = Table.objects.prep(get_object_or_404(unplayed, key=encounter_key))
    return _gm_at(request, table.campaign, table)


def in_rehearsal(request: HttpRequest, key: str, encounter_key: str) -> Viewer:
    rehearsals = gm_campaign(request, key).tables.filter(kind=Table.Kind.REHEARSAL)
    table = get_object_or_404(rehearsals, encounter__key=encounter_key)
    return _gm_at(request, table.campaign, table)


def as_player(request: HttpRequest, key: str) -> Viewer:
    seat = seat_at(request, key)
    return _seated(seat.campaign, seat.character, seat.key)


def previewing_as_player(request: HttpRequest, key: str, character_key: str) -> Viewer:
    """The GM's "View as player" is the very viewer that a real seat gets."""
    campaign = gm_campaign(request, key)
    if character_key == TV:
        return _seated(campaign, None)
    characters = campaign.characters.kept()
    return _seated(campaign, get_object_or_404(characters, key=character_key))


def recheck_access(
    request: HttpRequest,
    access: TableAccess,
    where: dict[str, str],
    viewer: Viewer,
    renderer: BoardRenderer,
) -> Actor:
    """A stream's access check, before each board. One query serves all the seats at a table."""
    if viewer.seat_key:
        if viewer.seat_key not in renderer.seats:
            raise Http404
        return _actor(renderer.table.campaign, renderer.seats[viewer.seat_key])
    mover = renderer.moved.gm_session if renderer.moved else ""
    if not mover or mover != viewer.gm_session:  # Their own move has just passed this check.
        require_still_gm(request, viewer.campaign)
    return GM if access is as_gm else access(request, **where).actor


def _gm_at(request: HttpRequest, campaign: Campaign, table: Table | None = None) -> Viewer:
    assert isinstance(request.user, User)
    session = request.session.session_key or ""
    return Viewer(campaign, GM, request.user, gm_session=session, private_table=table)


def _seated(campaign: Campaign, character: Character | None, seat_key: str = "") -> Viewer:
    actor = _actor(campaign, character.key if character else "")
    return Viewer(campaign, actor, seat_key=seat_key)


def _actor(campaign: Campaign, character_key: str) -> Actor:
    plays = character_key and not (campaign.watch_only or campaign.archived_at)
    return Actor("player" if plays else "watcher", character_key)
