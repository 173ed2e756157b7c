import pytest
from django.db import transaction
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from encounters import moves, preparing
from encounters.boards import BoardRenderer
from encounters.demos import load_demo
from encounters.loading import LoadedScene
from rulebook.core.engine.move import GM, WATCHER, Actor
from rulebook.registry import SYSTEMS
from tests.encounters.places import Place
from tests.factories import seat_client
from tests.rulebook.monkey import Monkey


@pytest.fixture
def compared(monkeypatch):
    """Call it after a request. Gives 1 if a move was made, and its boards were the same."""
    handed = {}
    monkeypatch.setattr(
        moves, "publish_change", lambda _, known=(), since=None: handed.update(known)
    )

    def compare(place):
        if (moved := handed.pop(place.table_id, None)) is None:
            return 0
        character = moved.table.campaign.characters.first()
        quick, fresh = BoardRenderer(place.table_id, moved), BoardRenderer(place.table_id)
        assert quick.loaded.scene == fresh.loaded.scene
        for actor in (GM, WATCHER, Actor("player", character.key)):
            drawn, read = quick.render(actor), fresh.render(actor)
            assert (drawn.root.html, drawn.root.outline) == (read.root.html, read.root.outline)
        return 1

    return compare


def at_a(kind, client, campaign):
    if kind == "live":
        return Place.gm(client, campaign)
    encounter = campaign.encounters.create(name="The Ambush")
    prep = Place.prep(client, encounter)
    if kind == "prep":
        return prep
    preparing.rehearse(encounter)
    return Place(client, f"{prep.path}rehearsal/", encounter.tables.get(kind="rehearsal"))


@pytest.mark.parametrize("kind", ["live", "prep", "rehearsal"])
@pytest.mark.parametrize("system", SYSTEMS)
@settings(max_examples=1)
@given(seed=st.integers(0, 1000))
def test_boards_drawn_from_a_move_are_those_read_afresh(
    gm, gm_client, compared, system, kind, seed
):
    with transaction.atomic():
        place, monkey = at_a(kind, gm_client, load_demo(gm, SYSTEMS[system])), Monkey(seed=seed)
        place.give("add", text="2 strangers")
        assert compared(place) == 1
        for _ in range(8):
            if request := monkey.request(LoadedScene.of(place.table).sight(GM)):
                place.send(request.pop("do"), **request)
                compared(place)
        transaction.set_rollback(True)


@pytest.mark.parametrize(("kind", "accepted"), [("live", 5), ("prep", 2), ("rehearsal", 5)])
def test_so_are_they_as_someone_comes_changes_and_goes(gm_client, road, compared, kind, accepted):
    place = at_a(kind, gm_client, road)
    place.give("add", text="Barmaid")
    moved = compared(place)
    for do in ("keep", "join_party", "leave_party", "set_alias"):
        alias = {"alias": "A stranger"} if do == "set_alias" else {}
        place.send(do, figure=place.key("Barmaid"), **alias)
        moved += compared(place)
    place.give("remove", figures=[place.key("Barmaid")])
    assert (moved, compared(place)) == (accepted, 1)


def test_so_are_they_after_an_approval(screen, road, compared):
    road.asks_approval = True
    road.save()
    ilse = Place.player(seat_client(Client(), road, road.characters.get(name="Ilse")), road)
    ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
    screen.post("decide", approve=screen.table.proposals.get().key)
    assert compared(screen) == 1
