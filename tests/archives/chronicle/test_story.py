from datetime import timedelta

from bs4 import BeautifulSoup
from django.utils import timezone

from archives.views import reading
from encounters import preparing, running
from encounters.models import Table
from tests.archives.chronicle.pages import editor, get, read, scene_links, story
from tests.encounters.places import Place
from tests.forms import submitted


def titles(place):
    return [title for title, _ in scene_links(place)]


def test_a_scene_reads_as_a_story_with_its_dice_folded_away(played, ilse, road):
    page = BeautifulSoup(get(ilse, dict(scene_links(ilse))["The Toll Gate"]).text, "html.parser")
    folded = " ".join(it.extract().text for it in page.select("main details"))
    assert "The GM rolls d20 for the weather: 17" in folded
    assert "Hooded man is hit for 2" in folded
    told = " ".join(page.main.text.split())
    assert "rolls" not in told
    assert "piano" not in told + folded
    assert "Guard 1 falls." in told
    assert told.endswith("Éowyn’s horn sounds beyond the gate. The Toll Gate ends.")
    knight = road.npcs.get(name="Toll Knight")
    assert page.find("a", string="Toll Knight")["href"].endswith(f"/people/page/{knight.key}/")


def test_the_gm_reads_secrets_marked_as_such_and_no_bookkeeping(played, screen):
    told = story(screen)
    assert "Riders arrive: time is up. secret" in told
    assert "Duke Aldemar is hit for 2" in told
    assert "Reminder" not in told


def test_a_story_keeps_its_names_and_title_when_they_change_or_go(played, screen, road, toll_gate):
    road.npcs.filter(name="Pip").update(name="Philippa")
    preparing.move_to_bin(toll_gate)
    screen.post("bin/empty", **submitted(screen.client.get(f"{screen.path}bin/").text))
    assert not road.encounters.filter(name="The Toll Gate").exists()
    assert "Ilse calls on Pip’s Light Fingers" in story(screen)


def test_a_restart_supersedes_what_went_before_until_it_is_undone(screen, ilse, toll_gate):
    screen.give("narrate", text="A false start")
    running.restart(toll_gate)
    assert "false start" not in story(ilse)
    assert "Hooded man appear. The Toll Gate begins again." in story(ilse)
    screen.undo()
    assert "A false start" in story(ilse)
    screen.redo()
    assert "false start" not in story(ilse)


def test_a_restart_leaves_a_scene_played_during_a_pause(screen, road, toll_gate):
    running.improvise(road, "An aside")
    screen.give("narrate", text="The mule speaks")
    running.start(toll_gate)
    running.restart(toll_gate)
    assert "The mule speaks" in story(screen, "An aside")


def test_play_between_encounters_takes_its_place_on_the_timeline(played, screen, road):
    screen.give("narrate", text="They make camp")
    running.improvise(road, "Wolves")
    assert titles(screen) == ["The Toll Gate", "Between encounters", "Wolves"]
    assert "They make camp" in story(screen, "Between encounters")


def test_an_encounter_over_two_nights_is_under_both_and_reads_whole(screen, road):
    screen.give("narrate", text="Before supper")
    running.begin_night(road)
    screen.give("narrate", text="A week on")
    assert titles(screen) == ["The Toll Gate", "The Toll Gate"]
    assert "Before supper. ☆ Game night 2 A week on." in story(screen)


def test_prep_and_rehearsals_are_not_history(played, screen, road):
    ambush = road.encounters.create(name="The Ambush")
    Place.prep(screen.client, ambush).give("add", text="3 wolves")
    preparing.rehearse(ambush)
    assert titles(screen) == ["The Toll Gate"]
    assert "Nothing matches" in read(screen, "search/", q="ambush begins")


def test_a_night_of_secret_moves_leaves_players_no_gap(played, screen, ilse, road):
    before = read(ilse, "chronicle/")
    Table.objects.update(moved_at=timezone.now() - timedelta(days=2))
    screen.give("narrate", text="The Duke plots", secret=True)
    assert read(ilse, "chronicle/") == before
    assert get(ilse, f"chronicle/nights/{screen.table.night.key}/").status_code == 404
    assert get(ilse, f"chronicle/scenes/{screen.table.entries.last().key}/").status_code == 404
    running.begin_night(road)
    screen.give("narrate", text="Dawn")
    assert "Game night 2" in read(ilse, "chronicle/")
    assert "Behind the screen" in read(screen, "chronicle/")


def test_a_long_story_opens_at_the_page_of_the_move_asked_for(played, screen, monkeypatch):
    monkeypatch.setattr(reading, "MOVES_A_PAGE", 3)
    last = read(screen, f"chronicle/scenes/{screen.table.entries.last().key}/")
    assert "The Toll Gate ends" in last
    assert "Page 3 of 3" in last


def test_the_gm_stars_a_moment_in_the_chronicle_and_players_see_it(screen, ilse):
    screen.give("narrate", text="The mule bows")
    key = screen.table.entries.last().key
    assert screen.post("chronicle/star", star=key).url.endswith(f"/scenes/{key}/#{key}")
    assert "The mule bows. ★" in story(ilse)
    screen.post("chronicle/star", unstar=key)
    assert "★" not in story(ilse)
    assert screen.post("chronicle/star", star="\0").status_code == 404


def test_an_empty_chronicle_says_what_to_do(gm_client, campaign):
    assert "Play a scene" in read(Place.gm(gm_client, campaign), "chronicle/")


def test_a_star_on_a_secret_does_not_point_players_to_its_move(screen, ilse):
    screen.give("edit_clock", clock=screen.key("The gate closes"), name="The gate", segments=6)
    screen.give("add_clock", name="The poison", segments=1, each_round=True, visibility="secret")
    screen.give("next_round")
    before = read(ilse, "chronicle/"), story(ilse), editor(screen, screen.table.night)
    screen.post("chronicle/star", star=screen.table.entries.last().key)
    assert "The poison: time is up. secret ★" in story(screen)
    assert (read(ilse, "chronicle/"), story(ilse), editor(screen, screen.table.night)) == before
