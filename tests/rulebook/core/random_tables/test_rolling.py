import pytest

from rulebook.core.commands.random_tables import PutOnTable, RollOn, ShowResult, Shuffle
from rulebook.core.dice import Dice
from rulebook.core.random_tables.model import RandomRow, RandomTable
from rulebook.core.random_tables.shipped import shipped


def keep(table, name, *texts, **more):
    made = RandomTable.of(name, texts, key=name.lower().replace(" ", "-"), **more)
    table.ruleset.library.rows[made.key] = made
    return made


def stock(table, *names, kind="extra"):
    for name in names:
        table.stock(table.ruleset.system.profile_type(name=name), kind)


def test_a_roll_is_secret_and_shows_its_arithmetic(table):
    keep(table, "Forest", "Silence", "2d4 wolves, [[Mood]]")
    keep(table, "Mood", "hungry", "asleep")
    assert table.play(RollOn(text="for"), dice=[2, 1, 4, 2]) == ["Forest: 5 wolves, asleep"]
    assert table.log[0].detail == "d2: 2 · 2d4: 1 + 4 = 5 · Mood, d2: 2"
    assert table.players_log == []


def test_real_dice_are_read_from_left_to_right(table):
    keep(table, "Forest", "Silence", "2d4 wolves")
    assert table.play(RollOn(text="forest", dice="2 3 3")) == ["Forest: 6 wolves"]
    assert table.refusal(RollOn(text="forest", dice="2 3")).startswith("This roll needs another d4")


def test_showing_a_result_gives_players_its_words_alone(table):
    keep(table, "zzname", "A bell rings", "Silence")
    table.play(RollOn(text="zzname"), dice=[1])
    show = ShowResult(result=table.scene.last_result.key)
    table.play(show)
    assert [(str(it), it.detail) for it in table.players_log] == [("A bell rings", "")]
    assert table.refusal(show) == "They have been shown that."


def test_a_button_beside_an_earlier_result_shows_nothing(table):
    keep(table, "Forest", "A bell rings", "zzsecret")
    table.play(RollOn(text="forest"), dice=[1])
    show = ShowResult(result=table.scene.last_result.key)
    table.play(RollOn(text="forest"), dice=[2])
    assert table.refusal(show) == "That is no longer the latest result."


def test_a_player_cannot_roll(table):
    assert table.refusal(RollOn(text="twist", private=False), "ilse") == "Only the GM can do that."


def test_a_name_that_matches_nothing_is_refused(table):
    assert table.refusal(RollOn(text="swamp")) == "No random table is called “swamp”."


def test_the_exact_name_comes_before_those_like_it(table):
    keep(table, "Old forest", "a")
    keep(table, "Forest at night", "b")
    keep(table, "Forest", "c")
    options = RollOn(text="forest").prompt(table.sight()).options
    assert [it.label for it in options] == ["Forest", "Forest at night", "Old forest"]


def test_a_missing_random_table_is_named_and_its_words_stay(table):
    keep(table, "Forest", "A [[Tree]] falls", "Silence")
    assert table.play(RollOn(text="forest"), dice=[1]) == ["Forest: A Tree falls"]
    assert table.log[0].detail == "d2: 1 · No random table is called “Tree”"


def test_a_loop_is_refused(table):
    keep(table, "Hen", "[[egg]]")
    keep(table, "Egg", "[[Hen]]")
    why = table.refusal(RollOn(text="hen"), dice=Dice(1))
    assert why == "These random tables make a loop: Hen → Egg → Hen."


def test_a_result_that_multiplies_without_end_is_refused(table):
    for depth in range(9):
        keep(table, f"T{depth}", f"[[T{depth + 1}]]" * 9)
    why = table.refusal(RollOn(text="t0"), dice=Dice(1))
    assert why == "One result can take 100 rolls at most."


def test_a_gap_is_rolled_again_unless_the_dice_are_real(table):
    keep(table, "Holes", "a", dice="d6", rows=[RandomRow(low=6, high=6, text="Six")])
    assert table.play(RollOn(text="holes"), dice=Dice(1)) == ["Holes: Six"]
    assert table.refusal(RollOn(text="holes", dice="2")) == "“Holes” has no row for 2. Roll again."


@pytest.mark.parametrize(("modifier", "text"), [(1, "Warm"), (9, "Hot"), (-9, "Cold")])
def test_a_modifier_stops_at_either_end(table, modifier, text):
    keep(table, "Day", "Cold", "Mild", "Warm", "Hot")
    assert table.play(RollOn(text="day", modifier=modifier), dice=[2]) == [f"Day: {text}"]


