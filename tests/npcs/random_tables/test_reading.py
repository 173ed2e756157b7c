import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from npcs.random_tables.reading import Source, read
from rulebook.core.refusals import Refusal
from tests.npcs.importing.reading import workbook, workbook_of

FOREST = [("Forest", "d6", ["1–3 Nothing", "4–5 2d4 wolves", "6 A bear, asleep"])]


def found(data, name="", columns=""):
    return read([Source(name, data)], columns).found


def seen(data, name="", columns=""):
    return [
        (it.name, it.dice, [f"{row.range} {row.text}" for row in it.rows])
        for it in (each.random_table for each in found(data, name, columns))
    ]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("", "Forest (d6)\n1-3 Nothing\n4-5 2d4 wolves\n6 A bear, asleep"),
        ("", "Forest:\n\n1–3. Nothing\n\n4 – 5. 2d4 wolves\n\n6) A bear,\nasleep\n"),
        ("", "Forest\nd6 Result\n3 or less: Nothing\n4 to 5: 2d4 wolves\n6+: A bear, asleep"),
        (
            "",
            "## Forest\n- **1-3** Nothing\n- **4-5** `dice: 2d4` wolves\n- **6** A *bear*, asleep",
        ),
        ("", "1D6\tForest\n1-3\tNothing\n4-5\t2d4 wolves\n6\tA bear, asleep"),
        (
            "",
            "# Forest\n|1d6|Who|\n|-|-|\n|1,2,3|Nothing|\n|4-5|2d4 wolves|\n|6|A bear,<br>asleep|",
        ),
        ("", "# Forest\n|1-3|4-5|6|\n|-|-|-|\n|Nothing|2d4 wolves|A bear, asleep|"),
        ("forest.csv", b'Roll,Result\r\n1-3,Nothing\r\n4-5,2d4 wolves\r\n6,"A bear, asleep"\r\n'),
        (
            "a.csv",
            "Forest;\n;\nd6;Who\n1-3;Nothing\n;\n4-5;2d4 wolves\n6;A bear, asleep".encode("utf-16"),
        ),
        ("a.csv", b'd6,Forest\n03-Jan,Nothing\n2026-05-04,2d4 wolves\n6.0,"A bear, asleep"'),
        ("a.csv", b'From,To,Forest\n1,3,Nothing\n4,5,2d4 wolves\n6,6,"A bear, asleep"'),
        ("a.csv", b'Forest,Weight\nNothing,3\n2d4 wolves,2\n"A bear, asleep",1'),
        (
            "",
            '```csv\n# On: May\nd6,Forest\n1-3,Nothing\n4-5,2d4 wolves\n6,"A bear, asleep"\n```',
        ),
        ("a.csv", b'Forest,d6\nNothing,1-3\n2d4 wolves,4-5\n"A bear, asleep",6'),
        (
            "a.xlsx",
            workbook(["Forest"], ["1-3", "Nothing"], ["4-5", "2d4 wolves"], [6, "A bear, asleep"]),
        ),
    ],
    ids=lambda it: str(it)[:20],
)
def test_one_random_table_reads_the_same_however_it_is_written(name, data):
    assert seen(data, name) == FOREST


def test_numbers_that_begin_the_rows_of_a_plain_list_stay():
    rows = ["1 3 wolves", "2 1d6 rats", "3 2 bears, both hungry", "4 10 gp"]
    assert seen("3 wolves\n1d6 rats\n2 bears, both hungry\n10 gp") == [("Random table", "d4", rows)]


@pytest.mark.parametrize("name", ["", "a.csv"])
def test_a_plain_list_keeps_its_repeats(name):
    assert seen("Rain\nRain\nSun\nRain", name)[0][2] == ["1 Rain", "2 Rain", "3 Sun", "4 Rain"]


def test_one_dash_does_not_make_the_rest_prose():
    assert seen("Ada\n- Bo\nCy")[0][2] == ["1 Ada", "2 Bo", "3 Cy"]


def test_one_line_of_names_is_a_list():
    assert seen("Names:\nAda, Bo, Cy, Di") == [("Names", "d4", ["1 Ada", "2 Bo", "3 Cy", "4 Di"])]


@pytest.mark.parametrize(
    ("text", "dice", "ranges"),
    [
        ("01–05 a\n06–95 b\n96-00 c", "d100", ["1–5", "6–95", "96–100"]),
        ("01-99 a\n00 b", "d100", ["1–99", "100"]),
        ("00-49 a\n50-99 b", "d100-1", ["0–49", "50–99"]),
        ("1-9 a\n0 b", "d10", ["1–9", "10"]),
        ("2 a\n3-11 b\n12+ c", "2d6", ["2", "3–11", "12"]),
        ("d20\n1-11 a\n12+ b", "d20", ["1–11", "12–20"]),
        ("11-36 a\n41-66 b", "d66", ["11–36", "41–66"]),
        ("1. a\n1. b\n1. c", "d3", ["1", "2", "3"]),
        ("2d2 Mood\na\nb\nc", "2d2", ["2", "3", "4"]),
    ],
)
def test_dice_and_ranges(text, dice, ranges):
    [it] = found(text)
    assert (it.random_table.dice, [row.range for row in it.random_table.rows]) == (dice, ranges)
    assert it.remarks == []


