import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.refusals import Refusal
from rulebook.osrplus.reader import read
from rulebook.osrplus.sheet import EDGES, Attack, Profile, Sheet, Skill
from rulebook.osrplus.shorthand import write
from rulebook.osrplus.system import OSRPLUS

SAMPLE = Path(__file__).parents[4] / "shared/samples/osrplus/cards.txt"

CARDS = """Ferry Captain
River Folk Fighter (L: 4 Duellist)
M: 5 (A), D: 4, S: 2 (D)
HP: 6/4, DEF: +6, MP: 3, SOAK: 1, INIT: -1, APR: 2
Skills: W: Polearms +7, Boats* +6 (A)
Stance: Low Guard
“Never Lost a Passenger”
(Oilskin, Boathook)
Attacks:
- Boathook +7 (A): d6 (Reach)

Silt Mother
Drowned Horror (L: 9)
M: 8, D: 1, S: 5
HP: 17, DEF: +1, MP: 0, APR: 1
Boss
Passive:
- Breathes mud"""

CAPTAIN = Profile(
    name="Ferry Captain",
    level=4,
    tags=["Never Lost a Passenger"],
    sheet={
        "origin": "River Folk",
        "calling": "Fighter",
        "kit": "Duellist",
        "stance": "Low Guard",
        "mighty": 5,
        "mighty_edge": "advantage",
        "deft": 4,
        "smart": 2,
        "smart_edge": "disadvantage",
        "hp": 6,
        "ap": 4,
        "defence": 6,
        "mp": 3,
        "soak": 1,
        "initiative": -1,
        "apr": 2,
        "skills": [
            Skill(name="W: Polearms", bonus=7),
            Skill(name="Boats", bonus=6, edge="advantage", starred=True),
        ],
        "attacks": [Attack(name="Boathook", bonus=7, edge="advantage", damage="d6 (Reach)")],
        "lines": "(Oilskin, Boathook)",
    },
)


def one(*lines):
    (profile,) = read("\n".join(["Vess", "Human Mage (L: 2)", "M: 1, D: 2, S: 3", *lines]))
    return profile


def test_several_cards_are_read_at_once():
    captain, mother = read(CARDS)
    assert captain == CAPTAIN
    assert (mother.level, mother.sheet.monster_type, mother.sheet.boss) == (
        9,
        "Drowned Horror",
        True,
    )


def test_cards_print_back_as_they_were_written():
    assert "\n\n".join(map(write, read(CARDS))) == CARDS


def test_pasted_npcs_are_filed_by_level():
    assert [profile.tier for profile in OSRPLUS.read(CARDS)] == ["notable", "major"]


@pytest.mark.skipif(not SAMPLE.exists(), reason="the outside samples are not here")
def test_cards_laid_out_like_the_published_ones():
    warden, adept, thing = profiles = read(SAMPLE.read_text(encoding="utf-8"))
    assert (warden.name, warden.level, warden.tags) == ("Marsh Warden", 1, ["Reads the Reeds"])
    assert (warden.sheet.hp, warden.sheet.ap, warden.sheet.defence) == (5, 10, 6)
    assert [it.name for it in adept.sheet.attacks] == ["Bolt", "Staff"]
    assert (thing.level, thing.sheet.soak, thing.sheet.initiative) == (12, 2, 0)
    assert [read(write(profile))[0] for profile in profiles] == profiles


