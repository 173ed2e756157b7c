import pytest

from rulebook.core.commands.health import SetFate
from rulebook.core.commands.scenes import End
from rulebook.core.commands.secrecy import Reveal
from rulebook.core.state.events import Reward
from rulebook.qstar.loot import AddLoot, BreakLoot, ChangeLoot, DropThings, GiveLoot, LeaveLoot

RAIDERS_THINGS = ["3 LOOT", "5 Credits", "8 ammunition", "Carbine", "Knife", "Vest"]


def fate(table, fate, *keys):
    table.play(SetFate(figures=list(keys), fate=fate))


def loot(table):
    return [str(pile) for pile in table.scene.lasting.loot]


def pile(table, text):
    return next(it.key for it in table.scene.lasting.loot if str(it) == text)


def meet_again(table):
    """In a later scene, to which the raider brings only what lasts."""
    raider = table["raider"]
    table.next_scene()
    table.add("Raider", profile=raider.profile, lasting=raider.lasting)


@pytest.fixture
def won(table):
    fate(table, "dying", "raider", "second")
    return table


def test_a_defeated_npc_drops_its_things_once(table):
    fate(table, "dying", "raider")
    fate(table, "dead", "raider")
    assert loot(table) == RAIDERS_THINGS


def test_like_things_share_a_line_but_each_purse_has_its_own(won):
    assert loot(won) == [
        *("6 LOOT", "5 Credits", "16 ammunition"),
        *("2 × Carbine", "2 × Knife", "2 × Vest", "5 Credits"),
    ]


@pytest.mark.parametrize(
    ("sheet", "dropped"),
    [
        ({"attacks": [{"name": "Club"}]}, ["Club"]),
        ({"attacks": [{"name": "Club"}], "drops": {"nothing": True}}, []),
        ({"animal": True, "attacks": [{"name": "Bite"}], "armour": "Shell"}, ["1 meat"]),
        ({"animal": True, "drops": {"hides": 2}}, ["2 hides"]),
        (None, []),
    ],
)
def test_only_a_shooter_drops_ammunition_and_an_animal_no_gear(table, sheet, dropped):
    table.add("Other", level=1, sheet=sheet)
    fate(table, "dead", "other")
    assert loot(table) == dropped


def test_friends_and_the_fled_drop_nothing_unless_the_gm_says(table):
    table["second"].side = "ally"
    fate(table, "fled", "raider")
    fate(table, "dying", "second")
    assert loot(table) == []
    table.play(DropThings(figure="second"))
    assert loot(table) == RAIDERS_THINGS


def test_an_npc_who_was_robbed_has_nothing_more_to_drop(table):
    table.play(DropThings(figure="raider"))
    meet_again(table)
    for turn in ("dying", "active", "dead"):
        fate(table, turn, "raider")
    assert loot(table) == RAIDERS_THINGS


def test_a_hidden_npcs_things_wait_until_it_is_found(table):
    table["raider"].hidden = True
    fate(table, "dead", "raider")
    assert loot(table) == []
    table.play(Reveal(figures=["raider"]))
    assert loot(table) == RAIDERS_THINGS


def test_items_dropped_under_an_alias_are_unidentified_until_the_gm_names_them(table):
    table["raider"].profile.alias = "Stranger"
    fate(table, "dead", "raider")
    table.play(ChangeLoot(pile=pile(table, "3 × Unidentified item"), name="Relic", amount=2))
    assert loot(table)[3:] == ["2 × Relic"]


def test_an_npc_who_gets_up_takes_back_what_was_not_handed_out(table):
    fate(table, "out", "raider")
    table.play(GiveLoot(pile=pile(table, "Carbine"), to="ilse"))
    fate(table, "active", "raider")
    assert loot(table) == []
    fate(table, "dead", "raider")
    assert loot(table) == ["3 LOOT", "5 Credits", "8 ammunition", "Knife", "Vest"]


