"""Hiring retainers, their loyalty, and pay day."""

import pytest

from rulebook.bx.finds import FindTreasure
from rulebook.bx.retainers.employers import SetCharisma
from rulebook.bx.retainers.hiring import Hire
from rulebook.bx.retainers.loyalty import CheckLoyalty
from rulebook.bx.retainers.pay import PayRetainers
from rulebook.bx.retainers.terms import SetTerms
from rulebook.bx.scene import Find
from rulebook.bx.treasure import Treasure
from rulebook.core.commands.health import SetFate
from rulebook.core.commands.scenes import End, Reopen
from rulebook.core.dice import Dice
from rulebook.core.engine.move import GM
from tests.rulebook.bx.dungeon import Delve
from tests.rulebook.monkey import command


@pytest.fixture
def table():
    table = Delve()
    table.add("Wat", kind="extra", side="neutral")
    return table


@pytest.fixture
def company():
    """Four characters, and Hob on 1 gp a day and a half share."""
    table = Delve()
    table.add("Nim", kind="character")
    table.add("Sable", kind="character")
    table.retainer("Hob")
    return table


def offer(dice="", **terms):
    return Hire(figure="wat", employer="ilse", hp=4, dice=dice, **terms)


def test_charisma_14_gives_plus_1_five_retainers_and_loyalty_8(table):
    table.play(SetCharisma(figure="ilse", charisma=14), "ilse")
    assert offer().prompt(table.sight()).lines == (
        "Ilse: Charisma 14, 0 of 5 retainers",
        "71% to accept, with loyalty 8",
    )


def test_a_hiring_roll_of_11_makes_12_so_loyalty_is_9_and_a_9_stays_and_a_10_leaves(table):
    assert table.play(offer("6 5", charisma=14))[0] == "Wat accepts Ilse’s offer"
    assert table.detail == "6 + 5 + 1 = 12. Loyalty 9"
    assert table.play(PayRetainers(dice="4 5"))[-1] == "Wat stays on"
    assert table.play(PayRetainers(dice="5 5"))[-2:] == [
        "Wat has had enough",
        "Wat leaves the party",
    ]


def test_a_character_with_no_charisma_counts_as_9_to_12(table):
    assert offer().prompt(table.sight()).lines == (
        "Ilse: Charisma 9 to 12, 0 of 4 retainers",
        "50% to accept, with loyalty 7",
    )


def test_6_to_8_is_rolled_again_and_3_to_5_refuses(table):
    assert table.play(offer("3 3 4 2 1 2", offer=2)) == ["Wat refuses Ilse’s offer"]
    assert table.detail == "3 + 3 + 2 = 8, then 4 + 2 + 2 = 8, then 1 + 2 + 2 = 5"
    assert "needs another d6" in table.refusal(offer("3 4"))


def test_ill_will_adds_up_until_the_gm_clears_it(table):
    assert table.play(offer("1 1")) == ["Wat refuses Ilse’s offer, and speaks ill of the party"]
    table.play(offer("1 2"))
    table.play(offer("3 3"))
    assert table.detail == "3 + 3 − 2 = 4"
    table.play(offer("4 5", ill_will=0))
    assert (table["wat"].is_retainer, table.scene.lasting.ill_will) == (True, 0)


def test_charisma_limits_how_many_one_character_employs_unless_the_gm_overrules(table):
    table.retainer("Hob")
    assert table.refusal(offer(charisma=3)) == "Ilse’s Charisma allows 1 retainer at most."
    table.play(offer("6 6", charisma=3), overrule=True)
    assert table["wat"].loyalty == 4


def test_a_retainer_with_no_sheet_gets_a_d4_of_hit_points_and_keeps_them(table):
    table.play(Hire(), dice=[5, 5, 3])
    table.next_scene()
    table.play(SetTerms(figure="wat", employer="corvin"))
    assert (table["wat"].kind, table["wat"].hp) == ("npc", 3)


def test_only_a_stranger_in_sight_is_hired_and_only_by_a_character(table):
    table.retainer("Hob")
    table.add("Lurker", hidden=True)
    assert "already in the party" in table.refusal(Hire(figure="hob"))
    assert "Reveal them first" in table.refusal(Hire(figure="lurker"))
    assert "Only a player’s character" in table.refusal(Hire(figure="wat", employer="hob"))
    assert "Hire them first" in table.refusal(SetTerms(figure="wat"))


def test_players_never_learn_a_retainers_loyalty(table):
    table.play(offer("6 6"))
    table.play(CheckLoyalty(dice="1 1"))
    assert "loyalty 8" in repr(table.card("wat", GM))
    assert "loyalty" not in repr([table.players_log, table.board()]).lower()


