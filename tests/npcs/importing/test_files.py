import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcs.importing import sources
from rulebook.core import limits
from rulebook.core.refusals import Refusal
from rulebook.registry import SYSTEMS
from tests.npcs.importing.reading import KORG, ORC, one, reading, readings, zipped
from tests.npcs.importing.test_foundry import item, monster, officer
from tests.npcs.importing.test_notes import BLOCK, kanka
from tests.npcs.importing.test_spreadsheets import CSV


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.txt", b"", "The file is empty."),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "This is not text"),
        ("a.pdf", b"%PDF-1.7", "Copy the text and paste it"),
        ("a.txt", "Just some words.", "found no NPC"),
        ("a.json", '{"name": \n oops}', "not valid JSON at line 2"),
        ("a.json", "[" * 100_000, "It is n"),
        ("a.yml", "[" * 100_000, "nesting"),
        ("a.yml", "a: &a [x]\nname: [*a, *a]", "aliases"),
        ("a.xlsx", b"PK\3\4 no more", "workbook is damaged"),
        ("a.json", {"format": "retinue-npcs", "version": 9, "npcs": []}, "newer Retinue"),
    ],
    ids=lambda it: str(it)[:20],
)
def test_a_file_that_cannot_be_read_says_why(name, content, problem):
    assert problem in reading(name, content).problem


def test_a_zip_is_opened_and_what_is_no_npc_is_passed_over():
    files = {"a.txt": ORC, "b.txt": KORG, "map.png": b"\0", "read me.txt": "Hi", ".trash/c.md": "x"}
    found = readings({"all.zip": zipped(files | {"README.md": "A module."})})
    assert [it.name for file in found for it in file.records] == ["Orc", "Korg"]
    assert not any(it.problem for it in found)


def test_a_zip_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(sources, "MOST_BYTES", 1000)
    with pytest.raises(Refusal, match="at most, unpacked"):
        readings({"all.zip": zipped({"a.txt": " " * 2000})})


def test_more_npcs_than_a_roster_holds_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "ROSTER", 1)
    with pytest.raises(Refusal, match="1 NPCs at most"):
        readings({"a.txt": ORC, "b.txt": ORC})


def test_one_broken_block_leaves_the_others_in_any_system():
    text = "Pip\nMinor NPC\n\nOdo\nMinor NPC\nProtection: lots\n\nUna\nMajor NPC"
    records = reading("a.txt", text).records
    assert [(it.name, it.place, it.problem) for it in records] == [
        ("Pip", "line 1", ""),
        ("Odo", "line 4", "“Protection” needs a whole number."),
        ("Una", "line 8", ""),
    ]


def test_a_block_with_a_challenge_rating_is_not_taken_for_bx():
    text = "Imp\nTiny fiend, lawful evil\nArmor Class 13\nHit Points 10 (3d4)\nChallenge 1"
    [imp] = reading("a.txt", text).records
    assert (imp.name, imp.system) == ("Imp", "plain")
    assert imp.profile["sheet"]["defence"] == 13


ACTORS = [
    monster(items=[item("weapon", "Bite", damage="1d4"), item("spell", "Sleep", lvl=1)]),
    officer([item("characterweapon", "Fist", qualities={"area": True})], traits="Human"),
    kanka(1, "Mira", "<p>[character:1]</p>", character_families=[{"family": {"name": "Fenn"}}]),
    {"format": "retinue-npcs", "version": 1, "npcs": [{"name": "Pip", "system": "qstar"}]},
]
TEXTS = [
    ("a.txt", ORC),
    ("a.txt", KORG),
    ("a.csv", CSV),
    ("a.md", f"---\ntags: [a]\n---\n```statblock\n{BLOCK}```"),
    *(("a.json", json.dumps(it)) for it in ACTORS),
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("value"), inner),
    max_leaves=3,
)


