import pytest

from tests.npcs.importing.reading import ORC, one, reading, readings, some, zipped

BLOCK = "name: Toad\nac: 7 [12]\nhit_dice: 1-1\nhp: 3\njds: [12, 13, 14, 15, 16]\nmoral: 6\n"


@pytest.mark.parametrize(
    "note",
    [
        f"```statblock\n{BLOCK}```\nDamp.",
        f"---\nstatblock: true\n{BLOCK}---\nDamp.",
        "".join(f"> {line}\n" for line in f"```statblock\n{BLOCK}```".split("\n")) + "Damp.",
    ],
)
def test_a_creature_is_read_from_a_fence_or_the_front_matter(note):
    toad = one("x.md", note).profile
    assert some(toad, "name", "private_notes") == ("Toad", "Damp.")
    assert some(toad["sheet"], "ac", "hit_dice", "morale") == (7, "1-1", 6)
    assert toad["sheet"]["saves"]["spells"] == 16


def test_missing_quotes_are_supplied_and_the_line_is_named():
    toad = one("x.md", f"```statblock\n{BLOCK}habitat: bog: deep\nfoe: [[Newt]] mostly\n```")
    assert toad.remarks == ["Line 8 is not valid YAML, so it was read as plain text."]
    assert toad.profile["private_notes"] == "- habitat: bog: deep\n- foe: [[Newt]] mostly"


def test_a_block_past_mending_is_named_and_the_next_is_read():
    note = f"```statblock\nname: Newt\n}} ]\n```\n```statblock\n{BLOCK}```"
    newt, toad = reading("x.md", note).records
    assert (newt.name, toad.name, toad.problem) == ("Newt", "Toad", "")
    assert newt.problem.startswith("It is not valid YAML at line 3")


def test_another_games_block_keeps_its_numbers_as_text():
    imp = one("x.md", "```statblock\nname: Imp\nac: 13\nhit_dice: 3d4\ncr: 1\n```")
    assert imp.profile["sheet"] is None
    assert imp.profile["private_notes"] == "- ac: 13\n- hit_dice: 3d4\n- cr: 1"


def test_a_plain_note_is_named_by_its_file_and_is_all_private():
    note = (
        '---\nalias: Eel\nfaction: "[[Guild]]"\n---\n# `=this.file.name`\nRows to [[A|the weir]].'
    )
    sedge = one("People/Old Sedge.md", note)
    assert (sedge.name, sedge.life.get("groups", []), sedge.system) == ("Old Sedge", ["Guild"], "")
    assert some(sedge.profile, "alias", "public_notes") == ("", "")
    assert sedge.profile["private_notes"] == "Rows to [[A|the weir]].\n\n- alias: Eel"


def test_a_stat_line_in_a_note_keeps_its_line_and_the_properties():
    orc = one("x.md", f"---\nhome: Cave\n---\n{ORC}")
    assert (orc.place, orc.profile["private_notes"]) == ("line 4", "- home: Cave")


def test_stats_under_a_section_heading_belong_to_whoever_the_note_is_about():
    note = "# `=this.file.name`\n## Background\nA miller.\n## OSE stats\nAC 9, HD 1"
    assert one("Odo.md", note).name == "Odo"


def kanka(number, name, entry="", kind=1, private=0, **more):
    entity = {"id": number, "type_id": kind, "name": name, "entry": entry, "is_private": private}
    return {"name": name, "entry": "Stale.", "is_private": 0, "entity": entity} | more


def exported(**files):
    found = readings({"world.zip": zipped({f"{name}.json": it for name, it in files.items()})})
    assert not any(it.problem for it in found)
    return {it.name: it for file in found for it in file.records}


def test_a_kanka_export_gives_characters_and_creatures_with_mentions_by_name():
    found = exported(
        a=kanka(1, "Mira", "<p>Lives in [location:3].</p>", is_dead=1),
        b=kanka(2, "Wyrm", kind=20),
        c=kanka(3, "Withy", kind=3),
        campaign={"name": "Our world"},
    )
    assert list(found) == ["Mira", "Wyrm"]
    assert (found["Mira"].profile["public_notes"], found["Mira"].life["fate"]) == (
        "Lives in Withy.",
        "dead",
    )