def test_gaps_overlaps_and_rows_out_of_reach_are_named():
    assert found("d8\n1-3 a\n3-4 b\n7 c\n9 d")[0].remarks == [
        "Gap: no row has 5–6 and 8. Retinue rolls again.",
        "Overlap: more than one row has 3. The first counts.",
        "Out of reach: d8 never gives 9.",
    ]


def test_a_wrapped_line_that_begins_with_a_number_stays_in_its_row():
    [(_, _, rows)] = seen("1 A pit, about\n10 feet deep\n2 A door\n3 A well")
    assert rows == ["1 A pit, about 10 feet deep", "2 A door", "3 A well"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("", "Sky\n1 Sun\n2 Rain\n\nMood\n1 Calm\n2 Cross"),
        ("", "Sky\n1. Sun\n2. Rain\nMood\n1. Calm\n2. Cross"),
        ("", "Sky:\nSun\nRain\n\nMood:\nCalm\nCross"),
        ("", "# Sky\n- Sun\n- Rain\n\n**Mood**\n\n|d2|Is|\n|-|-|\n|1|Calm|\n|2|Cross|"),
        ("", "|d2|Sky|Mood|\n|-|-|-|\n|1|Sun|Calm|\n|2|Rain|Cross|"),
        ("a.csv", "d2,Sky\n1,Sun\n2,Rain\n\nd2,Mood\n1,Calm\n2,Cross"),
        ("a.csv", "d2,Sky,,d2,Mood\n1,Sun,,1,Calm\n2,Rain,,2,Cross"),
        ("a.csv", "Sky,Mood\nSun,Calm\nRain,Cross"),
    ],
)
def test_several_to_a_file(name, text):
    expected = [("Sky", "d2", ["1 Sun", "2 Rain"]), ("Mood", "d2", ["1 Calm", "2 Cross"])]
    assert seen(text, name) == expected


def test_halves_side_by_side_are_one():
    text = "# Build\n||||\n|-|-|-|-|\n|1|Lean|3|Tall|\n|2|Short|4|Wide|"
    assert seen(text) == [("Build", "d4", ["1 Lean", "2 Short", "3 Tall", "4 Wide"])]


def test_columns_of_detail_are_read_across_unless_the_gm_says_otherwise():
    text = "d2\tMonster\tNo.\tAC\n1\tOrc\t2d4\t6\n2\tRat\t1-6\t9"
    assert seen(text) == [("Monster", "d2", ["1 Orc (2d4) · AC: 6", "2 Rat (1-6) · AC: 9"])]
    assert [name for name, _, _ in seen(text, columns="apart")] == ["Monster", "No.", "AC"]


def test_a_count_may_come_before_the_words_and_the_die():
    text = "Number,Monster,d4\n2d4,Orc,1-2\n1,Ogre,3\n3d6,Rat,4"
    assert seen(text, "a.csv") == [
        ("Monster", "d4", ["1–2 Orc (2d4)", "3 Ogre (1)", "4 Rat (3d6)"])
    ]


PIECES = [*'|,;\t\n\n#*-:"[]{} ', "1", "2", "00", "3-5", "12+", "d6", "d0", "[[a]]", "Roll", "x"]


@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["", "a.csv", "a.md"]))
def test_any_text_gives_random_tables_or_says_why_not(pieces, name):
    reading = read([Source(name, "".join(pieces))])
    assert reading.problems or reading.found
    assert all(it.random_table or it.problem for it in reading.found)


def test_columns_of_numbers_share_their_words():
    text = "|Day|Night|Who|\n|-|-|-|\n|1-3|1|Deer|\n|4|—|Hawk|\n|—|2-4|Owl|"
    assert seen(text) == [
        ("Day", "d4", ["1–3 Deer", "4 Hawk"]),
        ("Night", "d4", ["1 Deer", "2–4 Owl"]),
    ]


def test_prose_is_left_out_and_named_and_an_articles_points_are_not_ticked():
    reading = read(
        [Source("", "Read this.\n\n" * 8 + "# Tips\n- Go\n- Stay\n# Sky (d2)\n1. a\n2. b")]
    )
    assert reading.remarks == ["Left out as prose: 8 lines, beginning “Read this.”."]
    assert [(it.name, it.is_wanted) for it in reading.found] == [("Tips", False), ("Sky", True)]


def test_a_foundry_pack_gives_decks_dice_and_nested_random_tables():
    results = [
        {"range": [1, 1], "text": "<p>[[/r 2d4]] @UUID[Actor.x]{wolves} &amp; cubs</p>"},
        {"range": [2, 3], "type": "document", "documentCollection": "RollTable", "documentId": "b"},
        {"range": [2, 3], "name": "Rain", "description": "Cold"},
    ]
    forest = {"_id": "a", "name": "Forest", "formula": "1d3", "results": results}
    loot = {
        "_id": "b",
        "name": "Loot",
        "replacement": False,
        "results": [{"text": "Gem", "weight": 2}],
    }
    pack = f"{json.dumps(forest)}\n{json.dumps(loot)}".encode()
    assert seen(pack, "tables.db") == [
        ("Forest", "d3", ["1 2d4 wolves & cubs", "2–3 [[Loot]]; Rain: Cold"]),
        ("Loot", "d2", ["1–2 Gem"]),
    ]
    assert [it.random_table.is_deck for it in found(pack)] == [False, True]


