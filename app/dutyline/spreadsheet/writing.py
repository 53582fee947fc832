"""CSV and xlsx files in which text stays text, whatever a caller said."""

import csv
import datetime as dt
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

Value = str | int | float | dt.datetime | None
Rows = Sequence[Sequence[Value]]

LONGEST_TEXT = 32_000  # Excel refuses a file with a cell of more than 32,767 characters
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
# Also after a separator, since an Excel that is set to the other separator ignores the quotes and splits there.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"\u200b\ufeff]*[-=+@\uff0b\uff0d\uff1d\uff20])""")


def csv_file(rows: Rows, separator: str = ",") -> bytes:
    """An apostrophe goes before whatever could start a formula."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([_for_csv(value) for value in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def xlsx_file(sheets: Mapping[str, Rows]) -> bytes:
    """Each sheet's first row is its heading. Times are written as their own time zone's clock shows them."""
    book, file, bold = Workbook(write_only=True), io.BytesIO(), Font(bold=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(*rows, strict=True), 1):
            sheet.column_dimensions[get_column_letter(number)].width = _width(column)
        for number, row in enumerate(rows):
            cells = [WriteOnlyCell(sheet, _plain(value)) for value in row]
            for cell, value in zip(cells, row, strict=True):
                if isinstance(value, str):
                    cell.data_type = "s"
                    cell.quotePrefix = bool(_FORMULA.match(str(cell.value)))  # or editing the cell would make it one
                elif isinstance(value, dt.datetime):
                    cell.number_format = "yyyy-mm-dd hh:mm"
                if number == 0:
                    cell.font = bold
            sheet.append(cells)
    book.save(file)
    return file.getvalue()


def _plain(value: Value) -> Value:
    if isinstance(value, dt.datetime):
        return value.replace(tzinfo=None, microsecond=0)
    return _UNWRITABLE.sub(" ", value[:LONGEST_TEXT]) if isinstance(value, str) else value


def _for_csv(value: Value) -> Value:
    value = _plain(value)
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


def _width(column: Iterable[Value]) -> int:
    return min(60, 2 + max(len(str(_plain(value) or "")) for value in column))