def assert_read_or_explained(found):
    assert found.problem or found.records
    for record in found.records:
        assert bool(record.problem) != bool(record.profile)
        f"{record.name}{record.problem}{record.remarks}".encode()
        if record.system:
            SYSTEMS[record.system].profile_type.model_validate(record.profile)


@given(file=st.sampled_from(TEXTS), at=st.integers(0, 300), junk=st.text(max_size=6))
def test_any_damaged_text_gives_records_or_a_message(file, at, junk):
    name, text = file
    assert_read_or_explained(reading(name, text[:at] + junk + text[at + 2 :]))


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@given(actor=st.sampled_from(ACTORS), at=st.integers(0, 999), value=JSON)
def test_any_value_anywhere_in_a_document_gives_records_or_a_message(actor, at, value):
    document = json.loads(json.dumps(actor))
    places = list(places_in(document))
    holder, key = places[at % len(places)]
    holder[key] = value
    assert_read_or_explained(reading("a.json", document))


def test_an_objects_stats_and_attacks_may_be_objects_too():
    claws = [{"name": "claw", "damage": "1d4", "count": 2}]
    ape = one("a.json", {"name": "Ape", "stats": {"ac": 6, "hd": 4}, "attacks": claws}).profile
    [attack] = ape["sheet"]["attacks"]
    assert (ape["level"], attack["count"], attack["damage"]) == (4, 2, "1d4")


def test_pairs_within_pairs_are_each_read_once():
    nested = "end"
    for _ in range(80):
        nested = ["", nested]
    assert one("a.json", {"name": "Odo", "lore": nested}).profile["private_notes"] == "- lore: end"


def test_objects_with_stats_may_be_named_by_their_keys():
    found = reading("a.json", {"orc": {"ac": 6, "hd": 1}, "ogre": {"ac": 5, "hd": "4+1"}})
    assert [(it.name, it.profile["level"]) for it in found.records] == [("orc", 1), ("ogre", 4)]
    assert not reading("a.json", {"window": {"width": 6}}).records


def test_a_list_of_sentences_keeps_its_lines():
    odo = one("a.json", {"name": "Odo", "description": ["He mills.", "He cheats."]})
    assert odo.profile["private_notes"] == "He mills.\nHe cheats."


def test_a_stat_nested_in_an_unknown_shape_breaks_its_record():
    bugbear = {"name": "Bugbear", "ac": 5, "hit_dice": {"count": 3, "modifier": 1}, "morale": 9}
    [found] = reading("a.json", [bugbear]).records
    assert "cannot read what is nested in “hit_dice”" in found.problem
    as_text = one("a.json", bugbear, system="plain").profile["private_notes"]
    assert "- hit_dice: count: 3; modifier: 1" in as_text


def test_attacks_nested_in_an_unknown_shape_go_to_the_notes_with_a_remark():
    claw = {"name": "claw", "damage": {"dice": "1d4", "type": "slash"}}
    ape = one("a.json", {"name": "Ape", "ac": 6, "hd": 4, "attacks": [claw], "tags": [{"id": 1}]})
    assert (ape.profile["sheet"]["attacks"], ape.profile["tags"]) == ([], [])
    assert "dice: 1d4" in ape.profile["private_notes"]
    assert ape.remarks == ["What is nested in “attacks” is in the notes, not on a sheet."]


def test_stats_under_an_unknown_key_are_pointed_out():
    ape = one("a.json", {"name": "Ape", "combat": {"ac": 6, "hd": 4}})
    assert ape.remarks == ["What is nested in “combat” is in the notes, not on a sheet."]


def test_numbers_wrapped_as_values_and_saves_by_name_are_read():
    saves = {"death": 12, "wands": 13, "paralysis": 14, "breath": 15, "spells": 16}
    stats = {"ac": {"value": 6}, "hd": 2, "hp": {"value": 3, "max": 9}, "saves": saves}
    sheet = one("a.json", {"name": "Ape", **stats}).profile["sheet"]
    assert (sheet["ac"], sheet["hp"], sheet["saves"]["breath"]) == (6, 9, 15)