@pytest.mark.parametrize(
    ("name", "data", "problem"),
    [
        ("a.txt", b"", "a.txt: The file is empty."),
        ("a.pdf", b"%PDF", "a.pdf: Retinue does not read this kind of file."),
        ("a.xlsx", b"PK\3\4", "a.xlsx: The workbook is damaged"),
        ("a.csv", b'1,a\n2,"b\n3,c', "a.csv: A quotation mark on line 2 is never closed."),
        ("", '{"name": "a",\n"results": [', "The JSON is broken at line 2"),
        ("", '{"name": "Goblin"}', "This JSON holds no Foundry roll table"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name, data, problem):
    assert read([Source(name, data)]).problems[0].startswith(problem)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("a\n" * 1001, "It has 1,001 rows, and a random table holds 1,000."),
        ("1. a\n5-2. b", "The range 5–2 runs backwards."),
        ("x" * 4001, "The row for 1: “Text” can have 4,000 characters at most."),
        ("d6\n7. a\n8. b", "No row has a number that d6 can give."),
    ],
    ids=["rows", "backwards", "long", "unreachable"],
)
def test_one_that_cannot_be_kept_says_why(text, problem):
    assert found(text)[0].problem.startswith(problem)


@pytest.mark.parametrize("text", ["# a\n- b\n" * 501, "a" * (5 * 2**20 + 1)], ids=["many", "large"])
def test_too_much_at_once_is_refused(text):
    with pytest.raises(Refusal, match="One import takes"):
        found(text)


@pytest.mark.parametrize(
    "rows",
    [
        ["1 troll", "2 ogres", "3 bandits", "A lost child", "A merchant", "Rain"],
        ["1 troll", "A child", "2 ogres"],
    ],
)
def test_counts_that_happen_to_run_in_order_are_not_row_numbers(rows):
    assert [it.text for it in found("\n".join(rows))[0].random_table.rows] == rows


def test_a_line_that_is_joined_to_a_numbered_row_is_named():
    assert found("1 Sun\n2 Rain\nSnow")[0].remarks == [
        "“Snow” has no number, so it is joined to the row above."
    ]


def test_faces_with_commas_between_them_are_a_range():
    assert seen("1,2 Rain\n3,4 Snow\n5,6 Sun")[0][1:] == ("d6", ["1–2 Rain", "3–4 Snow", "5–6 Sun"])
    assert seen("1,2 wolves\n2,3 rats")[0][1:] == ("d2", ["1 2 wolves", "2 3 rats"])


@pytest.mark.parametrize("text", ["Sky\n\nSun\nRain\nFog", "Road\n\nSky:\nSun\nRain\nFog"])
def test_a_title_above_a_list_is_neither_a_row_nor_a_random_table(text):
    assert seen(text) == [("Sky", "d3", ["1 Sun", "2 Rain", "3 Fog"])]


def test_a_line_above_the_first_heading_is_a_title_or_prose():
    rows = ["1 Sun", "2 Rain"]
    assert seen("d2 The sky is\n### Roll daily\nSun\nRain") == [("The sky is", "d2", rows)]
    assert seen("By Ada\n# Sky\nSun\nRain") == [("Sky", "d2", rows)]


def test_a_number_left_in_a_far_cell_is_no_random_table():
    text = "Roll,Sky,,\n1,Sun,,\n2,Rain,,\n,,,\n,,,1"
    assert seen(text, "a.csv") == [("Sky", "d2", ["1 Sun", "2 Rain"])]


def test_a_hidden_worksheet_is_named_and_not_read():
    sheets = {"Weather": [["Rain"], ["Snow"]], "Workings": [["One"], ["Two"]]}
    reading = read([Source("a.xlsx", workbook_of(sheets, hidden=["Workings"]))])
    assert [it.name for it in reading.found] == ["Weather"]
    assert reading.remarks == [
        "a.xlsx: Retinue passed over the worksheet “Workings”, which is hidden."
    ]


def test_a_worksheet_with_a_huge_duration_is_named():
    data = workbook_of({"Weather": [[1e15, "Rain"]]}, durations=True)
    assert "duration is too large" in read([Source("a.xlsx", data)]).remarks[0]


def test_a_roll_table_that_a_pack_has_deleted_stays_deleted():
    lines = [{"_id": it, "name": it, "results": [{"text": "Rain"}]} for it in ("Old", "New")]
    pack = "\n".join(map(json.dumps, [*lines, {"$$deleted": True, "_id": "Old"}]))
    assert [it.name for it in found(pack, "tables.db")] == ["New"]
