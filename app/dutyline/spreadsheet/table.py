"""Finding the wanted columns in a file, and reading the rows under them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from dutyline.errors import DutylineError
from dutyline.spreadsheet.cell import Cell, Value, fold
from dutyline.spreadsheet.sheets import Sheet, open_sheets

MOST_ROWS = 200_000


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    headers: tuple[str, ...]
    """Best first. Letter case, accents, spaces and punctuation do not count."""
    required: bool = True
    """The file must have the column. Its cells may still be empty."""
    several: bool = False
    """Every column with such a header is read, numbered ones too. Otherwise only the best is."""


@dataclass(frozen=True, slots=True)
class Row:
    file: str
    line: int
    found: Mapping[Column, Sequence[Cell]]

    def cells(self, column: Column) -> Sequence[Cell]:
        return self.found.get(column, ())

    def cell(self, column: Column) -> Cell:
        """An empty one if the file lacks the column."""
        return cells[0] if (cells := self.cells(column)) else Cell("", self.file, self.line, column.name)

    def text(self, column: Column) -> str:
        return self.cell(column).text

    def mistake(self, column: Column, cause: str) -> DutylineError:
        return self.cell(column).mistake(cause)


@dataclass(frozen=True)
class _Header:
    sheet: Sheet
    line: int
    titles: list[Value]
    places: dict[Column, list[int]]

    @property
    def fit(self) -> tuple[int, int]:
        return sum(column.required for column in self.places), len(self.places)


def read_rows(path: Path, columns: Sequence[Column]) -> Iterator[Row]:
    with open_sheets(path) as sheets:
        header = _find_header(path, sheets, columns)
        file, titles, count = header.sheet.name, [str(title) for title in header.titles], 0
        for line, values in header.sheet.rows():
            if line <= header.line or values == header.titles or all(value == "" for value in values):
                continue
            if header.sheet.is_text and any(values[len(titles) :]):
                raise DutylineError(
                    f"{file}, row {line}: this has more cells than the header; put quotes around text with a separator"
                )
            if (count := count + 1) > MOST_ROWS:
                raise DutylineError(f"{file}: there are over {MOST_ROWS:,} rows")
            values += [""] * (len(titles) - len(values))
            found = {
                column: [Cell(values[place], file, line, titles[place]) for place in places]
                for column, places in header.places.items()
            }
            yield Row(file, line, found)


def _find_header(path: Path, sheets: Sequence[Sheet], columns: Sequence[Column]) -> _Header:
    ranks = {column: {_key(title): -rank for rank, title in enumerate(column.headers)} for column in columns}
    headers = [_Header(sheet, line, titles, _places(titles, ranks)) for sheet in sheets for line, titles in sheet.top]
    if not any(title != "" for header in headers for title in header.titles):
        raise DutylineError(f"{path}: the file is empty")
    best = max(headers, key=lambda header: header.fit)
    for column in columns:
        if column.required and column not in best.places:
            where = f"{best.sheet.name}, row {best.line}" if best.places else path
            examples = ", ".join(map(repr, column.headers[:3]))
            raise DutylineError(f"{where}: no column holds the {column.name}; give it a header such as {examples}")
        if not column.several and len(places := best.places.get(column, [])) > 1:
            raise DutylineError(
                f"{best.sheet.name}, row {best.line}: two columns are called {best.titles[places[0]]!r}; rename one"
            )
    for other in headers:
        if other.fit[0] == best.fit[0] and other.places and other.sheet.name != best.sheet.name:
            raise DutylineError(f"{best.sheet.name}: {other.sheet.name} has these columns too; keep one, or hide one")
    return best


def _places(titles: Sequence[Value], ranks: Mapping[Column, Mapping[str, int]]) -> dict[Column, list[int]]:
    places = {}
    for column, rank in ranks.items():
        keys = [_key(str(title)).rstrip("0123456789" if column.several else "") for title in titles]
        if known := [key for key in keys if key in rank]:
            wanted = known if column.several else [max(known, key=rank.__getitem__)]
            places[column] = [place for place, key in enumerate(keys) if key in wanted]
    return places


def _key(title: str) -> str:
    return re.sub(r"[\W_]", "", fold(title))
