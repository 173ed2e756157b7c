import pytest

from rulebook.core.state.profile import Profile
from rulebook.core.state.wants import as_sentence, under_heading


@pytest.mark.parametrize(
    "typed",
    [
        "the guild’s ledger",
        "The guild’s ledger.",
        "Wants the guild’s ledger",
        "wants: The guild’s ledger.",
        "She wants the guild’s ledger.",
    ],
)
def test_a_want_reads_the_same_however_it_was_typed(typed):
    assert as_sentence(typed) == "Wants the guild’s ledger."
    assert under_heading(typed) == "The guild’s ledger."


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("To leave early", "Wants to leave early."),
        ("Revenge on the Duke!", "Wants revenge on the Duke!"),
        ("Ysolde’s boat", "Wants Ysolde’s boat."),
        ("Odo dead", "Wants Odo dead."),
        ("A-7 switched off", "Wants A-7 switched off."),
        ("to be called “Captain.”", "Wants to be called “Captain.”"),
        ("Wantsum Mill", "Wants Wantsum Mill."),
        ("", ""),
    ],
)
def test_names_keep_their_capitals_and_a_sentence_ends_once(typed, shown):
    assert as_sentence(typed) == shown


def test_the_first_line_of_private_notes_stands_in_as_it_is():
    assert Profile(name="Odo", private_notes="In debt\nTo Pell").want_in_brief == "In debt"
