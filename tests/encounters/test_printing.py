"""An encounter's sheet, and its line in the list."""

from encounters.demos import load_demo
from rulebook.registry import SYSTEMS
from tests.encounters.places import Place, text_of


def sheet(screen, encounter):
    return text_of(screen.client.get(f"{encounter.get_absolute_url()}sheet/"))


def test_a_running_encounter_prints_as_it_now_is(screen, toll_gate):
    screen.give("add", text="ferryman")
    screen.give("add_condition", figures=[screen.key("Guard 1")], name="Prone")
    screen.give("next_round")
    for words in ("Running · Round 2", "Ferryman", "Guard 1 · 4 HP · Prone"):
        assert words in sheet(screen, toll_gate)


def test_a_running_encounter_is_listed_as_it_now_is(screen):
    screen.give("add", text="3 wolves")
    screen.give("next_round")
    listed = text_of(screen.client.get(f"{screen.path}encounters/"))
    assert "Round 2 ·" in listed
    assert "Wolf × 3" in listed


def test_a_sheet_has_companions_and_both_kinds_of_note(screen, road, toll_gate):
    road.npcs.filter(name="Pip").update(public_notes="Whistles.", private_notes="A spy.")
    assert "Whistles. PrivateA spy. Pip · in the party" in sheet(screen, toll_gate)


def test_namesakes_each_have_their_own_notes(screen, road, toll_gate):
    for secret in ("Tells the truth.", "Only lies."):
        twin = road.npcs.create(name="Twin", private_notes=secret)
        screen.give("add", text="Twin", source=twin.key)
    for secret in ("Tells the truth.", "Only lies."):
        assert secret in sheet(screen, toll_gate)


def test_each_kind_of_monster_has_one_block_and_each_copy_a_line_of_hit_points(gm, gm_client):
    barrow = load_demo(gm, SYSTEMS["bx"])
    screen = Place.gm(gm_client, barrow)
    screen.give("add", text="20 goblins")
    for name, hp in {"Goblin 1": 7, "Goblin 24": 2}.items():
        screen.give("set_numbers", figure=screen.key(name), hp=hp)
    screen.give("change_hp", figures=[screen.key("Goblin 1")], amount=3)
    door = barrow.encounters.get(name="The Goblin Door")
    printed = sheet(screen, door)
    assert printed.count("Infravision") == 1
    assert "AC 6 [13] HD 1-1" in printed
    assert "Goblin 1 · 4 of 7 HP" in printed
    assert "Goblin 24 · 2 HP" in printed

    screen.give("set_numbers", figure=screen.key("Goblin 2"), ac=4)
    assert sheet(screen, door).count("Infravision") == 2
