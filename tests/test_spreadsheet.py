import re
import zipfile
from datetime import date

import openpyxl
import pytest

from dutyline.errors import DutylineError
from dutyline.spreadsheet import Cell, Column, read_dates, read_phones, read_rows, sheets, table

CODE = Column("code", ("référence", "id"))
PLACE = Column("place", ("place name",))
NOTE = Column("note", ("note",), required=False, several=True)
MOBILE, FIXED = "+32470000001", "+3211223344"


def read(path):
    return [(row.line, row.text(CODE), row.text(PLACE)) for row in read_rows(path, [CODE, PLACE, NOTE])]


def cells(*values):
    return [Cell(value, "file", line, "header") for line, value in enumerate(values, 2)]


@pytest.fixture
def text_file(tmp_path):
    def write(content):
        (tmp_path / "file.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "file.csv"

    return write


@pytest.fixture
def workbook(tmp_path):
    def write(change=lambda book: None, **tabs):
        book = openpyxl.Workbook()
        for title, rows in tabs.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        change(book)
        book.save(tmp_path / "file.xlsx")
        return tmp_path / "file.xlsx"

    return write


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ('id,place name\n07,"Liège, quai"', 2),
        ('\ufeff"REFERENCE";"Place_Name"\r\n"07";"Liège, quai"\r\n', 2),
        ("other\t Place  name \tid\nx\t Liège, quai\xa0\t07\n", 2),
        ('sep=|\nid|place name\n="07"|Liège, quai', 3),
        ("Export, by id\n\nid;place name;\n;;\n\n'07;Liège, quai;\nid;place name;\n", 6),
        ("id;place name;Référence\n1;Liège, quai;07", 2),
        ("id;place name\n\uff10\uff17;Liège,\u202fquai\u200b", 2),
    ],
)
def test_text_as_it_is_exported(text_file, content, line):
    assert read(text_file(content)) == [(line, "07", "Liège, quai")]


def test_a_row_knows_its_cells_and_its_place(text_file):
    path = text_file('id;place name;Note 1;note2\n1;"two\nlines";a;b\n2')
    first, second = read_rows(path, [CODE, PLACE, NOTE])
    assert [cell.text for cell in first.cells(NOTE)] == ["a", "b"]
    assert str(second.mistake(PLACE, "missing")) == f"{path}, row 4, column 'place name': missing"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n", "empty"),
        ("id;town\n1;secret", "row 1: no column holds the place; give it a header such as 'place name'"),
        ("1;secret", "no column holds the code"),
        ("id;ID;place name\n", "two columns"),
        ("id,place name\n1,secret,quai", "row 2: this has more cells"),
        ('id,place name\n1,"secret\n2,b', "row 2: a quote"),
        ("id,place name\n1,#REF!", "row 2, column 'place name'"),
        (b"id,place name\n1,Li\xe8ge", "UTF-8"),
        (b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
        (b"PK\x03\x04secret", "damaged"),
    ],
)
def test_a_mistake_is_named_and_no_cell_is_quoted(text_file, content, cause):
    with pytest.raises(DutylineError, match=cause) as error:
        read(text_file(content))
    assert "secret" not in str(error.value).partition("file.csv")[2]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DutylineError, match=r"gone\.csv: No such file"):
        read(tmp_path / "gone.csv")


def test_a_later_sheet_with_real_numbers(workbook):
    def show_zeros(book):
        book["data"]["B5"].number_format = "0000"

    rows = [["Export"], [], [None, "ID", "Place name"], [None, 17.0, "Gent"], [None, 4]]
    assert read(workbook(show_zeros, about=[["id"]], data=rows)) == [(4, "17", "Gent"), (5, "0004", "")]


def test_of_two_fitting_sheets_one_must_be_hidden(workbook):
    tabs = {"old": [["id", "place name"], [1, "a"]], "new": [["id", "place name"], [2, "b"]]}
    with pytest.raises(DutylineError, match=r"'old'.*'new' has these columns too"):
        read(workbook(**tabs))
    assert read(workbook(lambda book: setattr(book["old"], "sheet_state", "hidden"), **tabs)) == [(2, "2", "b")]