@pytest.mark.parametrize("healed_in_time", [True, False])
def test_what_was_handed_out_is_never_dropped_again(table, healed_in_time):
    fate(table, "out", "raider")
    table.play(GiveLoot(pile=pile(table, "Carbine"), to="ilse"))
    table.play(GiveLoot(pile=pile(table, "8 ammunition"), to="ilse", amount=6))
    if healed_in_time:
        fate(table, "active", "raider")
    meet_again(table)
    fate(table, "active", "raider")
    fate(table, "dead", "raider")
    assert loot(table) == ["3 LOOT", "5 Credits", "2 ammunition", "Knife", "Vest"]


def test_what_a_looted_npcs_sheet_gains_is_dropped(table):
    table.play(DropThings(figure="raider"))
    table.play(LeaveLoot())
    table["raider"].sheet.drops.items = ["Knife", "Map"]
    fate(table, "dead", "raider")
    assert loot(table) == ["Knife", "Map"]


def test_things_taken_back_under_an_alias_keep_their_names(table):
    table["raider"].profile.alias = "Stranger"
    fate(table, "out", "raider")
    fate(table, "active", "raider")
    table["raider"].lasting.unmasked = True
    fate(table, "dead", "raider")
    assert loot(table) == RAIDERS_THINGS


def test_a_version_1_figure_still_carries_what_its_scene_said(table):
    table.add("Old", profile=table["raider"].profile, dropped=[], still_carries=[{"name": "Knife"}])
    fate(table, "dead", "old")
    assert loot(table) == ["Knife"]


def test_players_learn_of_loot_as_it_is_handed_out(won):
    assert won.board().panels == ()
    assert won.play(GiveLoot(pile=pile(won, "6 LOOT"), to="ilse", amount=2)) == [
        "Ilse takes 2 LOOT"
    ]
    assert isinstance(won.outcome.players_events[0], Reward)
    won.play(GiveLoot(pile=pile(won, "4 LOOT"), to="ilse"))
    [panel] = won.board().panels
    assert ([it.text for it in panel.lines], panel.cards) == (["Ilse: 6 LOOT"], ())


def test_shares_are_listed_by_name_whoever_took_first(won):
    won.add("Ada", kind="character")
    won.play(GiveLoot(pile=pile(won, "6 LOOT"), to="ilse", amount=2))
    won.play(GiveLoot(pile=pile(won, "4 LOOT"), to="ada"))
    assert [it.text for it in won.board().panels[0].lines] == ["Ada: 4 LOOT", "Ilse: 2 LOOT"]


def test_credits_are_taken_whole(won):
    some = GiveLoot(pile=pile(won, "5 Credits"), to="ilse", amount=2)
    assert won.refusal(some) == "Credits are taken whole."


def test_nothing_is_given_twice_or_by_a_player(won):
    give = GiveLoot(pile=pile(won, "6 LOOT"), to="ilse")
    assert won.refusal(give, "ilse") == "Only the GM can do that."
    assert won.refusal(give.model_copy(update={"amount": 7})) == "There is only 6 LOOT to give."
    won.play(give)
    assert won.refusal(give) == "That is no longer on the loot list."


def test_the_gm_marks_one_item_as_broken_and_takes_that_back(won):
    won.play(BreakLoot(pile=pile(won, "2 × Vest")))
    assert {"Vest", "Vest (broken)"} < set(loot(won))
    won.play(BreakLoot(pile=pile(won, "Vest (broken)")))
    assert "2 × Vest" in loot(won)


def test_the_gm_adds_loot_and_leaves_it_behind(table):
    assert table.refusal(AddLoot()) == "Give the item a name."
    table.play(AddLoot(what="credits", amount=40))
    assert table.play(LeaveLoot()) == ["Left behind: 40 Credits"]
    assert loot(table) == []


def test_loot_that_is_not_handed_out_outlasts_the_scene(won):
    won.play(End())
    following = type(won.scene)(key="next", salt="salt")
    following.inherit(won.scene)
    assert len(following.lasting.loot) == 7
