"""A retainer in a fight, run from their employer's phone."""

import pytest

from rulebook.bx.attacks import Attack
from rulebook.bx.retainers.employers import SetCharisma
from rulebook.bx.retainers.loyalty import CheckLoyalty
from rulebook.bx.saves import Save
from rulebook.core.commands.health import ChangeHp
from rulebook.core.engine.move import GM, PLAYERS
from rulebook.core.view.menus import menu
from tests.rulebook.bx.dungeon import Dungeon


@pytest.fixture
def table():
    table = Dungeon()
    table.retainer("Hob")
    table.monster("ogre")
    return table


@pytest.mark.parametrize("viewer", [GM, PLAYERS], ids=["GM", "players"])
def test_a_retainers_card_has_hit_points_a_weapon_and_an_employer(table, viewer):
    card = table.card("hob", viewer)
    said = {it.text for it in card.facts} | {card.meter and card.meter.label}
    assert {"4/4 HP", "weapon (1d6)", "works for Ilse"} <= said


def test_only_the_gm_and_the_employers_player_are_offered_a_retainers_attack(table):
    assert table.card("hob", GM).corner[0].label == "Attack"
    assert [it.label for it in table.card("hob").corner] == ["›"]
    assert "Attack…" in [it.label for it in menu(table.sight("ilse"), "hob").actions]


def test_the_employers_player_attacks_saves_and_keeps_hit_points(table):
    attack = Attack(figure="hob", target="ogre", dice="15", damage_dice="4")
    assert table.play(attack, "ilse")[0] == "Hob hits Ogre: 4 damage"
    assert table.players_got[0][1] == "weapon 15, a hit (1d6: 4)"
    save = Save(figures=["hob"], danger="breath", dice="17")
    assert table.play(save, "ilse") == ["Hob saves against breath"]
    table.play(ChangeHp(figures=["hob"], amount=3), "ilse")
    assert table["hob"].hp == 1


def test_no_other_player_runs_them(table):
    attack = Attack(figure="hob", target="ogre")
    assert table.refusal(attack, "corvin") == "Only their employer’s player rolls for Hob."
    assert table.refusal(attack, PLAYERS) == "Only their employer’s player rolls for Hob."
    assert table.refusal(Save(figures=["hob"]), "corvin") == "Only the GM can do that."
    assert "your own character" in table.refusal(ChangeHp(figures=["hob"]), "corvin")
    assert "your own character" in table.refusal(SetCharisma(figure="ilse"), "corvin")
    assert menu(table.sight("corvin"), "hob").actions == ()


def test_an_employer_can_do_no_more_with_them_than_with_their_own_character(table):
    assert "outside the party" in table.refusal(Attack(figure="hob", target="corvin"), "ilse")
    assert table.refusal(Attack(figure="hob", ac=9), "ilse") == "Choose someone first."
    assert "Only the GM" in table.refusal(Save(figures=["hob", "ogre"]), "ilse")
    assert "Only the GM" in table.refusal(Save(figures=["hob"], private=True), "ilse")
    table.play(CheckLoyalty(dice="6 6"))
    assert table.refusal(Attack(figure="hob", target="ogre"), "ilse") == "Hob is fleeing."


def test_an_employers_prompts_give_away_no_name_and_no_armour_class(table):
    table.monster("orc", "Duke", alias="A beggar")
    table.monster("goblin", hidden=True)
    sight = table.sight("ilse")
    attack = Attack(figure="hob").prompt(sight)
    assert [(it.label, it.aside) for it in attack.options] == [("Ogre", ""), ("A beggar", "")]
    seen = repr([attack, Save(figures=["hob"]).prompt(sight), menu(sight, "hob")])
    assert [it for it in ("Duke", "Goblin", "AC ") if it in seen] == []


def test_with_nobody_in_sight_the_prompt_says_so(table):
    table["ogre"].hidden = True
    prompt = Attack(figure="hob").prompt(table.sight("ilse"))
    assert (prompt.help, prompt.submits) == ("Nobody is in sight to attack.", ())


def test_the_gm_runs_a_retainer_who_is_in_disguise(table):
    table["hob"].profile.alias = "The porter"
    card = table.card("hob")
    assert ([it.text for it in card.facts], [it.label for it in card.corner]) == (["Ready"], ["›"])
    assert "your own character" in table.refusal(Attack(figure="hob", target="ogre"), "ilse")


def test_the_odds_against_a_slime_with_no_armour_class_are_certain(table):
    table.monster("green_slime", numbers_open=True)
    slime = Attack(figure="hob").prompt(table.sight("ilse")).options[-1]
    assert (slime.label, slime.aside) == ("Green Slime", "100%")


def test_a_retainer_checks_loyalty_and_is_offered_no_morale_or_reaction(table):
    labels = {it.label for it in table.ruleset.rules.menu(table.sight(), table["hob"])}
    assert labels == {"Terms…", "Loyalty…", "Attack…", "Save…"}
