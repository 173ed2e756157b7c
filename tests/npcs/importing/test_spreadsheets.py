import pytest

from tests.npcs.importing.reading import one, reading, some, workbook, workbook_of, zipped

CSV = 'Lair,Monster,AC,HD,Atk,Dam,Secrets\nBog,"Crapaud, géant",7,2+2,1,1d4+1,A prince\n'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.txt", CSV),
        ("a.csv", CSV.replace(",7,", ",7.0,") + "Total,,7,,1\n"),
        ("a.csv", CSV.encode("cp1252")),
        ("a.csv", CSV.encode("utf-16")),
        ("a.csv", CSV.replace("\n", "\r")),
        ("a.csv", CSV.replace(",", ";").replace("; ", ", ")),
        ("a.tsv", CSV.replace(",", "\t").replace("\t ", ", ")),
        ("a.csv", "My monsters,,\n\n" + CSV.replace("\n", "\n,,,,,,\n")),
        ("a.csv", CSV.replace("Monster,AC,HD", "MONSTER,Armour class,hit_dice")),
        (
            "a.xlsx",
            workbook(
                ["My monsters"],
                ["Lair", "Monster", "AC", "HD", "Atk", "Dam", "Secrets"],
                ["Bog", "Crapaud, géant", 7, "2+2", 1, "1d4+1", "A prince"],
            ),
        ),
    ],
    ids=lambda it: it if len(it) < 8 else "",
)
def test_a_table_reads_the_same_however_it_was_saved(name, content):
    toad = one(name, content).profile
    assert some(toad, "name", "level", "public_notes") == ("Crapaud, géant", 2, "")
    assert some(toad, "private_notes", "secret") == ("- Lair: Bog", "A prince")
    assert some(toad["sheet"], "ac", "hit_dice", "hp") == (7, "2+2", 11)


def test_the_gm_can_say_what_a_column_is():
    toad = one("a.csv", CSV, columns={0: "name", 6: "public_notes"}).profile
    assert some(toad, "name", "public_notes") == ("Bog", "A prince")
    assert toad["private_notes"] == "- Monster: Crapaud, géant"


def test_short_headings_and_lists_over_several_columns_make_a_2d20_sheet():
    header = "Name,Type,Control,Daring,Fitness,Insight,Com,Eng,Focus 1,Focus 2,Value"
    vane = one("a.csv", f'{header}\nVane,Major,9,8,7,10,3,1,Law,-,"Ask, then ask again"').profile
    assert vane["tier"] == "major"
    assert some(vane["sheet"], "skills", "specializations", "values") == (
        {"Command": 3, "Engineering": 1},
        ["Law"],
        ["Ask, then ask again"],
    )


def test_osrplus_cells_hold_what_a_card_would():
    korg = one("a.csv", "Name,Level,M,D,S,HP,Skills\nKorg,3,5 (A),3,2,6/4,Lore +4").profile
    assert some(korg["sheet"], "mighty", "mighty_edge", "hp", "ap") == (5, "advantage", 6, 4)
    assert (korg["level"], korg["sheet"]["skills"][0]["name"]) == (3, "Lore")


def test_qstar_cells_are_dice():
    rat = one("a.csv", "Name,Difficulty,Body,Mind,Soul\nRat,2,d8,4,D6").profile
    assert (rat["level"], list(rat["sheet"]["attributes"].values())) == (2, [8, 4, 6])


def test_a_row_with_no_stats_is_an_npc_with_none():
    odo = one("a.csv", "Name,AC,HD,Alignment\nOdo,,NA,Lawful")
    assert (odo.system, odo.profile["sheet"]) == ("", None)
    assert odo.profile["private_notes"] == "- Alignment: Lawful"


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        (",7,1", "“Name” is missing."),
        ("Orc,tough,1", "“AC” needs a number, not “tough”."),
        ("Orc,7,2024-01-02", "“Hit Dice” is the date 2024-01-02"),
    ],
)
def test_a_broken_row_is_named_with_its_line_and_field(row, problem):
    sound, broken = reading("a.csv", f'Name,AC,HD\n"Two\nlines",7,1\n{row}').records
    assert (sound.problem, broken.place) == ("", "line 4")
    assert broken.problem.startswith(problem)


def test_a_quotation_mark_left_open_does_not_swallow_the_rows_below():
    problem = reading("a.csv", 'Name,Notes\nOdo,"Tall\nPip,Short\n').problem
    assert problem == "A quotation mark on line 2 is never closed."


def test_a_stray_cell_far_out_in_a_workbook_is_named_before_it_is_read():
    book = zipped({"xl/worksheets/a.xml": '<c r="A1"/><c r="XFD99" s="1"/><c r="B99999"><v>1</v>'})
    assert reading("a.xlsx", book).problem.startswith("Cell B99999 is far outside")


def test_a_level_is_a_classed_npcs_own_but_a_monsters_is_the_dungeons():
    text = "Name,Class,Level,AC,HD,HP\nUna,Cleric,3,4,,11\nOgre,,2,5,4+1,"
    una, ogre = (it.profile for it in reading("a.csv", text).records)
    assert (una["level"], una["sheet"]["calling"]) == (3, "Cleric")
    assert (ogre["level"], ogre["private_notes"]) == (4, "Level: 2")


@pytest.mark.parametrize(
    "text",
    [
        "Monster Name,Armor Class (AC),Hit Dice [HD],Morale (2d6)\nOrc,6,1,8",
        "Name,AC (ascending),HD,ML\nOrc,13,1,8",
        "Name,Orc\nAC,6\nHD,1\nMorale,8",
    ],
)
def test_headings_may_explain_themselves_or_run_down_the_side(text):
    orc = one("a.csv", text).profile
    assert (orc["name"], *some(orc["sheet"], "ac", "hit_dice", "morale")) == ("Orc", 6, "1", 8)


