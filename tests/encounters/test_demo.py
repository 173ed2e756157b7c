import pytest
from django.core.management import CommandError, call_command

from rulebook.registry import SYSTEMS


def test_loading_the_demo_opens_the_toll_gate_in_round_one(gm_client):
    page = gm_client.post("/demo/", {"system": "osrplus"}, follow=True).text
    for words in ("The Salt Road", "The Toll Gate", "Round 1", "Hooded man", "Riders arrive"):
        assert words in page


def test_the_demo_has_the_cast_of_the_salt_road(screen):
    assert screen.names() == [
        *("Ilse", "Corvin", "Maud", "Tam", "Brannoch", "Pip", "Old Wenna", "Toll Knight"),
        *("Guard 1", "Guard 2", "Duke Aldemar", "Crossbow on the roof"),
    ]
    assert [it.name for it in screen.scene.figures if it.hidden] == ["Crossbow on the roof"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_system_has_a_demo_that_opens(gm_client, system):
    response = gm_client.post("/demo/", {"system": system}, follow=True)
    assert SYSTEMS[system].demo().name in response.text


def test_a_stranger_or_an_unknown_system_gets_no_demo(gm_client, stranger_client):
    assert stranger_client.post("/demo/", {"system": "osrplus"}).status_code == 404
    assert gm_client.post("/demo/", {"system": "chess"}).status_code == 404


def test_the_command_gives_the_owner_a_demo(gm):
    call_command("demo", "osrplus")
    assert gm.campaigns.get().name == "The Salt Road"


def test_the_command_needs_an_owner(db):
    with pytest.raises(CommandError, match="There is no owner yet"):
        call_command("demo", "osrplus")


def test_the_solo_demo_goes_by_that_name(gm):
    call_command("demo", "solo")
    assert gm.campaigns.get().name == "The Drowned Road"
