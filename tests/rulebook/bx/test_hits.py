from rulebook.bx.attacks import Attack
from rulebook.bx.sheet import Profile, Sheet
from tests.rulebook.monkey import command


def hit_wight(table, by="ilse", damage=4):
    return table.play(Attack(target="wight"), by, dice=[20, damage])


def test_damage_to_a_monster_that_few_things_harm_is_left_to_the_gm(table):
    table.monster("wight")
    assert hit_wight(table)[0] == "Ilse hits Wight"
    assert table.players_got == [("Ilse hits Wight", "attack 20, a hit (1d6: 4)")]
    assert (table["wight"].lasting.damage, table.board().panels) == (0, ())
    [card] = table.panel_cards("calls")
    assert (card.name, card.facts[0].text) == ("Ilse hits Wight", "Harmed only by silver or magic")
    assert table.press(card, "Deal 4") == ["Wight is hit for 4"]
    assert (table["wight"].lasting.damage, table.panel_cards("calls")) == (4, [])


def test_each_waiting_hit_is_settled_by_itself_and_once(table):
    table.monster("wight")
    hit_wight(table)
    hit_wight(table, "corvin", 6)
    ilses, corvins = table.panel_cards("calls")
    table.press(ilses, "No effect")
    assert table.players_got == [("Wight is unharmed by the hit", "")]
    table.press(corvins, "Deal 6")
    again = command(table.ruleset, corvins.actions[0].value)
    assert (table.refusal(again), table["wight"].lasting.damage) == ("That hit is settled.", 6)


def test_a_hit_stops_waiting_when_its_target_dies(table):
    table.monster("wight")
    hit_wight(table)
    table.slay("wight")
    assert table.panel_cards("calls") == []


def test_damage_that_the_gm_chose_not_to_deal_is_not_announced(table):
    table.play(Attack(figure=table.monster("goblin"), target="ilse", deals=False), dice=[20, 6])
    assert (table.players_got, table["ilse"].hp) == ([("Goblin hits Ilse", "")], 8)
    assert table.detail.startswith("weapon 20, a hit (1d6: 6)")


def test_a_character_with_hit_points_on_paper_is_told_the_damage(table):
    table.play(Attack(figure=table.monster("goblin"), target="corvin", ac=9), dice=[20, 6])
    assert table.players_got == [("Goblin hits Corvin: 6 damage", "")]


def test_damage_that_is_no_roll_is_asked_of_the_gm(table):
    attacks = [{"name": "claw", "damage": "1d4"}, {"name": "bite", "damage": "two dice"}]
    beast = table.add("Beast", profile=Profile(name="Beast", sheet=Sheet(attacks=attacks)))
    table.play(Attack(figure=beast, target="ilse"), dice=[20, 20, 2])
    [card] = table.panel_cards("calls")
    assert (table["ilse"].hp, card.facts[0].text) == (6, "Damage to roll by hand: two dice")
    deal = command(table.ruleset, card.actions[0].value)
    assert table.refusal(deal) == "Type the damage."
    assert table.play(deal.model_copy(update={"amount": 5})) == ["Ilse is hit for 5"]