def test_a_table_with_no_header_keeps_its_first_row():
    assert [it.name for it in reading("a.csv", "Orc,6,1\nWolf,7,2").records] == ["Orc", "Wolf"]


def test_a_name_may_be_in_two_columns():
    text = "First name,Surname,Status\nAnna,Berg,Dead\nBo,-,Well\nCy Ek,Ek,"
    assert [(it.name, it.life.get("fate", "active")) for it in reading("a.csv", text).records] == [
        ("Anna Berg", "dead"),
        ("Bo", "active"),
        ("Cy Ek", "active"),
    ]


def test_a_gms_own_word_for_a_tier_or_level_breaks_nobody():
    odo, pip = reading("a.csv", "Name,Tier,Level\nOdo,Boss,high\nPip,Major,3\n").records
    assert (odo.profile["private_notes"], odo.tier_is_guessed) == (
        "- Level: high\n- Tier: Boss",
        True,
    )
    assert some(pip.profile, "tier", "level") == ("major", 3)


def test_the_cells_tell_control_from_conn_and_arms_from_a_ships_weapons():
    tal = one("a.csv", "Name,CON,DAR,FIT,INS,PRE,CON,Weapons\nTal,9,8,7,10,9,2,Knife").profile
    assert (tal["sheet"]["attributes"]["Control"], tal["sheet"]["skills"]) == (9, {"Conn": 2})
    assert tal["private_notes"] == "- Weapons: Knife"


def test_a_head_count_is_not_a_crews_quality():
    header = "Name,Scale,Comms,Computers,Engines,Sensors,Structure,Weapons,Crew"
    assert (
        one("a.csv", f"{header}\nTern,3,8,8,8,8,8,8,220").profile["private_notes"] == "- Crew: 220"
    )


def test_an_ability_score_may_have_its_modifier_beside_it():
    text = "Name,AC,HD,STR,INT,WIS,DEX,CON,CHA\nUna,4,1,15 (+1),9,9,9,9,9"
    assert one("a.csv", text).profile["sheet"]["scores"]["strength"] == 15


@pytest.mark.parametrize("date", ["1/2/2024", "01.01.2024", "Jan-01", "2-Jan", "45292"])
@pytest.mark.parametrize(("row", "field"), [("{},1d6", "Hit Dice"), ("1,{}", "Damage")])
def test_dice_that_became_a_date_are_never_read_as_a_number(date, row, field):
    [orc] = reading("a.csv", f"Name,AC,HD,Damage\nOrc,6,{row.format(date)}").records
    assert orc.problem.startswith(f"“{field}” is the date {date}")


def test_a_secret_name_is_not_taken_for_the_name():
    odo = one("a.csv", "Name (secret),Name\nThe Heir,Odo").profile
    assert some(odo, "name", "private_notes") == ("Odo", "- Name (secret): The Heir")


def test_below_a_lone_heading_a_comma_is_part_of_the_name():
    assert one("a.csv", "Name\nAnt, Giant").name == "Ant, Giant"


def test_a_cell_may_have_a_line_for_each_attack():
    bear = one("a.csv", 'Name,AC,HD,Attacks\nBear,6,4,"2 claws (1d3)\n1 bite (1d6)"').profile
    attacks = [some(it, "count", "damage") for it in bear["sheet"]["attacks"]]
    assert attacks == [(2, "1d3"), (1, "1d6")]


def test_the_number_of_attacks_may_have_a_column_of_its_own():
    ape = one("a.csv", "Name,AC,HD,# Att,Attack,Damage\nApe,6,4,2,claw,1d3").profile
    assert [some(it, "count", "name", "damage") for it in ape["sheet"]["attacks"]] == [
        (2, "claw", "1d3")
    ]


@pytest.mark.parametrize(
    "text",
    [
        'Orc;6;1,5\n"Ant, Giant";3;4,5\nWolf;7;2,5',
        "My monsters, by lair\n\nOrc\t6\t1\nAnt, Giant\t3\t4\nWolf\t7\t2",
        'Orc,6,"a; b; c"\n"Ant, Giant",3,"d; e; f"\nWolf,7,"g; h; i"',
        "Orc|6\nAnt, Giant|3\nWolf|7",
    ],
)
def test_with_no_header_the_delimiter_is_the_one_that_parts_the_rows_evenly(text):
    assert [it.name for it in reading("a.csv", text).records] == ["Orc", "Ant, Giant", "Wolf"]


def test_every_worksheet_is_read_or_named():
    book = workbook_of(
        {
            "People": [["Name", "Job"], ["Odo", "Cook"]],
            "Beasts": [["Kind", "AC", "HD", "Morale"], ["Wolf", 7, 2, 8]],
            "Prices": [["Rope", "cheap"], ["Oil", "dear"]],
            "Old": [["Name", "Job"], ["Ghost", "None"]],
        },
        hidden=["Old"],
    )
    found = reading("a.xlsx", book)
    assert [it.name for it in found.records] == ["Odo", "Wolf"]
    assert found.passed_over == [
        "the worksheet “Old”, which is hidden",
        "the worksheet “Prices”, which has no column of names or stats",
    ]


def test_a_huge_duration_is_named():
    found = reading(
        "a.xlsx", workbook_of({"A": [["Name", "Watch"], ["Odo", 1e15]]}, durations=True)
    )
    assert "duration is too large" in found.problem
