import pytest
from pydantic import ValidationError

from rulebook.core.dice import Dice
from rulebook.core.people.person import people
from rulebook.core.people.recast import recast
from rulebook.core.refusals import Refusal
from rulebook.registry import SYSTEMS
from rulebook.twod20.house_rules import HouseRules
from rulebook.twod20.roles import PEOPLE
from rulebook.twod20.sheet import Profile, Sheet

SYSTEM = SYSTEMS["2d20"]


def unmet(profile):
    return {it.subject: it.finding for it in SYSTEM.guidelines(profile) if not it.met}


def with_attributes(tier, ratings):
    return Profile(
        name="Vess", tier=tier, sheet={"attributes": dict(zip("abcdef", ratings, strict=True))}
    )


def best_first(ratings):
    return sorted(ratings.values(), reverse=True)


@pytest.mark.parametrize(
    ("level", "attributes", "skills", "personal"),
    [
        (1, [9, 9, 8, 8, 7, 7], [2, 2, 1, 1, 0, 0], 0),
        (4, [10, 9, 9, 8, 8, 7], [3, 2, 2, 1, 1, 0], 3),
    ],
)
def test_a_generated_minor_or_notable_has_its_tiers_numbers(level, attributes, skills, personal):
    sheet = SYSTEM.generate(level, "soldier", Dice(1))
    assert (best_first(sheet.attributes), best_first(sheet.skills)) == (attributes, skills)
    assert sheet.personal_threat == personal


def test_a_generated_major_has_its_totals():
    for seed in range(30):
        sheet = SYSTEM.generate(8, "officer", Dice(seed))
        assert (sum(sheet.attributes.values()), sum(sheet.skills.values())) == (56, 16)
        assert set(sheet.attributes.values()) <= {7, 8, 9, 10, 11, 12}
        assert set(sheet.skills.values()) <= {1, 2, 3, 4, 5}
        assert (len(sheet.special_rules), sheet.personal_threat) == (4, 6 + len(sheet.values))


@pytest.mark.parametrize("tier", ["minor", "notable", "major"])
def test_every_role_meets_its_tiers_guidelines(tier):
    for role in (*PEOPLE, "ship"):
        profile = next(people(SYSTEM, role, tier=tier, role=role))
        assert (unmet(profile), SYSTEM.suggested_tier(profile)) == ({}, tier), role


def test_a_ship_is_generated_by_scale_and_crew_quality():
    ship = next(people(SYSTEM, "1", role="ship:Basic:5"))
    assert (ship.tier, ship.sheet.scale, ship.sheet.crew) == ("major", 5, "basic")


def test_what_is_left_unsaid_of_a_ship_follows_its_tier():
    ship = next(people(SYSTEM, "1", tier="minor", role="ship:exceptional"))
    assert (ship.sheet.scale in {1, 2}, ship.sheet.crew) == (True, "exceptional")


@pytest.mark.parametrize("role", ["ship:8", "ship:3:4", "ship:"])
def test_a_ship_that_cannot_be_is_told_the_choices(role):
    with pytest.raises(Refusal, match=r"one Scale \(1, 2, 3, 4, 5, 6, 7\) and one Crew Quality"):
        next(people(SYSTEM, "1", role=role))


def test_prep_compares_the_sides_by_tier_and_scale():
    foes = [Profile(name="A"), Profile(name="B"), Profile(name="C", tier="major")]
    assert SYSTEM.strength([], [*foes, Profile(name="D", sheet={"scale": 4})]) == (
        "With the party: no NPCs. Against it: 2 Minor, 1 Major, Scale 4 in ships"
    )


def test_new_sheets_take_the_campaigns_names():
    sheet = SYSTEM.under({"names": "control"}).generate(1, "pilot", Dice(1))
    assert list(sheet.attributes) == [
        "Control",
        "Daring",
        "Fitness",
        "Insight",
        "Presence",
        "Reason",
    ]
    assert sheet.skills["Conn"] == 2
    own = {"names": "own", "own_attributes": list("ABCDEF"), "own_skills": list("UVWXYZ")}
    assert list(SYSTEM.under(own).blank_sheet().skills) == list("UVWXYZ")
    assert list(SYSTEM.blank_sheet().skills) == [
        "Fight",
        "Know",
        "Move",
        "Operate",
        "Survive",
        "Talk",
    ]