def test_a_deck_repeats_nothing_until_it_is_shuffled(table):
    keep(table, "Omens", "Crow", "Comet", "Cough", is_deck=True)
    dice, roll = Dice(3), RollOn(text="omens")
    drawn = sorted(table.play(roll, dice=dice)[0] for _ in range(3))
    assert drawn == ["Omens: Comet", "Omens: Cough", "Omens: Crow"]
    assert table.refusal(roll) == "Every row of “Omens” has been drawn. Shuffle it first."
    table.play(Shuffle(source="omens"))
    assert table.play(roll, dice=[2]) == ["Omens: Comet"]


def test_real_dice_on_a_drawn_row_give_the_next_even_within_one_result(table):
    keep(table, "Omens", "Crow", "Comet", "Cough", is_deck=True)
    keep(table, "Night", "[[Omens]], [[Omens]]", "Nothing")
    assert table.play(RollOn(text="night", dice="1 3 3")) == ["Night: Cough, Crow"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("3 hungry dire wolves", [("Dire Wolf", 3)]),
        ("Two goblins and a wolf", [("Goblin", 2), ("Wolf", 1)]),
        ("Goblins (4)", [("Goblin", 4)]),
        ("goblin ×3", [("Goblin", 3)]),
        ("5 gp on a dead goblin", [("Goblin", 1)]),
        ("Mother Sedge, with 2 wolves", [("Mother Sedge", 1), ("Wolf", 2)]),
        ("Wolfsbane in flower", []),
    ],
)
def test_a_result_knows_whom_it_names(table, text, named):
    stock(table, "Wolf", "Dire Wolf", "Goblin")
    stock(table, "Mother Sedge", kind="npc")
    keep(table, "Forest", text, "Silence")
    table.play(RollOn(text="forest"), dice=[1])
    assert [(it.name, it.count) for it in table.scene.last_result.mentions] == named


def test_those_named_are_put_on_the_table_once_and_hidden(table):
    stock(table, "Wolf")
    keep(table, "Forest", "2 wolves", "Silence")
    table.play(RollOn(text="forest"), dice=[1])
    put = PutOnTable(result=table.scene.last_result.key)
    table.play(put, dice=Dice(1))
    assert [(it.profile.name, it.hidden) for it in table.scene.figures[-2:]] == [("Wolf", True)] * 2
    assert table.players_log == []
    assert table.refusal(put) == "Everyone whom it names is here already."


def test_a_stand_in_answers_for_one_of_ours(table):
    assert table.play(RollOn(source="our.sparks"), dice=[2, 3]) == ["Sparks: Borrowed bargain"]
    keep(table, "Mine", "Ash", "Ember", purpose="sparks")
    assert table.play(RollOn(source="our.sparks"), dice=[2]) == ["Mine: Ember"]


def test_a_dungeon_level_has_its_own_stand_in_or_the_one_for_any_level(table):
    library = table.ruleset.library
    assert library.stand_in("wandering", 2) is None
    keep(table, "Second", "Ogres", purpose="wandering", level=2)
    keep(table, "Anywhere", "Rats", purpose="wandering")
    assert [library.stand_in("wandering", it).name for it in (1, 2)] == ["Anywhere", "Second"]


def test_our_own_repeat_no_row():
    assert all(len({row.text for row in it.rows}) == len(it.rows) for it in shipped())


@pytest.mark.parametrize(
    ("row", "dice", "text"),
    [
        ("[[1d4]] wolves", [3], "3 wolves"),
        ("Roll [[/r 2d6]] rats", [3, 1], "Roll 4 rats"),
        ("Roll d6: 1-3 rain, 4-6 snow", [], "Roll d6: 1-3 rain, 4-6 snow"),
        ("Sky (d6): 1-3 rain, 4-6 snow", [], "Sky (d6): 1-3 rain, 4-6 snow"),
        ("It springs on 1-2 on a d6", [], "It springs on 1-2 on a d6"),
        ("Crows on 1d4 graves", [2], "Crows on 2 graves"),
        ("A pit: 2d6 damage", [3, 5], "A pit: 8 damage"),
    ],
)
def test_dice_in_a_row_are_rolled_unless_the_gm_is_told_to_roll_them(table, row, dice, text):
    assert keep(table, "Road", row).nested == []
    assert table.play(RollOn(text="road"), dice=dice) == [f"Road: {text}"]
