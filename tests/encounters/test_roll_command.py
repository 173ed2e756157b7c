import json

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def roll(capsys):
    def run(*arguments):
        call_command("roll", *arguments)
        return capsys.readouterr()

    return run


def test_it_prints_the_arithmetic(roll):
    assert roll("2d20kh1", "+", "4", "--dice", "4 17").out == "17 (dropped 4) + 4 = 21\n"
    assert 1 <= int(roll("d6").out) <= 6


def test_a_roll_as_json(roll):
    printed = json.loads(roll("2d6", "--dice", "3 4", "--json").out)
    assert printed == {"formula": "2d6", "total": 7, "working": "3 + 4 = 7"}


def test_odds_as_json_are_in_lowest_terms(roll):
    printed = json.loads(roll("2d2-3", "--odds", "--json").out)
    assert printed == {"odds": {"-1": "1/4", "0": "1/2", "1": "1/4"}}
    assert json.loads(roll("7", "--odds", "--json").out) == {"odds": {"7": "1/1"}}


def test_odds_as_a_table(roll):
    assert roll("2d2", "--odds").out.splitlines() == [
        "From 2 to 4, and 3 on average",
        "   Total    Chance   Or more",
        "       2    25.00%   100.00%",
        "       3    50.00%    75.00%",
        "       4    25.00%    25.00%",
    ]


def test_a_formula_too_costly_for_odds_is_rolled_without_them(roll):
    out, err = roll("100d1000", "--odds", "--json")
    assert "would take too long" in err
    assert json.loads(out)["odds"] is None
    assert 100 <= json.loads(out)["total"] <= 100_000


def test_a_bad_formula_ends_the_command_with_its_cause(roll):
    with pytest.raises(CommandError, match=r"\(character 4\). “\+” needs a number or dice"):
        roll("2d6+")