def test_a_gms_own_names_must_be_twelve():
    with pytest.raises(ValidationError, match="six different attributes"):
        HouseRules(names="own", own_attributes=list("AACDEF"), own_skills=list("UVWXYZ"))


@pytest.mark.parametrize(
    ("tier", "ratings", "met"),
    [
        ("minor", (10, 9, 9, 8, 8, 7), True),
        ("minor", (12, 9, 8, 8, 7, 7), False),
        ("major", (13, 12, 10, 9, 8, 7), True),
        ("major", (13, 11, 9, 9, 7, 7), False),
    ],
)
def test_a_species_may_add_one_to_three_attributes(tier, ratings, met):
    assert ("Attributes" not in unmet(with_attributes(tier, ratings))) == met


def test_guidelines_say_how_a_sheet_differs_and_never_block():
    profile = with_attributes("notable", (12, 12, 12, 12, 12, 12))
    assert unmet(profile)["Attributes"] == "12, 12, 12, 12, 12, 12. A Notable has 10, 9, 9, 8, 8, 7"
    assert unmet(profile)["Specializations"] == "None. A Notable has 2–3"
    assert SYSTEM.faults(profile) == {}


@pytest.mark.parametrize(
    ("filed_as", "old_level", "tier", "level"),
    [
        ("minor", 2, "minor", 1),
        ("notable", 2, "notable", 4),
        ("major", 2, "major", 8),
        ("minor", 3, "notable", 4),
        ("minor", 12, "major", 8),
    ],
)
def test_recasting_goes_by_tier_unless_the_level_suggests_more(filed_as, old_level, tier, level):
    old = next(people(SYSTEMS["osrplus"], "1", tier=filed_as, level=old_level))
    new = recast(old, SYSTEMS["osrplus"], SYSTEM, Dice(1))
    assert (new.tier, new.level, unmet(new)) == (tier, level, {})


def test_a_ship_has_no_personal_threat_unless_its_sheet_gives_it_some():
    assert Profile(name="Raider", tier="major", sheet={"scale": 5}).personal_threat == 0
    assert Profile(name="Mind", sheet={"scale": 5, "personal_threat": 4}).personal_threat == 4


def test_a_persons_file_has_no_scale_and_a_ships_no_attributes():
    assert {"attributes", "skills", "personal_threat"} <= Sheet().model_dump().keys()
    assert "scale" not in Sheet().model_dump()
    assert "attributes" not in Sheet(scale=3).model_dump()


def test_the_starters_cover_every_tier_and_meet_the_guidelines():
    starters = SYSTEM.starters()
    assert (len(starters), sum(bool(it.sheet.scale) for it in starters)) == (29, 7)
    assert {it.tier for it in starters} == {"minor", "notable", "major"}
    assert [it.name for it in starters if unmet(it) or not it.sheet.escalations] == []


def test_stat_blocks_read_back_as_they_were_printed():
    cast = [*SYSTEM.starters(), *SYSTEM.demo().roster, Profile(name="Nobody")]
    read = SYSTEM.read("\n\n".join(map(SYSTEM.stat_block, cast)))
    assert [(it.name, it.tier, it.tags, it.sheet) for it in read] == [
        (it.name, it.tier, it.tags, it.sheet) for it in cast
    ]


def test_case_spacing_and_a_title_make_no_difference_and_unknown_lines_are_kept():
    [vess] = SYSTEM.read(
        "My NPCs\r\n\r\nVess\r\n\r\nNOTABLE  npc\r\nskills: Talk 3;Know 1,\r\nOwes us."
    )
    assert (vess.tier, vess.sheet.skills) == ("notable", {"Know": 1, "Talk": 3})
    assert vess.private_notes == "Owes us."


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Skills: Talk", "Vess: “Talk” should read like “Agility 9”."),
        ("Scale: 9", "Vess: “Scale” must be 7 or less."),
        ("Attacks:\n- Fists", "Vess: “Fists” should read like “Pistol: severity 3, stun”."),
    ],
)
def test_a_bad_line_is_refused_by_name(line, message):
    with pytest.raises(Refusal) as refused:
        SYSTEM.read(f"Vess\nMinor NPC\n{line}")
    assert str(refused.value) == message
