import pytest
from django.urls import reverse

from rulebook.core import limits
from tests.encounters.places import Place
from tests.npcs.factories import NPCFactory
from tests.npcs.roster_pages import HTMX, texts, url


@pytest.fixture
def odo(campaign):
    return NPCFactory(campaign=campaign, name="3 Fingers")


@pytest.fixture
def screen(gm_client, campaign):
    return Place.gm(gm_client, campaign)


def put(client, npc, **more):
    return client.post(reverse("encounters:put_on_table", args=[npc.campaign.key, npc.key]), **more)


def test_two_taps_on_a_row_are_one_move_that_can_be_undone(gm_client, campaign, screen, odo):
    assert "Put on the table: 3 Fingers" in texts(gm_client.get(url("roster", campaign)), "button")
    answers = [put(gm_client, odo, **HTMX) for _ in range(2)]
    for page in (*answers, gm_client.get(url("roster", campaign))):
        assert texts(page, f"a#put-{odo.key}") == ["On the table: 3 Fingers"]
    assert (screen.log(), screen.figure("3 Fingers").ref) == (["3 Fingers appears"], odo.key)
    screen.undo()
    assert "3 Fingers" not in screen.names()


def test_from_their_page_it_leads_to_the_table(gm_client, screen, odo):
    assert "Put on the table: 3 Fingers" in texts(gm_client.get(url("npc", odo)), "button")
    assert put(gm_client, odo).url == screen.path


def test_someone_who_is_there_hidden_stays_hidden(gm_client, screen, odo):
    screen.give("add", text=odo.name, hidden=True)
    put(gm_client, odo)
    assert screen.figure(odo.name).hidden


def test_a_full_scene_or_the_bin_is_given_as_the_reason(gm_client, screen, odo, monkeypatch):
    monkeypatch.setattr(limits, "FIGURES", 0)
    assert put(gm_client, odo, **HTMX).text == "A scene holds 0 figures at most."
    odo.bin()
    assert "no longer on the roster" in put(gm_client, odo, follow=True).text
