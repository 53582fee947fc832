"""A file as sheets of numbered rows."""

import contextlib
import csv
import io
import re
import unicodedata
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from dutyline.errors import DutylineError
from dutyline.spreadsheet.cell import Value
from dutyline.staff_file import read_staff_file

LARGEST_FILE = 100 * 2**20
LARGEST_UNZIPPED = 300 * 2**20
LAST_ROW = 2**20  # of an Excel sheet
MOST_COLUMNS = 1000
TOP_ROWS = 100  # where the header is looked for

Rows = Iterator[tuple[int, list[Value]]]

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, OSError, LookupError, ValueError, TypeError, SyntaxError)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u202d\ufeff"))


@dataclass(frozen=True)
class Sheet:
    name: str
    """As a mistake names it. A CSV file is offered once for each separator, under one name."""
    top: list[tuple[int, list[Value]]]
    rows: Callable[[], Rows]
    is_text: bool


@contextlib.contextmanager
def open_sheets(path: Path) -> Iterator[list[Sheet]]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise DutylineError(f"{path}: the file is over {LARGEST_FILE >> 20} MB")
        content = path.read_bytes()
    except OSError as error:
        raise DutylineError(f"{path}: {error.strerror}") from error
    if content.startswith(_OLD_EXCEL):
        raise DutylineError(f"{path}: this is an old or locked Excel file; save it as .xlsx, without a password")
    if not content.startswith(_ZIP):
        yield _text_sheets(path)
        return
    import openpyxl  # slow to import, and every port call imports this file

    with _as_workbook(path):
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > LARGEST_UNZIPPED:
            raise DutylineError(f"{path}: the workbook is over {LARGEST_UNZIPPED >> 20} MB when unzipped")
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    with contextlib.closing(workbook):
        sheets = []
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                name = f"{path}, sheet {sheet.title!r}" if len(workbook.worksheets) > 1 else str(path)
                rows = partial(_workbook_rows, path, sheet)
                sheets.append(Sheet(name, list(islice(rows(), TOP_ROWS)), rows, is_text=False))
        yield sheets


def _text_sheets(path: Path) -> list[Sheet]:
    text = read_staff_file(path)
    separators = declared[1] if (declared := re.match(r'"?sep=([^"\n])', text, re.IGNORECASE)) else ";,\t"
    sheets = []
    for separator in separators:
        top: list[tuple[int, list[Value]]] = []
        with contextlib.suppress(DutylineError):  # under the right separator, reading the rows reports it
            top.extend(islice(_text_rows(path, text, separator, strict=False), TOP_ROWS))
        sheets.append(Sheet(str(path), top, partial(_text_rows, path, text, separator, strict=True), is_text=True))
    return sheets


def _text_rows(path: Path, text: str, separator: str, strict: bool) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            yield line, [_tidy(value) for value in row]
            line = reader.line_num + 1
    except csv.Error as error:
        raise DutylineError(f"{path}, row {line}: a quote is misplaced or never closed ({error})") from error


def _workbook_rows(path: Path, sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs state too few rows, and the rest would be dropped
    rows = enumerate(islice(sheet.iter_rows(), LAST_ROW), 1)
    while True:
        with _as_workbook(path):
            batch = [(line, [_value(cell) for cell in row[:MOST_COLUMNS]]) for line, row in islice(rows, TOP_ROWS)]
        if not batch:
            return
        yield from batch


@contextlib.contextmanager
def _as_workbook(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl's can quote a cell
            yield
    except _DAMAGED:
        raise DutylineError(f"{path}: this is no .xlsx workbook, or it is damaged; save it as .xlsx or CSV") from None


def _value(cell: Any) -> Value:
    value = cell.value
    if value is None:
        return ""
    if type(value) is int and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    if isinstance(value, int | float | date) and not isinstance(value, bool):
        return value
    return _tidy(str(value))


def _tidy(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    text = text.strip()
    # Two ways in which exports keep Excel from dropping a leading zero.
    guarded = re.fullmatch(r"""="(.*)"|'([+\d].*)""", text) if text.startswith(("=", "'")) else None
    return guarded[1] or guarded[2] or "" if guarded else text
