from rulebook.bx.saves import Save
from rulebook.bx.spells import Cast
from rulebook.core.commands.rounds import Rest

MAGE = {"calling": "Magic-User", "magic_save": 2, "spells": [{"name": "Sleep"}] * 2, "hp": 4}


def test_each_figure_rolls_its_own_save(table):
    told = table.play(Save(figures=table.goblins("AB"), danger="breath", modifier=1), dice=[16, 15])
    assert told == ["A saves against breath", "B fails to save against breath"]
    assert table.detail == "16 + 1 = 17, needing 17"


def test_the_form_says_who_is_ticked(table):
    who = Save(figures=table.goblins("AB")).prompt(table.sight()).inputs[0]
    assert who.hint == "Ticked: A and B."


def test_a_character_in_the_blast_is_left_to_their_player(table):
    save = Save(figures=[*table.goblins("A"), table.scene.characters[0].key], danger="breath")
    hint = save.prompt(table.sight()).inputs[0].hint
    assert hint == f"Ticked: A. Players roll for {table.scene.characters[0].name}."
    assert table.play(save, dice=[20]) == ["A saves against breath"]


def test_wisdom_counts_against_magic_but_never_breath(table):
    mage = table.add("Mage", level=1, sheet=MAGE)
    submits = Save(figures=[mage]).prompt(table.sight()).submits
    assert [it.label.split(" · ")[1] for it in submits] == ["40%", "45%", "40%", "25%", "40%"]
    submits = Save(figures=[mage], magical=True).prompt(table.sight()).submits
    assert [it.label.split(" · ")[1] for it in submits] == ["50%", "45%", "50%", "25%", "40%"]


def test_each_prepared_copy_of_a_spell_is_cast_once(table):
    sleep = Cast(figure=table.add("Mage", sheet=MAGE), spell="Sleep")
    assert table.play(sleep) == table.play(sleep) == ["Mage casts Sleep"]
    assert table.players_got == [("Mage casts a spell", "")]
    assert table.refusal(sleep) == "Mage has cast Sleep. It returns with a rest."
    table.play(Cast(figure="mage", spell="Sleep", back=True))
    assert table["mage"].spells_left == ["Sleep"]


def test_a_rest_returns_spells_and_heals_nothing(table):
    table.add("Mage", sheet=MAGE, in_party=True, lasting={"cast": ["Sleep"], "damage": 3})
    table.play(Rest())
    assert (table["mage"].spells_left, table["mage"].hp) == (["Sleep", "Sleep"], 1)
