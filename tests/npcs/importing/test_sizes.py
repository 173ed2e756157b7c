"""Small spreadsheets that would be huge once read."""

import csv
import io
import zipfile

import pytest

from tests.npcs.importing.reading import raw_workbook, reading, zipped

NAMES = '<row><c t="s"><v>0</v></c></row><row><c t="s"><v>1</v></c></row>'


def filled_down(rows):
    header = '<row><c t="s"><v>0</v></c><c t="s"><v>3</v></c></row>'
    row = '<row><c t="s"><v>1</v></c><c t="s"><v>2</v></c></row>'
    return raw_workbook(header + row * rows, "Name", "Odo", "x" * 30_000, "Notes")


def test_a_text_that_is_filled_down_counts_once_for_each_cell():
    assert len(reading("a.xlsx", filled_down(20)).records) == 20
    assert reading("a.xlsx", filled_down(700)).problem.startswith("One import takes 20 MB at most")


def test_a_long_heading_counts_once_for_each_note_that_would_repeat_it():
    text = f"Name,{'x' * 30_000}\n" + "Odo,1\n" * 700
    assert reading("a.csv", text).problem.startswith("One import takes 20 MB at most")


@pytest.mark.parametrize(
    ("rows", "cell"),
    [
        ('<row r="50000"><c r="GR50000"><v>1</v></c></row>', "GR50000"),
        (f'<row r="50000">{"<c/>" * 26}<c><v>1</v></c></row>', "AA50000"),
        (
            '<row><c r="Z3"><v>1</v></c></row><row r="45000"><c r="A45000"><v>1</v></c></row>',
            "A45000",
        ),
    ],
    ids=["by address", "by counting", "one wide and one deep"],
)
def test_a_cell_that_makes_the_grid_too_large_is_named(rows, cell):
    problem = reading("a.xlsx", raw_workbook(NAMES + rows, "Name", "Odo")).problem
    assert problem == f"Cell {cell} is far outside any list of NPCs. Clear it."


def test_cells_that_are_only_formatted_take_no_room():
    rows = '<row r="1048576"><c r="XFC1048576" s="1"/><c r="XFD1048576" s="1"></c></row>'
    [odo] = reading("a.xlsx", raw_workbook(NAMES + rows, "Name", "Odo")).records
    assert odo.name == "Odo"


def test_a_charts_points_are_not_cells():
    book = io.BytesIO(raw_workbook(NAMES, "Name", "Odo"))
    with zipfile.ZipFile(book, "a") as parts:
        points = "<c:pt><c:v>1</c:v></c:pt>" * 300
        parts.writestr("xl/charts/chart1.xml", f"<c:chartSpace>{points}</c:chartSpace>")
    assert [it.name for it in reading("a.xlsx", book.getvalue()).records] == ["Odo"]


@pytest.mark.parametrize("part", ["content.xml", "xl/workbook.bin"])
def test_another_kind_of_workbook_is_not_read_under_the_name_of_an_xlsx(part):
    assert reading("a.xlsx", zipped({part: ""})).problem == "Save this workbook as XLSX or CSV."


def test_a_csv_is_not_read_on_once_it_has_too_many_rows(monkeypatch):
    readers, real = [], csv.reader
    monkeypatch.setattr(
        csv, "reader", lambda *args, **kwargs: readers.append(real(*args, **kwargs)) or readers[-1]
    )
    problem = reading("a.csv", "Name,Level\n" + "Odo,1\n" * 50_000).problem
    assert problem.startswith("One import takes 5,000 NPCs at most")
    assert readers[-1].line_num < 11_000