def test_whatever_kanka_marks_private_stays_private():
    families = [
        {"family": {"name": "Fenn"}},
        {"is_private": 1, "family": {"name": "Usurpers"}},
    ]
    found = exported(
        a=kanka(1, "Spy", "<p>Poisoner.</p>", private=1),
        b=kanka(2, "Mira", "<p>Pays [character:1].</p>", character_families=families),
    )
    assert [it.profile["public_notes"] for it in found.values()] == ["", ""]
    assert found["Mira"].profile["private_notes"] == "Pays Spy.\n\n- Family: Usurpers"
    assert found["Mira"].life.get("groups", []) == ["Fenn"]


def test_an_entry_found_only_outside_kankas_entity_is_kept_for_the_gm():
    mira = exported(a=kanka(1, "Mira", None))["Mira"].profile
    assert some(mira, "private_notes", "public_notes") == ("Stale.", "")


@pytest.mark.parametrize(
    "trait",
    [
        '[Slick, "Hard to hold.\\nIn rain: harder."]',
        "name: Slick\n    desc: |\n      Hard to hold.\n      In rain: harder.",
    ],
)
def test_a_trait_is_one_ability_however_it_is_written(trait):
    toad = one("a.md", f"```statblock\n{BLOCK}traits:\n  - {trait}\n```").profile
    assert toad["sheet"]["abilities"] == [
        {"name": "Slick", "text": "Hard to hold. In rain: harder."}
    ]


def test_actions_give_their_counts_and_choices():
    actions = "actions:\n  - [2x claw, 1d20 to hit for 1d4]\n  - [or 1x gaze, Sleep]\n"
    attacks = one("a.md", f"```statblock\n{BLOCK}{actions}```").profile["sheet"]["attacks"]
    assert [some(it, "count", "name", "damage", "instead") for it in attacks] == [
        (2, "claw", "1d4", False),
        (1, "gaze", "", True),
    ]


def test_a_later_editions_creature_keeps_all_its_numbers_as_text():
    block = "name: Thug\nac: 12\nhit_dice: 2d8\nstats: [12, 8]\nsenses: dim"
    thug = one("a.md", f"```statblock\n{block}\n```").profile
    assert thug["sheet"] is None
    assert thug["private_notes"] == "- ac: 12\n- hit_dice: 2d8\n- stats: 12, 8\n- senses: dim"


def test_a_note_that_opens_with_a_section_is_named_by_its_file():
    assert one("Odo.md", "# Appearance\nTall.").name == "Odo"


def test_a_templates_leftover_hit_points_are_pointed_out():
    giant = one("a.md", f"```statblock\n{BLOCK.replace('1-1', '15d8')}```")
    assert giant.remarks == ["It has fewer hit points than Hit Dice. Check them."]


def test_a_name_from_a_macs_file_is_spelt_as_it_would_be_typed():
    assert one("Zoe\u0308.md", "A miller.").name == "Zoë"


def test_a_block_copied_from_a_web_page_may_have_no_break_spaces():
    block = BLOCK.replace(" ", "\N{NO-BREAK SPACE}")
    assert one("a.md", f"```statblock\n{block}```").profile["sheet"]["ac"] == 7


def test_an_actions_dice_may_be_in_capitals():
    actions = "actions:\n  - [2x claw, 1D20 to hit for 1D4]\n"
    [claw] = one("a.md", f"```statblock\n{BLOCK}{actions}```").profile["sheet"]["attacks"]
    assert claw["damage"] == "1d4"


def test_a_line_end_in_a_kanka_paragraph_is_only_a_space():
    mira = exported(a=kanka(1, "Mira", "<p>She rows\n the ferry.<br>Ask her.</p>"))["Mira"]
    assert mira.profile["public_notes"] == "She rows the ferry.  \nAsk her."
