import pytest

from rulebook.core.commands.notes import SetFigureNote, SetNotes
from rulebook.core.merging import Clash, fingerprint, merge

OPENED = {"name": "Pip", "notes": "Small"}
SEEN = fingerprint(OPENED)


def test_only_what_was_changed_is_saved():
    merged = merge({"name": "Pippa", "notes": "Small"}, {"name": "Pip", "notes": "Sly"}, SEEN)
    assert (merged.changed, merged.clashes) == (("name",), ())


def test_the_same_change_twice_is_no_clash():
    merged = merge({"notes": "Sly"}, OPENED | {"notes": "Sly"}, SEEN)
    assert (merged.changed, merged.clashes) == ((), ())


def test_a_clash_is_told_once_for_each_version_of_theirs():
    first = merge({"notes": "Mine"}, OPENED | {"notes": "Theirs"}, SEEN)
    assert first.clashes == ("notes",)
    assert merge({"notes": "Mine"}, OPENED | {"notes": "Theirs"}, first.seen).clashes == ()
    assert merge({"notes": "Mine"}, OPENED | {"notes": "More"}, first.seen).clashes == ("notes",)


def test_a_garbled_fingerprint_overwrites_nothing():
    assert merge({"notes": "Mine"}, OPENED, "%&=x").clashes == ("notes",)


def test_two_tabs_in_a_scenes_notes_each_keep_what_they_changed(table):
    seen = SetNotes().prompt(table.sight()).seen
    table.play(SetNotes(notes="A trap", read_aloud="", seen=seen))
    table.play(SetNotes(notes="", read_aloud="A door", seen=seen))
    assert (table.scene.notes, table.scene.read_aloud) == ("A trap", "A door")


def test_a_clash_in_a_figures_note_hands_back_their_words(table):
    seen = SetFigureNote(figure="ogre").prompt(table.sight()).seen
    table.play(SetFigureNote(figure="ogre", note="Bribable", seen=seen))
    with pytest.raises(Clash) as clash:
        table.play(SetFigureNote(figure="ogre", note="Hungry", seen=seen))
    assert clash.value.additions == {"note": "\n\n---\n\nBribable"}
    table.play(SetFigureNote(figure="ogre", note="Both", seen=clash.value.seen))
    assert table["ogre"].note == "Both"
