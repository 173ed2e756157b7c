import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.formula.finding import find_rolls, leading
from rulebook.core.refusals import Refusal


def marked(text):
    """Dice in [square brackets], attacks in {curly} ones, and other bonuses in ‹angle› ones."""
    for it in reversed(find_rolls(text)):
        opens, closes = {"dice": "[]", "attack": "{}", "bonus": "‹›"}[it.kind]
        text = f"{text[: it.start]}{opens}{text[it.start : it.end]}{closes}{text[it.end :]}"
    return text


@pytest.mark.parametrize(
    "text",
    [
        "Bite: {+4} to hit, reach 5 ft. Hit: 7 ([2d4 + 2]) piercing plus 3 ([1d6]) fire.",
        "Melee Attack Roll: {+11}, reach 10 ft.",
        "ATK 1 club {+0} ([1d4]) or 1 sling {−1} ([1d4]), S ‹+2›, D ‹-1›",
        "Stealth ‹+6›, DEX 14 (‹+2›), a ‹+1› sword",
        "Damage [1d4]/[1d4]/[1D8+1], and [1d6]/round",
        "2 × claw ([1d6] + poison), 2x[1d8], tail [1d6] {+2} to hit",
        "[3d6 × 1,000] gp, [1d4+1]hp, [2d6x10]' and [d%]",
        "Takes [5 + 1d6], or [2d20kh1+3], [4dF], [d66] and [6d10>=8].",
        "[1d6]\n- 2 claws",
        "Saves D12 W13 P14 B15 S16, HD 3+1, Recharge 5–6, 2-8 of them, +10%, -1.5",
        "The d20srd pdf, a 3D model, and 6 of 500d6+2 or d1",
    ],
)
def test_rolls_are_found_in_stat_text(text):
    assert marked(re.sub(r"[][{}‹›]", "", text)) == text


def test_a_bare_bonus_is_added_to_the_games_die():
    found = find_rolls("−1 to hit, for 2d6 + 3")
    assert [it.roll("2d10") for it in found] == ["2d10-1", "2d6 + 3"]


def test_only_so_many_are_found():
    assert len(find_rolls("d6 " * 10_000)) == 200


@given(st.lists(st.sampled_from([*"16+-x/() \n,", "d6", "2d8", " to hit", "kh"]), max_size=14))
def test_what_is_found_is_in_order_and_is_the_text_of_its_formula(pieces):
    text, read_to = "".join(pieces), 0
    for it in find_rolls(text):
        assert read_to <= it.start
        assert text[it.start : it.end] == it.formula.text
        read_to = it.end


@pytest.mark.parametrize(
    ("text", "formula", "rest"),
    [
        ("1d8 + 2 stirges", "1d8 + 2", " stirges"),
        ("3 x guards", "3", " x guards"),
        ("2 dhampirs", "2", " dhampirs"),
        ("2d4 xorns", "2d4", " xorns"),
        ("(d4+1)×2 wolves (hungry)", "(d4+1)×2", " wolves (hungry)"),
        ("1d6 + (poison)", "1d6", " + (poison)"),
    ],
)
def test_a_line_may_begin_with_a_formula(text, formula, rest):
    found, after = leading(text)
    assert (found.text, after) == (formula, rest)


@pytest.mark.parametrize("text", ["", "goblins", "3rd guard", "d20srd", "(two) rats"])
def test_or_it_may_not(text):
    assert leading(text) is None


def test_the_caller_says_what_may_follow():
    assert leading("3 x 2-headed dogs", r" ?x? ")[1] == " x 2-headed dogs"
    assert leading("3x guards", r" ?x? ")[1] == "x guards"


def test_a_leading_formula_past_a_limit_is_refused():
    with pytest.raises(Refusal, match="100 dice at most"):
        leading("500d6 rats")