VARIANTS = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "double spacing": lambda text: text.replace("\n", "\n\n"),
    "no blank line between cards": lambda text: text.replace("\n\n", "\n"),
    "indented": lambda text: "\t" + text.replace("\n", "  \n\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "straight quotes": lambda text: re.sub("[“”]", '"', text),
    "arrows": lambda text: text.replace("(A)", "(⮝)").replace("(D)", "(⮟)"),
    "a real minus": lambda text: text.replace("-1", "−1"),
    "bold labels": lambda text: re.sub(r"(HP:|Skills:|Attacks:|Ferry Captain)", r"**\1**", text),
    "a Markdown heading": lambda text: "## " + text,
    "quoted in a chat": lambda text: "> " + text.replace("\n", "\n> "),
    "lower-case labels": lambda text: re.sub(r"\b[A-Z]+: (?=[-+\d])", lambda m: m[0].lower(), text),
    "no space after colons": lambda text: re.sub(r": (?=[-+\d])", ":", text),
    "bars between stats": lambda text: re.sub(r", (?=[A-Z]+: [-+\d])", " | ", text),
    "spelled out": lambda text: text.replace("DEF", "Defense").replace("INIT", "Initiative"),
    "a stat to a line": lambda text: re.sub(r", (?=[A-Z]+: [-+\d])", "\n", text),
    "round bullets": lambda text: text.replace("- Boat", "• Boat"),
    "no space before a bonus": lambda text: text.replace("* +6", "*+6"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_cards_as_people_paste_them_read_the_same(variant):
    assert VARIANTS[variant](CARDS) != CARDS
    assert read(VARIANTS[variant](CARDS)) == read(CARDS)


def test_a_line_in_quotation_marks_is_a_story_tag():
    assert one("“Bold”", "“Old”, “Cold”", 'Says "no" a lot').tags == ["Bold", "Old", "Cold"]


@pytest.mark.parametrize(
    "line", ["Hates geese", "M: 9", "HP: 2d6", "> 5 HP: flees", "Fireball (Level 3)", "“ ”"]
)
def test_a_line_that_is_not_understood_is_kept(line):
    assert one(line).sheet.lines == line


@pytest.mark.parametrize(
    ("lines", "kept"),
    [
        (["HP: 4, Speed: 30"], "Speed: 30"),
        (["MP: 3/5"], "MP: 3/5"),
        (["AP: 2", "HP: 4/6"], "HP: 4/6"),
        (["Skills: Lore +5, Cooking (fish, eels)"], "Other skills: Cooking (fish, eels)"),
        (["Attacks:", "- Screams", "- Spits"], "Other attacks:\n- Screams\n- Spits"),
    ],
)
def test_the_part_of_a_line_that_is_not_understood_is_kept(lines, kept):
    assert one(*lines).sheet.lines == kept


def test_a_title_above_the_cards_is_kept_with_the_first():
    assert read(f"The ferry\n\n{CARDS}")[0].sheet.lines == "The ferry\n(Oilskin, Boathook)"


def test_a_spell_at_the_end_of_a_card_does_not_start_another():
    text = CARDS.replace("(Reach)", "(Reach)\nSpells:\nFog (Level 1)")
    assert [profile.name for profile in read(text)] == ["Ferry Captain", "Silt Mother"]


def test_a_card_may_have_no_name_line_or_no_heading_or_a_nickname():
    text = 'Rat (L: 0)\nHP: 1\nSqueaks\n\nBat (L: 1)\nHP: 2\n\n"Lucky" Jim\nM: 1, D: 2, S: 3'
    assert [(it.name, it.level) for it in read(text)] == [
        ("Rat", 0),
        ("Bat", 1),
        ('"Lucky" Jim', 0),
    ]


def test_a_stance_at_too_low_a_level_stays_as_text():
    sheet = read("Cub\nHuman Fighter (L: 1)\nHP: 3\nStance: Low Guard")[0].sheet
    assert (sheet.stance, sheet.lines) == ("", "Stance, once of level 2: Low Guard")


def test_an_impossible_number_is_refused_with_its_card_and_line():
    with pytest.raises(Refusal, match="Line 12, Silt Mother: “HP” must be 1 or more"):
        read(CARDS.replace("HP: 17", "HP: 0"))


def test_prose_is_no_card():
    assert read("Dear diary,\nI met a level 3 fighter (Level 3).") == []


words = st.sampled_from(["Ash", "Mage", "Old Crow", "Éowa", "d’Arc", "Half-Elf", "Nº 7"])
maybe = st.just("") | words
bonuses, edges = st.integers(-99, 99), st.sampled_from(list(EDGES))
sheets = st.builds(
    Sheet,
    **dict.fromkeys(["origin", "calling", "kit", "monster_type", "stance", "lines"], maybe),
    **dict.fromkeys(["mighty", "deft", "smart", "defence"], bonuses),
    **dict.fromkeys(["ap", "mp", "soak", "apr"], st.integers(0, 9999)),
    deft_edge=edges,
    initiative=st.none() | bonuses,
    boss=st.booleans(),
    skills=st.lists(
        st.builds(Skill, name=words, bonus=bonuses, edge=edges, starred=...), max_size=3
    ),
    attacks=st.lists(st.builds(Attack, name=words, bonus=bonuses, damage=maybe), max_size=3),
)
profiles = st.builds(
    Profile,
    name=words,
    level=st.integers(2, 99),
    tags=st.lists(words, max_size=3),
    sheet=st.none() | sheets,
)
jumbles = st.lists(st.sampled_from(CARDS.splitlines()) | st.text(max_size=12), max_size=25)


@given(st.lists(profiles, max_size=3))
def test_what_is_printed_reads_back_the_same(npcs):
    assert read("\n\n".join(map(write, npcs))) == npcs


@given(jumbles, st.sampled_from(["\n", " ", ", "]))
def test_any_jumble_is_read_or_refused(lines, joint):
    with suppress(Refusal):
        assert all(profile.name for profile in read(joint.join(lines)))


@given(st.lists(st.tuples(st.sampled_from(CARDS.splitlines()), st.booleans()), max_size=20))
def test_nothing_pasted_is_dropped(lines):
    marked = (f"{line} word{at}x" if mark else line for at, (line, mark) in enumerate(lines))
    text = "\n".join([CARDS, *marked])
    printed = "\n".join(map(write, read(text)))
    assert set(re.findall(r"word\d+x", text)) == set(re.findall(r"word\d+x", printed))


@pytest.mark.parametrize(
    "line",
    ["(L1" * 330, "Skills: " + "a," * 4900, "Skills: " + "(" * 9900, " " * 9900],
    ids=["open headings", "commas", "brackets", "blanks"],
)
def test_lines_that_would_make_a_pattern_backtrack_are_read_through(line):
    assert len(read(f"Vess\nMage (L: 1)\nHP: 3\n{line}\n" * 50)) == 50
