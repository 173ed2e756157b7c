from django.test import Client

from tests.archives.chronicle.pages import read, save, search, story
from tests.encounters.places import Place


def test_an_archived_campaign_is_out_of_the_way_and_read_only(played, screen, ilse, road):
    screen.post("archive")
    assert list(screen.client.get("/").context["archived"]) == [road]
    refused = [
        screen.send("next_round"),
        ilse.send("roll"),
        save(screen, played, "More"),
        screen.post("chronicle/star", star=screen.table.entries.last().key),
    ]
    assert [response.status_code for response in refused] == [403] * 4
    assert "☆" not in story(screen)


def test_a_newcomer_still_reads_it_through_the_players_link(played, screen, road):
    save(screen, played, "The end.", then="publish")
    screen.post("archive")
    newcomer = Place.player(Client(), road)
    newcomer.client.post(road.join_path, {"character": road.characters.first().key})
    assert "Guard 1 falls" in story(newcomer)
    assert "The end." in search(newcomer, "the end")


def test_it_is_reopened_from_settings_and_played_on(screen):
    screen.post("archive")
    assert "Reopen this campaign" in read(screen, "settings/")
    screen.post("reopen")
    assert "Round 2" in screen.give("next_round")
