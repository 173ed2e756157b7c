import pytest

from rulebook.core.dice import Dice
from rulebook.core.refusals import Refusal
from rulebook.qstar.sheet import Profile
from rulebook.registry import SYSTEMS

QSTAR = SYSTEMS["qstar"]
BLOCK = """Vess
Difficulty 3 Smuggler
Race: Belter
Body d8, Mind d6, Soul d4
Health 32, Parry 5, Perception 5 (3 to see), Pace 4, Initiative -1
Skills: Light Weapons d8, Bluffing d6
Attack: Slug pistol (Light Weapons d8+1, damage 4)
Attack: Steel teeth (Melee d4, damage 2, natural)
Armour: Lined coat (reduction 1)
Trait: Tall (very) — Ducks through hatches.
Perk: Healthy (+5 Health)
Flaw: One-eyed (-2 to see, buys a perk) — Lost at cards.
Languages: Cant, Standard
Acquisitions: Loot 3, Spare Time 0, Influence 3, Resources 3, Technology 3
Drops: 2 LOOT; 1,200 Credits; 6 ammunition; Slug pistol; Lined coat; Keycard
“Owes Everyone”
Hums when lying."""


def test_a_stat_block_reads_and_prints_the_same():
    [vess] = QSTAR.read(BLOCK)
    assert (vess.sheet.adjustments.health, vess.sheet.drops.items) == (2, ["Keycard"])
    assert (vess.sheet.lines, vess.tags) == ("Hums when lying.", ["Owes Everyone"])
    assert QSTAR.stat_block(vess) == BLOCK


def test_starters_generated_npcs_and_bare_names_survive_printing_together():
    rolled = [
        Profile(name=it, level=7, sheet=QSTAR.generate(7, it, Dice(1))) for it in QSTAR.roles.labels
    ]
    blocks = [QSTAR.stat_block(it) for it in (*QSTAR.starters(), *rolled, Profile(name="Pip"))]
    assert [QSTAR.stat_block(it) for it in QSTAR.read("\n\n".join(blocks))] == blocks


def test_letter_case_spacing_and_a_title_do_not_matter():
    text = "My NPCs\r\n\r\n Wolf \r\n\r\nDIFFICULTY: 4\r\nbody  D8; MELEE d6\r\npace: 10\r\n"
    [wolf] = QSTAR.read(text)
    assert (wolf.name, wolf.tier, wolf.sheet.lines) == ("Wolf", "notable", "")
    assert (wolf.sheet.die("body"), wolf.sheet.die("melee"), wolf.sheet.number("pace")) == (
        8,
        6,
        10,
    )


@pytest.mark.parametrize("difficulty", ["0", "-3", "2.5", "100", "9" * 5000, "high\nBody d6"])
def test_a_pasted_difficulty_that_makes_no_sense_is_told_the_range(difficulty):
    with pytest.raises(Refusal, match="Wolf: Difficulty must be a whole number from 1 to 99"):
        QSTAR.read(f"Wolf\nDifficulty {difficulty}")


def test_a_die_that_does_not_exist_is_named():
    with pytest.raises(Refusal, match="Wolf: “Body”.*4, 6, 8, 10 or 12"):
        QSTAR.read("Wolf\nDifficulty 1\nBody d7")


def test_an_attacks_die_sets_its_skill_and_must_not_contradict_it():
    text = "Wolf\nDifficulty 1\nAttack: Bite (Melee d8−1, damage 3)"
    [wolf] = QSTAR.read(text)
    assert (wolf.sheet.die("melee"), wolf.sheet.attacks[0].to_hit) == (8, -1)
    with pytest.raises(Refusal, match="Bite rolls a d8, but Melee is d6"):
        QSTAR.read(f"{text}\nSkills: Melee d6")


def test_an_unknown_skill_is_kept_as_text_and_the_others_are_read():
    [wolf] = QSTAR.read("Wolf\nDifficulty 1\nSkills: Howling d10, Stealth d8")
    assert (wolf.sheet.die("stealth"), wolf.sheet.lines) == (8, "Skills: Howling d10")


def test_a_note_that_begins_with_difficulty_is_not_another_npc():
    [wolf] = QSTAR.read("Wolf\nDifficulty 1\nBody d8\nDifficulty breathing in thin air.")
    assert wolf.sheet.lines == "Difficulty breathing in thin air."
