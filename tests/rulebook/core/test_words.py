from fractions import Fraction

import pytest
from pydantic import ValidationError

from rulebook.core.model import explain
from rulebook.core.state.profile import Profile
from rulebook.core.words import counted, listed, percent, plus, roll_call, singular


def test_counting_listing_and_adding():
    assert [counted(1, "wound"), counted(0, "wound"), counted(2, "die", "dice")] == [
        "1 wound",
        "0 wounds",
        "2 dice",
    ]
    assert [listed(it) for it in ("", "A", "AB", "ABC")] == ["nobody", "A", "A and B", "A, B and C"]
    assert [plus(it) for it in (2, 0, -1)] == [" + 2", "", " − 1"]


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = (Fraction(it, 1000) for it in (0, 1, 571, 999, 1000))
    assert [*map(percent, chances)] == ["0%", "under 1%", "57%", "over 99%", "100%"]


@pytest.mark.parametrize(
    "pair",
    [
        *("city guards/city guard", "Wolves/Wolf", "harpies/harpy", "zombies/zombie", "Mice/Mouse"),
        *("men-at-arms/man-at-arms", "knights of Ys/knight of Ys", "liches/lich", "s/s"),
        *("princesses/princess", "horses/horse", "octopus/octopus", "sheep/sheep"),
    ],
)
def test_the_singular_of_a_typed_plural(pair):
    plural, one = pair.split("/")
    assert singular(plural) == one


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"name": " "}, "“Name” cannot be empty."),
        ({"name": "\x1f"}, "“Name” is refused: it is blank."),
        ({"name": "a" * 201}, "“Name” can have 200 characters at most."),
        ({"name": "a\0"}, "“Name” is refused: it holds a NUL character, which cannot be stored."),
        ({"level": "three"}, "“Level” needs a whole number."),
        ({"level": 100}, "“Level” must be 99 or less."),
        ({"hit_dice": 1}, "“Hit dice” is not expected here."),
    ],
)
def test_a_wrong_field_is_explained_by_name(fields, sentence):
    with pytest.raises(ValidationError) as wrong:
        Profile(**{"name": "Vess"} | fields)
    assert explain(wrong.value) == sentence


def test_a_name_is_one_line():
    assert Profile(name=" Old\r\n\tWenna ").name == "Old Wenna"


def test_copies_share_their_name_unless_someone_else_is_listed_too():
    assert roll_call(["Guard 1", "Guard 3"]) == "Guard 1 and 3"
    assert roll_call(["Guard 1", "Guard 3", "Oda"]) == "Guard 1, Guard 3 and Oda"
    assert roll_call(["Guard", "Guard 2"]) == "Guard and Guard 2"
