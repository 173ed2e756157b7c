import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from encounters import running
from encounters.demos import load_demo
from encounters.loading import LoadedScene
from rulebook.core.engine.move import GM
from rulebook.registry import SYSTEMS
from tests.archives.chronicle.pages import editor, get, keepsake, save, scene_links
from tests.encounters.places import Place
from tests.encounters.test_secrets import MARKER, TELLING, plant
from tests.factories import seat_client
from tests.rulebook.monkey import Monkey


def reading_pages(place):
    scenes = [address for _, address in scene_links(place)]
    return ["chronicle/", f"chronicle/nights/{place.table.night.key}/", "search/?q=a", *scenes]


def gm_pages(screen):
    npc, night = screen.table.campaign.npcs.get(name="Pip"), screen.table.night
    recap = f"chronicle/nights/{night.key}/players-recap/"
    return [f"chronicle/people/{npc.key}/", recap, *reading_pages(screen)]


def test_outsiders_get_404_and_so_do_players_at_the_gms_pages(
    screen, ilse, stranger_client, other_gm_client
):
    gms = [screen.path + page for page in (*gm_pages(screen), "keepsake/gm/site/")]
    players = [ilse.path + page for page in reading_pages(ilse)]
    answers = [it.get(url) for it in (stranger_client, other_gm_client) for url in gms + players]
    answers += [ilse.client.get(url) for url in gms]
    answers += [ilse.client.post(screen.path + it) for it in ("archive/", "reopen/")]
    assert {answer.status_code for answer in answers} == {404}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_planted_secret_is_in_no_page_recap_or_keepsake_for_players(gm, gm_client, system):
    campaign = load_demo(gm, SYSTEMS[system])
    screen = Place.gm(gm_client, campaign)
    phone = Place.player(seat_client(Client(), campaign, campaign.characters.first()), campaign)
    plant(campaign, screen)
    screen.give("narrate", text=MARKER, secret=True)
    screen.give("set_fate", figures=[screen.key(f"{MARKER} Two")], fate="fled")
    monkey = Monkey()
    for _ in range(15):
        request = monkey.request(LoadedScene.of(screen.table).sight(GM))
        if request and (do := request.pop("do")) not in TELLING:
            screen.send(do, **request)
    screen.table.entries.update(starred=True)
    night = screen.table.night
    save(screen, night, MARKER, players=False)
    save(screen, night, editor(screen, night)["text"], then="publish")

    received = [phone.client.get(phone.path + page).text for page in reading_pages(phone)]
    received += [str(keepsake(screen, "players", form)) for form in ("site", "notes")]
    assert all("A stranger" in text for text in received[1:])
    assert not [text for text in received if MARKER.lower() in text.lower()]
    assert "Nothing matches" in get(phone, "search/", q=MARKER).text
    assert MARKER in keepsake(screen, "gm", "notes")["Nights/Game night 1.md"]


def test_no_page_or_move_asks_more_of_the_database_as_history_grows(played, screen, ilse, road):
    urls = [(screen, it) for it in gm_pages(screen)] + [(ilse, it) for it in reading_pages(ilse)]

    def queries(ask, *args):
        with CaptureQueriesContext(connection) as captured:
            ask(*args)
        return len(captured)

    def costs():
        move = queries(screen.give, "roll")
        return [move, *(queries(place.client.get, place.path + page) for place, page in urls)]

    before = costs()
    for number in range(3):
        running.begin_night(road)
        running.improvise(road, f"Scene {number}")
        road.npcs.create(name=f"Carter {number}", lasting={"met": True})
        ilse.give("use_tag", figure=ilse.key("Pip"), tag="Light Fingers")
        save(screen, screen.table.night, "A recap", then="publish")
        running.end(screen.table.encounter)
    assert costs() == before
