import pytest
from bs4 import BeautifulSoup
from django.core.files.base import ContentFile
from django.utils import timezone

from encounters import running
from tests.archives.chronicle.pages import editor, get, keepsake, read, search, story
from tests.encounters.conftest import seated
from tests.encounters.places import text_of
from tests.factories import PortraitFactory
from tests.forms import submitted


def page_of(place, name):
    """Its address under the place's own, as the notebook links to it."""
    link = BeautifulSoup(get(place, "people/").text, "html.parser").find("a", string=name)
    return link["href"].removeprefix(place.path)


def write(place, name, text):
    return place.client.post(place.path + page_of(place, name), {"text": text})


@pytest.fixture
def note(screen, ysolde, town):
    write(ysolde, "Mother Sedge", "She *did* it. <b>Obviously.</b>")
    return town.players_notes.get()


def test_a_page_has_what_is_known_where_they_met_and_the_fate_seen(screen, ysolde, guild):
    sedge = screen.key("Mother Sedge")
    screen.give("remember", figure=sedge, text="Promised a boat.", known=True)
    screen.give("remember", figure=sedge, text="Has no boat.")
    screen.give("set_fate", figures=[sedge], fate="fled")
    assert read(ysolde, page_of(ysolde, "Mother Sedge")) == (
        "M Mother Sedge Guild mistress · The Eel Guild When last seen: fled "
        "What we know Promised a boat. night 1 "
        "Our notes Add The party and the GM read these. Where we met Supper Game night 1"
    )


def test_a_note_is_signed_text_that_the_party_and_the_gm_read(note, screen, fitch):
    words = "She *did* it. <b>Obviously.</b>"
    assert f"Ysolde: {words}" in read(fitch, page_of(fitch, "Mother Sedge"))
    assert f"Ysolde, on Mother Sedge: {words}" in read(screen, "tonight/")
    assert "Ysolde, on Mother Sedge" in search(fitch, "obviously")


def test_only_its_writer_corrects_a_note(note, ysolde, fitch, town):
    path = f"{ysolde.path}{page_of(ysolde, 'Mother Sedge')}{note.key}/"
    form = submitted(ysolde.client.get(path).text) | {"text": "Perhaps not."}
    assert fitch.client.post(path, form).status_code == 404
    ysolde.client.post(path, form)
    assert town.players_notes.get().text == "Perhaps not."


def test_the_gm_removes_a_note(note, screen, ysolde):
    screen.post(f"bin/playersnote/{note.key}")
    assert "Obviously" not in read(ysolde, page_of(ysolde, "Mother Sedge"))


def test_a_note_that_is_too_long_is_refused_and_kept(screen, ysolde, town):
    page = write(ysolde, "Mother Sedge", "a" * 1_001)
    assert submitted(page.text)["text"] == "a" * 1_001
    assert not town.players_notes.exists()


@pytest.mark.parametrize("closed", [{"watch_only": True}, {"archived_at": timezone.now()}])
def test_nobody_writes_where_players_only_watch_or_in_an_archive(screen, ysolde, town, closed):
    type(town).objects.update(**closed)
    assert "Add a note" not in get(ysolde, page_of(ysolde, "Mother Sedge")).text
    write(ysolde, "Mother Sedge", "Hello")
    assert not town.players_notes.exists()


def test_the_tv_cannot_write(screen, tv):
    assert write(tv, "Mother Sedge", "Hello").status_code == 403


def test_an_alias_has_a_page_and_notes_of_its_own_until_unmasked(screen, ysolde, town):
    reeve = town.npcs.create(name="Reeve Crane", alias="The Eel", calling="Reeve")
    screen.give("add", text="Reeve Crane")
    write(ysolde, "The Eel", "Smells of ink.")
    masked = get(ysolde, page_of(ysolde, "The Eel")).text
    assert "Smells of ink." in masked
    assert not any(it in masked for it in ("Reeve", reeve.key))
    assert get(ysolde, f"people/page/{reeve.key}/").status_code == 404
    screen.give("unmask", figure=screen.key("Reeve Crane"))
    assert "Smells of ink." in read(ysolde, page_of(ysolde, "Reeve Crane"))


def test_a_whisper_reaches_that_characters_seats_and_nothing_else(screen, town, ysolde, fitch, tv):
    second_phone = seated(town, "Ysolde")
    screen.give("whisper", figure=screen.key("Ysolde"), text="Zanzibar")
    for phone in (ysolde, second_phone):
        assert "Zanzibar" in phone.sees()
        assert "Zanzibar" in read(phone, "people/")
    others = fitch, tv, seated(town, "Ysolde")
    received = [it for place in others for it in (place.sees(), read(place, "people/"))]
    received += [story(ysolde, "Supper"), editor(screen, screen.table.night)["text"]]
    received += [str(keepsake(screen, "players", form)) for form in ("site", "notes")]
    assert not any("Zanzibar" in it for it in received)
    assert "Nothing matches" in search(ysolde, "zanzibar")


def test_a_whisper_that_nobody_would_get_is_refused_and_undo_takes_one_back(screen, ysolde):
    refusal = screen.send("whisper", figure=screen.key("Fitch"), text="Psst")
    assert "No phone is seated as Fitch" in text_of(refusal)
    screen.give("whisper", figure=screen.key("Ysolde"), text="Psst")
    screen.undo()
    assert "Psst" not in ysolde.sees()


def test_read_aloud_text_is_shown_to_everyone_until_it_is_taken_down(screen, tv):
    screen.give("set_notes", read_aloud="Eels everywhere.")
    assert "Eels everywhere." not in tv.board()
    screen.give("show_read_aloud")
    shown = tv.board().count("Eels everywhere.")
    screen.give("take_down")
    assert tv.board().count("Eels everywhere.") == shown - 1


def test_a_picture_is_served_to_players_only_while_it_is_shown(screen, town, tv):
    picture = ContentFile(PortraitFactory(campaign=town).data, name="map.webp")
    screen.post("picture", picture=picture)
    address = f"faces/{screen.scene.showing.picture}/"
    assert address in tv.board()
    assert get(tv, address).status_code == 200
    running.end(screen.table.encounter)
    assert get(tv, address).status_code == 404


def test_the_dead_are_still_dead_in_a_later_scene(screen, town, ysolde):
    screen.give("set_fate", figures=[screen.key("Mother Sedge")], fate="dead")
    running.improvise(town, "The wake")
    screen.give("add", text="Mother Sedge")
    assert "When last seen: dead" in read(ysolde, page_of(ysolde, "Mother Sedge"))
