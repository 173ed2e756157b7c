from datetime import UTC, datetime, timedelta
from itertools import combinations

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from archives.chronicle.history import History
from encounters import running
from encounters.demos import load_demo
from npcs.models import NPC
from rulebook.registry import SYSTEMS
from tests.archives.chronicle.pages import get, keepsake, read, search
from tests.encounters.places import Place
from tests.npcs.factories import tie
from tests.npcs.roster_pages import texts


def next_night(screen):
    running.end(screen.table.encounter)
    return screen.post("scenes/night")


def test_every_empty_part_says_how_to_fill_it(gm_client, town):
    town.encounters.create(name="The ford", state="ended")
    hints = texts(get(Place.gm(gm_client, town), "tonight/"), ".tonight section > p.dim")
    assert len(hints) == 8


def test_the_demos_tonight_has_no_empty_part(gm, gm_client):
    screen = Place.gm(gm_client, load_demo(gm, SYSTEMS["osrplus"], with_past=True))
    assert texts(get(screen, "tonight/"), ".tonight section > p.dim") == []
    assert "Not seen for a while Big Tansy night 1" in read(screen, "tonight/")


def test_a_campaign_opens_on_tonight_unless_a_scene_is_running(screen):
    assert get(screen, "enter/").url == screen.path
    assert next_night(screen).url == get(screen, "enter/").url == f"{screen.path}tonight/"


def test_last_time_and_an_open_promise_are_there_the_next_night(screen, town):
    screen.give("narrate", text="The eels escape")
    screen.give("remember", figure=screen.key("Mother Sedge"), text="A boat.", promise=True)
    next_night(screen)
    tonight = read(screen, "tonight/")
    assert all(it in tonight for it in ("night 2", "The eels escape.", "Sedge: A boat. night 1"))
    town.memories.update(is_open=False)
    assert "None is open" in read(screen, "tonight/")


def test_it_takes_as_many_queries_however_much_there_is(screen, town):
    def queries_after_adding(count):
        for _ in range(count):
            npc, group = town.npcs.create(name="Osk"), town.groups.create(name="Choir")
            town.goals.create(group=group, name="Wake it")
            town.memories.create(npc=npc, text="Owes.", is_promise=True, is_open=True)
            town.threads.create(name="Why?").clues.create(campaign=town, text="Because.")
        screen.give("time_passes", dice=" ".join("1" * 2 * town.goals.count()))
        with CaptureQueriesContext(connection) as queries:
            read(screen, "tonight/")
        return len(queries)

    assert queries_after_adding(2) == queries_after_adding(20)


def test_the_web_of_500_shows_one_neighbourhood_with_nobody_on_top_of_another(screen, town, guild):
    crowd = NPC.objects.bulk_create(NPC(campaign=town, name=f"Eel {it}") for it in range(500))
    for at, npc in enumerate(crowd[1:60]):
        tie(npc, "owes", crowd[at // 6])
    tie(crowd[400], "leads", guild)
    page = BeautifulSoup(get(screen, "tonight/web/", around=crowd[0].key).text, "html.parser")
    nodes = {it["aria-label"]: it.g["transform"] for it in page.select("svg.web a")}
    assert {f"Eel {it}" for it in range(7)} <= nodes.keys()
    assert len(nodes) <= 18
    assert all(one != other for one, other in combinations(nodes.values(), 2))
    assert "As a list Eel 400 leads The Eel Guild" in read(screen, "tonight/web/", around=guild.key)


@pytest.mark.parametrize("text", ['"salt tithe"', "“Salt tithe”", "tithe,", "(salt) tithe?"])
def test_search_takes_a_phrase_and_ignores_punctuation(screen, text):
    screen.give("narrate", text="They refuse the salt tithe")
    assert "They refuse the salt tithe" in search(screen, text)


def test_a_phrase_is_found_only_in_its_own_order(screen):
    screen.give("narrate", text="A tithe of salt")
    assert "Nothing matches" in search(screen, '"salt tithe"')


def test_a_gm_who_searches_for_an_alias_finds_its_moves(screen, town):
    town.npcs.create(name="Reeve Crane", alias="The Heron")
    screen.give("add", text="Reeve Crane")
    screen.give("set_fate", figures=[screen.key("Reeve Crane")], fate="fled")
    assert "flees" in search(screen, "heron")


@pytest.fixture
def lore(screen, town, sedge, sluice):
    town.goals.update(name="Hoard amber")
    town.threads.create(name="Whose amber?").clues.create(campaign=town, text="Amber floats.")
    town.memories.create(npc=sedge, text="Hid amber.")
    screen.give("tell_rumour", text="Amber is cheap.")
    town.players_notes.create(about=sedge.key, signed="Fitch", text="Wears amber.")
    return {"Hoard", "Whose", "floats", "Hid"}, {"is cheap", "Wears"}


def test_search_and_keepsakes_have_all_of_it_and_players_only_their_part(screen, ysolde, lore):
    secret, public = lore
    for edition, place, expected in ("gm", screen, secret | public), ("players", ysolde, public):
        kept = (str(keepsake(screen, edition, form)) for form in ("site", "notes"))
        for text in (search(place, "amber"), *kept):
            assert {it for it in secret | public if it in text} == expected


def test_a_keepsake_is_dated_where_it_is_asked_for(screen, town):
    screen.table.entries.update(made_at=datetime(2026, 3, 7, 2, tzinfo=UTC))
    assert "6 March 2026" in str(keepsake(screen, "gm", "site", zone="America/Chicago"))
    assert "7 March 2026" in str(keepsake(screen, "gm", "site", zone="Nowhere"))


@pytest.mark.parametrize("presses_new_game_night", [False, True])
def test_preparing_days_ahead_makes_no_night_of_its_own(
    screen, town, sluice, presses_new_game_night
):
    def days_pass():
        town.tables.update(moved_at=timezone.now() - timedelta(days=3))
        screen.table.entries.update(made_at=F("made_at") - timedelta(days=3))

    screen.give("narrate", text="The eels escape")
    running.end(screen.table.encounter)
    days_pass()
    screen.give("time_passes")
    screen.give("tell_rumour", text="Eels are cheap.")
    days_pass()
    if presses_new_game_night:
        screen.post("scenes/night")
    tonight = read(screen, "tonight/")
    assert all(it in tonight for it in ("Eelmarket · night 2", "The eels escape."))
    running.improvise(town, "The Sluice")
    screen.give("narrate", text="It rains")
    [_, second] = History(town, for_gm=False).nights.values()
    assert timezone.now() - second.began_at < timedelta(days=1)
