"""Quick add does what the GM meant, and a whole person is one step away."""

import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.identity import Keep, Rename
from rulebook.core.commands.improvising import FleshOut, Reroll
from rulebook.core.commands.mode import SetFight
from rulebook.core.commands.person import EditPerson
from rulebook.core.commands.rounds import NextRound
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from rulebook.registry import SYSTEMS
from tests.rulebook.table import Table


def with_bestiary(system, *, is_fight=True):
    table = Table(system, characters=())
    table.scene.is_fight = is_fight
    for profile in SYSTEMS[system].starters():
        table.stock(profile)
    return table


def add(table, text="", seed=1, **how):
    table.play(Add(text=text, **how), dice=Dice(seed))
    return table.scene.figures[-1]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("3 giant centipedes", "Giant Centipede 3"),
        ("2 white apes", "White Ape 2"),
        ("2 owlbears", "Owl Bear 2"),
        ("three goblins", "Goblin 3"),
        ("3: goblin", "Goblin 3"),
        ("2 dwarves", "Dwarf 2"),
        ("a greater fire elemental", "Greater Fire Elemental"),
        ("hydra (7)", "Hydra"),
    ],
)
def test_a_monster_is_found_however_it_is_asked_for(text, last):
    table = with_bestiary("bx")
    figure = add(table, text)
    assert (figure.public_name, bool(figure.profile.sheet), figure.rolled) == (last, True, [])


def test_dice_may_have_spaces():
    table = Table(characters=())
    table.play(Add(text="1d8 + 2 stirges"), dice=[3])
    assert table.scene.figures[-1].name == "Stirge 5"


def test_a_monster_of_several_sizes_has_to_be_chosen():
    assert with_bestiary("bx").refusal(Add(text="2 veterans")) == (
        "“2 veterans” matches Veteran (1), Veteran (2) and Veteran (3). Choose one."
    )


def test_a_chief_is_not_one_of_his_men():
    table = with_bestiary("osrplus")
    assert add(table, "2 hedges").profile.sheet is None
    assert add(table, "2 witches").name == "Hedge Witch 2"


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_examples_in_the_box_work(system):
    is_fantasy = SYSTEMS[system].genre == "fantasy"
    crowd, calling = ("3 bandits", "Ferryman") if is_fantasy else ("3 guards", "Courier")
    table = with_bestiary(system)
    assert add(table, crowd).profile.sheet
    person = add(table, f"a {calling.lower()}", seed=2).profile
    assert (person.calling, len(person.name.split()) > 1) == (calling, True)


@pytest.mark.parametrize("system", SYSTEMS)
def test_someone_who_is_rolled_is_a_whole_person_and_takes_no_side_in_talk(system):
    figure = add(with_bestiary(system, is_fight=False), make="person")
    person = figure.profile
    assert all([person.calling, person.manner, person.want, person.secret, person.public_notes])
    assert (figure.side, person.tier, person.sheet is not None) == ("neutral", "minor", True)


def test_a_reroll_keeps_the_calling_that_was_asked_for_and_whatever_the_gm_rewrote():
    table = with_bestiary("osrplus", is_fight=False)
    first = add(table, "a ferryman")
    table.play(EditPerson(figure=first.key, want="his fare"))
    table.play(Reroll(figure=first.key), dice=Dice(2))
    second = table[first.key].profile
    assert (second.calling, second.want) == ("Ferryman", "his fare")
    assert (second.name, second.manner) != (first.profile.name, first.profile.manner)


@pytest.mark.parametrize("settle", [Keep, lambda figure: Rename(figure=figure, name="Osk"), None])
def test_there_is_no_reroll_once_they_are_kept_or_named_or_the_round_is_over(settle):
    table = with_bestiary("osrplus", is_fight=False)
    key = add(table, make="person").key
    assert [it.label for it in table.card(key, GM).corner] == ["Reroll", "Keep", "⋯"]
    table.play(settle(figure=key) if settle else NextRound(after=1), dice=Dice(2))
    assert table.refusal(Reroll(figure=key)) == "It is too late to reroll them."


def test_fleshing_out_a_guard_gives_him_a_name_and_a_want_and_leaves_his_numbers():
    table = with_bestiary("osrplus")
    guard = add(table, "2 guards")
    table.play(FleshOut(figure=guard.key), dice=Dice(2))
    person = table[guard.key].profile
    assert (person.calling, person.sheet) == ("Guard", guard.profile.sheet)
    assert str(table.players_log[-1]) == f"Guard 2 is now {person.name}"
    assert person.want not in {"", guard.profile.want}


def test_fleshing_out_silas_leaves_his_name_and_what_the_gm_wrote():
    table = with_bestiary("osrplus")
    key = add(table, "Silas").key
    table.play(EditPerson(figure=key, manner="Hums."))
    table.play(FleshOut(figure=key), dice=Dice(2))
    person = table[key].profile
    assert (person.name, person.manner) == ("Silas", "Hums.")
    assert all([person.calling, person.want, person.sheet])


def test_when_a_fight_starts_only_the_hostile_take_up_against_the_party():
    table = with_bestiary("osrplus", is_fight=False)
    keys = [table.add(it, side="neutral", attitude=it.lower()) for it in ("Hostile", "Wary")]
    table.play(SetFight())
    assert [table[key].side for key in keys] == ["foe", "neutral"]


def test_a_scene_that_is_prepared_as_a_fight_has_its_foes():
    table = with_bestiary("osrplus", is_fight=False)
    table.scene.in_prep = True
    guard = add(table, "guard")
    table.play(SetFight())
    assert (guard.side, table[guard.key].side) == ("neutral", "foe")
