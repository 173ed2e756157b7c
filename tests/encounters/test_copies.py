"""Many figures that look alike."""

from tests.encounters.places import act_on


def test_the_log_counts_a_crowd_and_names_a_few(screen, ilse):
    screen.give("add", text="20 wasps")
    screen.give("add", text="3 moths")
    for viewer in (screen, ilse):
        assert "Wasp × 20 appear" in viewer.sees()
        assert "Moth 1, 2 and 3 appear" in viewer.sees()


def test_hidden_copies_keep_a_letter_until_players_see_them(screen, ilse):
    screen.give("add", text="3 wasps", hidden=True)
    screen.give("reveal", figures=[screen.key("Wasp B")])
    assert screen.names()[-3:] == ["Wasp A", "Wasp", "Wasp C"]
    assert "Wasp appears" in ilse.sees()
    assert "Wasp B" not in ilse.sees()


def test_copies_have_letters_in_prep_and_those_in_sight_get_numbers_at_the_start(
    prep, screen, ilse
):
    prep.give("add", text="3 wasps")
    prep.give("reveal", figures=[prep.key("Wasp A"), prep.key("Wasp C")])
    assert prep.names()[-3:] == ["Wasp A", "Wasp B", "Wasp C"]
    act_on(screen.client, prep.table.encounter, "start")
    assert screen.names()[-3:] == ["Wasp 1", "Wasp B", "Wasp 2"]
    assert "Wasp 1 and 2 appear" in ilse.sees()


def test_the_log_folds_what_happened_to_a_whole_crowd(screen, ilse):
    screen.give("add", text="9 wasps")
    wasps = [screen.key(f"Wasp {number}") for number in range(1, 10)]
    screen.give("add_condition", figures=wasps, name="Dazed")
    for viewer in (screen, ilse):
        assert "Wasp 2: Dazed 7 more lines Wasp 3: Dazed" in viewer.sees()


def test_quick_add_says_what_enter_would_do(screen, road):
    road.npcs.create(name="The Eel Bishop")
    asked = (screen.post("suggest", text=it).context for it in ("eel", "carp", "a carter", " "))
    assert [[it.about for it in one["offers"] if it.is_default] for one in asked] == [
        ["Level 0 · Roster"],
        ["An extra with no sheet"],
        ["A whole person of that calling"],
        [],
    ]
