"""The Long Haul, over HTTP."""

import pytest

from encounters import running
from encounters.demos import load_demo
from rulebook.registry import SYSTEMS
from tests.encounters.conftest import seated
from tests.encounters.places import Place


@pytest.fixture
def haul(gm):
    return load_demo(gm, SYSTEMS["2d20"])


@pytest.fixture
def screen(gm_client, haul):
    return Place.gm(gm_client, haul)


def test_two_phones_that_each_add_one_to_momentum_two_make_four_on_every_screen(haul, screen):
    imani, joss, tv = (seated(haul, name) for name in ("Imani", "Joss", None))
    assert "2 Momentum" in imani.sees()
    assert "2 Momentum" in joss.sees()
    imani.give("change_pool", pool="momentum")
    joss.give("change_pool", pool="momentum")
    assert screen.log()[-2:] == ["Momentum 2 → 3: Imani adds 1", "Momentum 3 → 4: Joss adds 1"]
    assert all("4 Momentum" in place.sees() for place in (screen, imani, joss, tv))


def test_undo_gives_back_both_pools_and_the_chance_to_avoid(screen):
    screen.give("injure", figure=screen.key("Bosun Krail"), severity=5, avoid=True)
    assert (screen.scene.lasting.threat, screen.figure("Bosun Krail").personal_threat) == (7, 0)
    screen.undo()
    krail = screen.figure("Bosun Krail")
    assert (screen.scene.lasting.threat, krail.personal_threat, krail.has_avoided) == (8, 3, False)


def test_threat_and_breaches_reach_the_next_scene_and_the_rest_is_fresh(haul, screen):
    screen.give("hit", figure=screen.key("Second Chance"), damage=20, system="engines")
    screen.give("spend", figure=screen.key("Odile Tarn"), amount=2)
    running.end(haul.encounters.get(name="Boarders at the Aft Lock"))
    running.start(haul.encounters.get(name="The Run for the Gate"))
    ship, pools = screen.figure("Second Chance"), screen.scene.lasting
    assert (pools.threat, pools.momentum) == (8, 1)
    assert (ship.shields, ship.lasting.breaches) == (12, {"engines": 1})
    assert screen.figure("Odile Tarn").personal_threat == 3