def test_in_peril_each_rolls_and_one_who_fails_flees(company):
    company.retainer("Jory")
    assert company.play(CheckLoyalty(), dice=[3, 4, 4, 4]) == [
        "Hob stands firm",
        "Jory turns to flee",
    ]
    company.play(End())
    assert company["jory"].lasting.fate == "fled"


def test_four_characters_and_a_half_share_split_900_gp_as_200_each_and_100(company):
    assert company.play(PayRetainers(haul=900, days=0, checks=False)) == [
        "900 gp is shared: 200 gp for each character",
        "Hob is paid 100 gp",
    ]
    assert company.detail == "XP for the haul: 180 each, and 90 for a retainer"


def test_of_1000_xp_the_characters_get_200_each_and_the_retainer_100(company):
    company.scene.defeated = {"dragon": 1000}
    told = "1,000 XP for 1 foe defeated: 200 each, and 100 for a retainer"
    assert told in company.play(End())
    terms = SetTerms.of(company.scene, company["hob"]).prompt(company.sight())
    assert terms.lines == ("100 XP earned with the party",)


def test_shares_are_whole_gold_pieces_and_the_rest_is_left_over(company):
    told = company.play(PayRetainers(haul=100, checks=False))
    assert told[0] == "100 gp is shared: 22 gp for each character, and 1 gp over"


def test_what_is_not_paid_is_owed_even_to_one_who_leaves(company):
    company.play(SetTerms(figure="hob", employer="nim", fee=4, coin="sp"))
    company.play(PayRetainers(days=3, unpaid=["hob"], dice="6 6"))
    assert company.detail == "1 gp 2 sp for 3 days from Nim"
    assert [it.text for it in company.card("hob").facts] == ["owed 1 gp 2 sp"]
    assert company.play(PayRetainers(days=5)) == ["Hob is paid 1 gp 2 sp"]
    assert company.refusal(PayRetainers()) == "There is no retainer here to pay."


def test_the_dead_and_those_who_fled_take_no_pay_and_no_share(company):
    company.retainer("Jory")
    company.play(SetFate(figures=["jory"], fate="fled"))
    company.slay(company.retainer("Kit"))
    company.play(SetFate(figures=["sable"], fate="dead"))
    assert company.play(PayRetainers(haul=700, checks=False)) == [
        "700 gp is shared: 200 gp for each character",
        "Hob is paid 101 gp",
    ]


def test_the_haul_is_what_was_found_since_the_last_pay_day(company):
    for gold in (600, 300):
        company.scene.finds = [Find(key="a", source="Orc", treasure=Treasure(coins={"gp": gold}))]
        company.play(FindTreasure(find="a"))
    assert company.scene.lasting.haul == 900
    company.play(PayRetainers(haul=900), dice=Dice(1))
    assert company.scene.lasting.haul == 0


def test_a_retainer_who_is_fleeing_can_be_rallied_outside_a_fight(company):
    company.play(CheckLoyalty(dice="6 6"))
    assert company.press(company.card("hob", GM), "Rally") == ["Hob stops fleeing"]


@pytest.mark.parametrize("dice", ["1 1", "6 6"])
def test_pay_days_check_settles_it_for_one_who_was_fleeing(company, dice):
    company.play(CheckLoyalty(dice="6 6"))
    company.play(PayRetainers(dice=dice))
    assert company.play(End()) == ["The scene ends"]


def test_one_who_flees_leaves_the_party_and_is_back_if_the_scene_is_reopened(company):
    company.play(CheckLoyalty(dice="6 6"))
    assert "Hob leaves the party" in company.play(End())
    company.play(Reopen())
    assert (company["hob"].is_retainer, company["hob"].fleeing) == (True, True)


def test_one_who_flees_with_pay_owing_is_listed_until_they_are_paid(company):
    for step in (PayRetainers(days=3, unpaid=["hob"], dice="1 1"), CheckLoyalty(dice="6 6"), End()):
        company.play(step)
    company.next_scene()
    assert [it.text for it in company.card("hob").facts] == ["Fled", "owed 3 gp"]
    assert company.play(PayRetainers(days=5)) == ["Hob is paid 3 gp", "Hob leaves the party"]


def test_a_form_from_before_the_last_pay_day_is_refused(company):
    form = PayRetainers(checks=False).prompt(company.sight())
    pay = command(company.ruleset, form.command)
    company.play(pay)
    assert company.refusal(pay).startswith("There has been a pay day since")


def test_one_who_leaves_on_pay_day_still_shares_the_xp_of_the_fight_before_it(company):
    company.scene.defeated = {"dragon": 1000}
    told = company.play(PayRetainers(dice="6 6"))
    assert told[0] == "1,000 XP for 1 foe defeated: 200 each, and 100 for a retainer"
    assert (told[-1], company["hob"].lasting.earned) == ("Hob leaves the party", 100)
    assert company.play(End()) == ["The scene ends"]
