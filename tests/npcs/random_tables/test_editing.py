"""A random table comes back from the editor, and from our own file, as it went in."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from npcs.random_tables.reading import Source, lists, objects, read
from rulebook.core.random_tables.model import RandomTable


@pytest.mark.parametrize(
    "texts",
    [["1 ogre", "2 ogres", "3. ogres"], ["*a* <b>", "- dash", "# 1"], ["1984"], ["5: a", ""]],
)
def test_our_file_and_the_editor_give_back_exactly_what_they_were_given(texts):
    made = RandomTable.of("Odd", texts)
    assert read([Source("", objects.write([made]))], "").found[0].random_table == made
    assert lists.typed("Odd", *lists.written(made)).settled() == made


ROW_PIECES = ["1", "2", "3", "4-6", "1,2", ":", ".", ")", " ", " ", "-", "troll", "A child"]
ROW = st.lists(st.sampled_from(ROW_PIECES), max_size=4).map("".join)


@given(st.lists(ROW, min_size=1, max_size=4), st.sampled_from(["2 ogres", "3 imps", "Rain"]))
@example(["1 troll", "A child"], "2 ogres")
@example(["1 troll"], "2 ogres")
def test_a_line_added_in_the_editor_is_one_more_row_and_changes_no_other(texts, added):
    made = RandomTable.of("Odd", texts)
    dice, rows = lists.written(made)
    assert lists.typed("Odd", dice, rows.strip()).settled() == made
    grown = lists.typed("Odd", dice, f"{rows}\n{added}").settled()
    assert grown == RandomTable.of("Odd", [*texts, added])
