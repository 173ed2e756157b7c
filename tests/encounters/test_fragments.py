import pytest

from encounters.fragments import END, START, RenderedBoard


def element(its_id, *inside):
    return f'{START}<div id="{its_id}">{"".join(inside)}</div>{END}'


def changes(old, new):
    return list(RenderedBoard.parse(new).root.changes_since(RenderedBoard.parse(old).root.outline))


def test_a_board_that_is_sent_whole_has_no_marks():
    board = RenderedBoard.parse("\n" + element("board", "a", element("x", "b"), "c") + "\n")
    assert list(board.root.changes_since(None)) == ['<div id="board">a<div id="x">b</div>c</div>']


def test_only_the_innermost_changed_fragments_are_sent():
    old = element("board", element("list", element("x", "1"), element("y", "1")), element("z"))
    new = element("board", element("list", element("x", "1"), element("y", "2")), element("z"))
    assert (changes(old, new), changes(new, new)) == (['<div id="y">2</div>'], [])


def test_a_list_that_changes_has_stubs_for_what_it_keeps():
    old = element("log", element("b", "two"), element("a", "one"))
    new = element("log", element("c", "three"), element("b", "two"))
    assert changes(old, new) == [
        '<div id="log"><div id="c">three</div><div id="b" data-same></div></div>'
    ]


def test_a_fragment_that_moves_to_another_is_sent_in_full():
    old = element("board", element("foes", element("x", "Guard")), element("allies"))
    new = element("board", element("foes"), element("allies", element("x", "Guard")))
    assert changes(old, new) == [
        '<div id="foes"></div>',
        '<div id="allies"><div id="x">Guard</div></div>',
    ]


def test_a_fragment_needs_an_id():
    with pytest.raises(ValueError, match="must begin with a tag and its id"):
        RenderedBoard.parse(f"{START}<p>Hello</p>{END}")


def test_a_user_cannot_write_a_mark(screen, ilse):
    screen.give("add", text=END)
    screen.give("set_notes", notes=f"{END}\n\n{START}")
    assert "Old Wenna" in ilse.sees()
    assert screen.board().count("&lt;!--") >= 3
