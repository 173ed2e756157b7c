import re

from archives.chronicle import searching
from encounters import running
from tests.archives.chronicle.pages import get, save, search
from tests.npcs.factories import tie


def test_the_log_is_found_whatever_the_case_and_accents(played, screen, ilse):
    for typed in ["eowyn's HORN", "horn ÉOWYN", "e\N{COMBINING ACUTE ACCENT}owy"]:
        for place in (screen, ilse):
            found = "Éowyn’s horn sounds beyond the gate. Game night 1 · The Toll Gate · round 2"
            assert found in search(place, typed)


def test_the_gm_finds_npcs_notes_and_recaps(played, screen, road):
    road.groups.create(name="The Carters", notes="They smuggle crème brûlée.")
    save(screen, played, "A fine soirée.", players=False)
    assert "People Duke Aldemar … hunting for the thief" in search(screen, "seal ring")
    assert "Notes The Carters They smuggle" in search(screen, "creme brulee")
    assert "Notes The Toll Gate" in search(screen, "toll tripled")
    assert "Recaps Game night 1 A fine soirée." in search(screen, "SOIREE")


def test_players_find_only_the_calling_of_a_person_and_only_once_they_meet(screen, ilse, road):
    person = {"manner": "Hums", "want": "a barge", "secret": "Cannot swim"}
    road.npcs.create(name="Odo", calling="Lock-keeper", **person)
    assert "People Odo Lock-keeper · Hums · a barge · Cannot swim" in search(screen, "hums swim")
    assert "Nothing matches" in search(ilse, "lock-keeper")
    screen.give("add", text="Odo")
    assert "People Odo Lock-keeper" in search(ilse, "lock-keeper")
    assert all("Nothing matches" in search(ilse, text) for text in person.values())


def test_the_running_scenes_notes_are_found_as_they_now_are(screen):
    screen.give("set_notes", notes="The portcullis sticks")
    assert "The portcullis sticks" in search(screen, "portcullis")
    assert "Nothing matches" in search(screen, "tripled", only="notes")


def test_a_note_on_a_figure_and_a_reminder_are_found_by_the_gm_alone(screen, ilse, toll_gate):
    screen.give("set_figure_note", figure=screen.key("Guard 1"), note="Takes a brìbe")
    screen.give("add_reminder", text="The ferry sinks", round=9)
    while_running = search(screen, "bribe ferry")
    running.end(toll_gate)
    for found in (while_running, search(screen, "bribe ferry")):
        assert re.search("Notes The Toll Gate .*Takes a brìbe .*The ferry sinks", found)
    assert "Nothing matches" in search(ilse, "bribe")


def test_players_find_whom_they_have_met_by_the_name_they_know(screen, ilse):
    assert "People Hooded man In the log" in search(ilse, "hooded")
    assert "People Pip Stowaway · Came with the cargo." in search(ilse, "cargo")


def test_a_players_search_for_a_secret_is_answered_as_nonsense_is(played, screen, ilse):
    def answer(text):
        response = get(ilse, "search/", q=text)
        page = re.sub(r'"X-CSRFToken": "\w+"', "", response.text).replace(f'value="{text}"', "")
        return response.status_code, page, response.headers["Content-Length"]

    for secret in ["Aldemar", "Crossbow", "Riders", "seal ring", "salt flats"]:
        assert answer(secret) == answer("q" * len(secret))


def test_an_undone_move_is_not_found(played, screen):
    assert "Nothing matches" in search(screen, "piano")


def test_marks_are_searched_for_as_they_are(screen):
    for typed in ["%", "\\", "a_e", "<script>", "x" * 5000]:
        assert "Nothing matches" in search(screen, typed, before="\0", page="-1")


def test_older_results_follow_on_from_the_last(screen, monkeypatch):
    monkeypatch.setattr(searching, "LOG_PAGE", 2)
    for text in ("Toast one", "Toast two", "Toast three"):
        screen.give("narrate", text=text)
    older = get(screen, "search/", q="toast").context["older"]
    assert re.findall(r"Toast \w+", search(screen, "toast")) == ["Toast three", "Toast two"]
    assert re.findall(r"Toast \w+", search(screen, "toast", before=older)) == ["Toast one"]


def test_the_gm_finds_a_tie_by_any_part_of_its_sentence_unless_an_end_is_binned(screen, road):
    orn = road.npcs.create(name="Ørn")
    tie(orn, "owes rent to", road.groups.create(name="The Carters"))
    for typed in ("ørn owes", "carters RENT", '"orn owes rent to the"'):
        assert search(screen, typed, only="ties") == "Search Ties Ørn owes rent to The Carters"
    assert "Nothing matches" in search(screen, '"rent orn"')
    orn.bin()
    assert "Nothing matches" in search(screen, "carters", only="ties")