def test_a_sheet_that_understates_its_size_is_read_whole(workbook, tmp_path):
    path = workbook(data=[["id", "place name"], [1, "a"], [2, "b"]])
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(tmp_path / "short.xlsx", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, re.sub(b'dimension ref="[^"]*"', b'dimension ref="A1:B2"', source.read(name)))
    assert len(read(tmp_path / "short.xlsx")) == 2


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (table, "MOST_ROWS", "over 1 rows"),
        (sheets, "LARGEST_FILE", "file is over"),
        (sheets, "LARGEST_UNZIPPED", "unz"),
    ],
)
def test_limits(workbook, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(DutylineError, match=cause):
        read(workbook(data=[["id", "place name"], [1, "a"], [2, "b"]]))


@pytest.mark.parametrize(
    "value",
    [
        *("1980-08-01", "1980/8/1", "1980-08-01T00:00:00+02:00", "19800801", 19800801, "01081980", date(1980, 8, 1)),
        *("1.8.1980", "01-08-80", "01-08-1980 0:00", "1 augustus 1980", "1er AOÛT 1980", "1-aug.-80", "01AUG1980"),
        *("August 1st, 1980", "vrijdag 1 augustus 1980", "1980 Aug 1"),
    ],
)
def test_date_spellings(value):
    assert read_dates(cells(value), latest=date(2027, 1, 1)) == [date(1980, 8, 1)]


@pytest.mark.parametrize(
    ("values", "day_first", "month"),
    [
        (["03/04/1980", "13/04/1980"], None, 4),
        (["03/04/1980", "04/13/1980"], None, 3),
        (["03-04-1980", "04-13-1980"], None, 3),
        (["04/04/1980"], None, 4),
        (["03/04/1980"], True, 4),
        (["03/04/1980"], False, 3),
        (["1980-04-03"], False, 4),
    ],
)
def test_the_column_settles_the_order(values, day_first, month):
    assert read_dates(cells(*values), day_first)[0].month == month


@pytest.mark.parametrize(
    ("values", "day_first", "cause"),
    [
        (["03/04/1980", "1980-04-13"], None, "row 2.*--day-first or --month-first"),
        (["13/04/1980", "04/13/1980"], None, "row 3.*month first, but row 2"),
        (["13/04/1980"], False, "no such date with the month first"),
        (["30.02.1980"], None, "no such date"),
        (["1 jui 1980"], None, "not a date"),
        ([1980], None, "plain number"),
        ([""], None, "missing"),
        (["1.1.198"], None, "before 1900"),
        (["2027-01-02"], None, "after 2027-01-01"),
    ],
)
def test_a_doubtful_date_is_a_mistake(values, day_first, cause):
    with pytest.raises(DutylineError, match=cause):
        read_dates(cells(*values), day_first, latest=date(2027, 1, 1))


@pytest.mark.parametrize(
    ("value", "numbers"),
    [
        *((each, [FIXED]) for each in ("011/22.33.44", "0032 11 22 33 44", "+32 (0)11 22 33 44", "(011) 22-33-44")),
        *(
            (each, [MOBILE])
            for each in (470000001, 3.2470000001e10, "3,2470000001E+10", "470000001.0", "0470 00 00 01")
        ),
        *((f"011/22.33.44{gap}0470/00 00 01", [FIXED, MOBILE]) for gap in (" ", "/", " - ", ", ", ";", "\n", " of ")),
        ("gsm: +32 470 00 00 01 (werk) / +32 11 22 33 44", [MOBILE, FIXED]),
        ("0470000001, +32470000001", [MOBILE]),
        (31612345678, ["+31612345678"]),
        *((each, []) for each in ("", "-", "geen", 0)),
    ],
)
def test_phone_spellings(value, numbers):
    assert list(read_phones(*cells(value), "BE")) == numbers


@pytest.mark.parametrize(
    ("value", "region", "cause"),
    [
        ("3,247E+10", "BE", "digits are lost"),
        (3.24701e10, "BE", "digits are lost"),
        ("0470 00 00", "BE", "not a phone number in BE"),
        ("011/22.33.44 / 45", "BE", "not a phone number"),
        (date(1980, 1, 1), "BE", "not a phone number"),
        ("", "Belgium", "not a region"),
    ],
)
def test_a_doubtful_phone_number_is_a_mistake(value, region, cause):
    with pytest.raises(DutylineError, match=cause):
        read_phones(*cells(value), region)
