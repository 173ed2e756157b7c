"""Each system's stat block as data, and that it says all that the system's text does."""

import re

import pytest

from rulebook.core.dice import Dice
from rulebook.core.ui.stat_blocks import Paragraph, Stat, paragraphs
from rulebook.registry import SYSTEMS
from tests.rulebook.monkey import parts


def lines(block):
    return [
        *filter(None, (" · ".join(map(str, row)) for row in (block.numbers, *block.abilities))),
        *(f"{it.name}: {it.text}" for it in block.entries),
    ]


def typeset(system, text):
    [profile] = SYSTEMS[system].read(text)
    return lines(SYSTEMS[system].typeset(profile))


def words(text):
    return set(re.findall(r"[^\W\d]+", text.casefold()))


def values(stored):
    """Every word that was typed into a sheet."""
    if isinstance(stored, str):
        return words(stored)
    inside = stored.values() if isinstance(stored, dict) else stored
    return set().union(*map(values, inside)) if isinstance(stored, dict | list) else set()


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_whatever_the_text_says_of_a_sheet_is_typeset_too(system):
    level = system.levels.all[-1]
    rolled = (
        system.profile_type(name="Vess", level=level, sheet=system.generate(level, role, Dice(1)))
        for role in system.roles.labels
    )
    for profile in (it for it in (*system.starters(), *system.demo().roster, *rolled) if it.sheet):
        shown = " ".join([profile.name, system.summary(profile), *lines(system.typeset(profile))])
        written = words(system.stat_block(profile)) & values(profile.sheet.model_dump())
        assert written <= words(shown), profile.name


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_someone_with_no_sheet_has_no_empty_stat(system):
    block = system.typeset(system.profile_type(name="Barmaid"))
    assert [it.label for it in parts(block, Stat) if not it.value] == []


def test_an_osr_plus_sheet():
    text = (
        "Korg\nDwarf Fighter (L: 3 Knight)\nM: 4 (A), D: 1, S: 0\n"
        "HP: 5/10, DEF: +2, MP: 0, APR: 1\n"
        "Skills: Lore* +2, Riding +3\n- Bellow: all flinch.\nAttacks:\n- Axe +6: 4"
    )
    assert typeset("osrplus", text) == [
        "HP 5 · AP 10 · DEF +2 · MP 0 · APR 1",
        "Mighty +4 (A) · Deft +1 · Smart +0",
        "Skills: Lore* +2, Riding +3",
        *("Origin: Dwarf", "Class: Fighter", "Kit: Knight"),
        "Bellow: all flinch.",
        "Axe: +6 to hit, damage 4",
    ]


def test_a_bx_sheet_gains_the_numbers_that_follow_from_its_hit_dice():
    text = "Drake\nAC 4, HD 3 (13hp), ML 9\nAtt 2 × claw (1d4), 1 × bite (1d8) or 1 × breath (2d6)"
    assert typeset("bx", text) == [
        "AC 4 [15] · HP 13 · HD 3 · THAC0 17 · ML 9",
        "Death 12 · Wands 13 · Paralysis 14 · Breath 15 · Spells 16",
        "XP: 35",
        "2 × claw, bite: +2 to hit, claw 1d4, bite 1d8",
        "Breath: 2d6",
    ]


def test_a_2d20_ship():
    text = (
        "Gull\nMinor ship: Cutter\nScale: 2\nCrew Quality: Basic 8/1\nDepartments: Conn 2\n"
        "Shields: 6\nResistance: 1\nAttacks:\n- Laser: damage 3\n"
        "Special rules:\n- Ram [2 Threat]: hits hard"
    )
    assert typeset("2d20", text) == [
        "Scale 2 · Shields 6 · Resistance 1 · Crew Basic 8/1 · Turns 2",
        "Communications 8 · Computers 8 · Engines 8 · Sensors 8 · Structure 8 · Weapons 8",
        "Conn 2",
        "Ram: 2 Threat hits hard",
        "Laser: damage 3",
    ]


def test_a_qstar_die_is_shown_with_what_a_perk_adds_to_it():
    system = SYSTEMS["qstar"]
    sheet = {"skills": {"melee": 8}, "attacks": [{"name": "Knife", "to_hit": 1}]}
    sheet["perks"] = [{"name": "Duellist", "changes": "melee", "by": 2}]
    shown = lines(system.typeset(system.profile_type(name="Vess", level=1, sheet=sheet)))
    assert shown[:3] == [
        "Health 15 · Parry 3 · Perception 3 · Pace 2 · Actions 2",
        "Body d4 · Mind d4 · Soul d4",
        "Skills: Melee d8+2",
    ]
    assert shown[-2:] == ["Duellist: Perk, +2 Melee.", "Knife: d8+3 Melee, damage 3"]


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("- Bite: 1d4, and holds on", Paragraph("Bite", ("1d4, and holds on",))),
        ("Nimble Escape. It hides.", Paragraph("Nimble Escape", ("It hides.",))),
        ("Haggles well. Says: no.", Paragraph("", ("Haggles well. Says: no.",))),
        ("(Plate, note: dented)", Paragraph("", ("(Plate, note: dented)",))),
    ],
)
def test_a_line_of_free_text_may_begin_with_a_name(line, entry):
    assert list(paragraphs(f"\n{line}\n\n")) == [entry]
