from rulebook.core.merging import fingerprint, merge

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
