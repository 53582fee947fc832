import csv
import datetime as dt
import io
import zipfile

import openpyxl
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dutyline.spreadsheet.writing import csv_file, xlsx_file

hostile = st.text(st.sampled_from([*"=+-@,;\"' \t\r\n\0a1(", "\uff1d", "\uffff", "\u00a0"]), max_size=8)


@given(st.lists(hostile, min_size=1, max_size=3), st.sampled_from(",;"), st.sampled_from(",;\t"))
@example(["a;=1+1"], ",", ";")
def test_no_csv_cell_starts_a_formula_whichever_separator_reads_it(texts, written_with, read_with):
    file = io.StringIO(csv_file([texts], written_with).decode("utf-8-sig"), newline="")
    cells = [cell for row in csv.reader(file, delimiter=read_with) for cell in row]
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@\uff1d"))]


@given(st.lists(hostile, min_size=1, max_size=20))
@example(["=1+1", "#REF!", "=" * 40_000])
@settings(max_examples=15)
def test_xlsx_text_is_stored_as_text(texts):
    file = io.BytesIO(xlsx_file({"Sheet": [[text] for text in texts]}))
    assert b"<f>" not in zipfile.ZipFile(file).read("xl/worksheets/sheet1.xml")
    cells = [cell for [cell] in openpyxl.load_workbook(file).active if cell.value]
    assert all(cell.data_type == "s" and len(cell.value) < 32_768 for cell in cells)


def test_ordinary_values_come_back_as_they_were():
    at = dt.datetime.fromisoformat("2027-01-11T14:05+01:00")
    rows = [["Liège, sluis 2", -3, at, None]]
    assert csv_file(rows).decode("utf-8-sig") == '"Liège, sluis 2",-3,2027-01-11 14:05:00,\r\n'
    [read] = openpyxl.load_workbook(io.BytesIO(xlsx_file({"Sheet": rows}))).active.values
    assert read[:3] == ("Liège, sluis 2", -3, at.replace(tzinfo=None))
