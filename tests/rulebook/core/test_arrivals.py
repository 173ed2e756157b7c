import pytest

from rulebook.core.commands.adding import Add
from rulebook.core.commands.arrivals import Remove
from rulebook.core.commands.conditions import AddCondition
from rulebook.core.commands.health import ChangeHp
from rulebook.core.commands.identity import JoinParty, Keep, LeaveParty, Rename
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.commands.sides import SetSide
from rulebook.core.dice import Dice
from rulebook.osrplus.sheet import Profile
from tests.rulebook.table import Table


@pytest.fixture
def table():
    return Table()


def add(table, text, **how):
    before = len(table.scene.figures)
    table.play(Add(text=text, **how), dice=Dice(before))
    return [figure.key for figure in table.scene.figures[before:]]


def names(table):
    return [card.name for card in table.board().opposition]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("2 guards", ["Guard 1", "Guard 2"]),
        ("2x wolves", ["Wolf 1", "Wolf 2"]),
        ("guard ×2", ["Guard 1", "Guard 2"]),
        ("barmaid", ["Barmaid"]),
        ("three goblins", ["Goblin 1", "Goblin 2", "Goblin 3"]),
        ("2: goblin", ["Goblin 1", "Goblin 2"]),
        ("a pair of wolves", ["Wolf 1", "Wolf 2"]),
        ("One Eye", ["One Eye"]),
        ("Three Finger Jack", ["Three Finger Jack"]),
        ("Silas", ["Silas"]),
    ],
)
def test_quick_add_reads_a_count_and_a_name(table, text, shown):
    add(table, text)
    assert names(table) == shown


@pytest.mark.parametrize(
    ("stocked", "text", "level"),
    [("The Eel", "eel", 6), ("Eel", "The eel", 6), ("The Eel", "an eel", 0)],
)
def test_quick_add_finds_a_name_with_or_without_its_the(table, stocked, text, level):
    table.stock(Profile(name=stocked, level=6), "npc")
    assert table[add(table, text)[0]].level == level


def test_a_number_in_a_name_is_no_count_even_without_its_the(table):
    table.stock(Profile(name="The 3 Sisters"), "npc")
    assert [table[key].kind for key in add(table, "3 sisters")] == ["npc"]


def test_a_hidden_copy_gives_up_its_letter_with_its_name(table):
    first, second = add(table, "2 guards", hidden=True)
    add(table, "2 bandits", hidden=True)
    table.play(Rename(figure=first, name="Bandit"))
    table.play(Rename(figure=second, name="Sergeant"))
    named = [it.name for it in table.scene.figures if it.hidden]
    assert named == ["Bandit C", "Sergeant", "Bandit A", "Bandit B"]


def test_a_count_can_be_rolled_and_is_at_least_one(table):
    table.play(Add(text="1d4+1 rats"), dice=[2])
    table.play(Add(text="d4-3 bats"), dice=[1])
    assert names(table) == ["Rat 1", "Rat 2", "Rat 3", "Bat"]


def test_too_few_or_too_many_are_refused(table):
    assert table.refusal(Add(text="0 rats")) == "Add at least one."
    assert table.refusal(Add(text="199 rats")) == "A scene holds 200 figures at most."


def test_five_goblins_keep_their_numbers_and_their_own_state(table):
    table.stock(Profile(name="Goblin", sheet={"hp": 4}))
    goblins = add(table, "5 goblins")
    table.play(ChangeHp(figures=[goblins[2]]))
    table.play(AddCondition(figures=[goblins[4]], name="Marked"))
    table.play(Remove(figures=[goblins[1]]))
    assert [(it.name, [fact.text for fact in it.facts]) for it in table.board().opposition] == [
        ("Goblin 1", ["Unhurt", "Level 0"]),
        ("Goblin 3", ["Hurt", "Level 0"]),
        ("Goblin 4", ["Unhurt", "Level 0"]),
        ("Goblin 5", ["Unhurt", "Marked", "Level 0"]),
    ]
    add(table, "goblin")
    assert names(table)[-1] == "Goblin 6"


def test_copies_are_numbered_as_they_are_shown_so_no_gap_betrays_one(table):
    first, _, third = add(table, "3 guards", hidden=True)
    table.play(Reveal(figures=[third]))
    assert names(table) == ["Guard"]
    table.play(Reveal(figures=[first]))
    assert (table[third].name, table[first].name) == ("Guard 1", "Guard 2")


def test_a_roster_npc_comes_once_and_several_of_them_are_extras(table):
    table.stock(Profile(name="Knight"), "npc")
    assert [table[key].kind for key in add(table, "2 knights")] == ["extra", "extra"]
    assert [table[key].kind for key in add(table, "knight")] == ["npc"]
    assert table.refusal(Add(text="Knight")) == "Knight is already in this scene."


def test_a_name_that_starts_like_a_count_is_found_whole(table):
    table.stock(Profile(name="7 Veils"))
    add(table, "7 veils")
    assert names(table) == ["7 Veils"]


def test_a_source_that_has_gone_is_refused(table):
    assert table.refusal(Add(text="Knight", source="gone")) == (
        "That is no longer on the roster or in the bestiary."
    )


def test_in_prep_all_but_the_party_start_hidden(table):
    table.scene.in_prep = True
    table.stock(Profile(name="Pip", in_party=True), "npc")
    assert [table[key].hidden for key in (*add(table, "guard"), *add(table, "Pip"))] == [
        True,
        False,
    ]


def test_renaming_one_copy_leaves_the_others_numbers(table):
    first, _ = add(table, "2 guards")
    assert table.play(Rename(figure=first, name="Osk")) == ["Guard 1 is now Osk"]
    assert names(table) == ["Osk", "Guard 2"]
    assert table.refusal(Rename(figure=first)) == "“Name” cannot be empty."


def test_a_kept_extra_joins_the_roster_under_the_name_players_know(table):
    _, second = add(table, "2 guards")
    table.play(Keep(figure=second))
    assert (table[second].kind, table[second].profile.name) == ("npc", "Guard 2")
    assert table.refusal(Keep(figure=second)) == "They already have a place in the campaign."


def test_an_extra_who_joins_the_party_is_kept_and_leaves_it_as_an_ally(table):
    (guard,) = add(table, "guard")
    assert table.play(JoinParty(figure=guard)) == [
        "Guard is now on the roster",
        "Guard joins the party",
    ]
    assert table.refusal(SetSide(figures=[guard])) == "Guard is in the party."
    table.play(LeaveParty(figure=guard))
    assert [(card.name, card.tone) for card in table.board().others] == [("Guard", "ally")]


def test_a_character_removed_from_a_scene_stays_out_of_it(table):
    party = table.scene.characters
    table.play(Remove(figures=["ilse"]))
    table.scene.gather(party)
    assert [figure.key for figure in table.scene.figures] == ["corvin"]


def test_gathering_follows_who_is_in_the_party(table):
    table.add("Pip", came_with_party=True)
    wenna = table.ruleset.system.figure_type(key="wenna", ref="w", profile={"name": "Wenna"})
    table.scene.gather([wenna])
    assert [figure.key for figure in table.scene.figures] == ["ilse", "corvin", "wenna"]


def test_a_party_holds_a_hundred_npcs(table):
    for number in range(100):
        table.add(f"Porter {number}", in_party=True)
    assert table.refusal(JoinParty(figure=table.add("Pip"))) == "A party holds 100 NPCs at most."
