"""Reading a table of UN numbers: JSON as it ships, or an operator's CSV or xlsx."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dutyline.backends.adn.edition import GASES, Edition, Substance
from dutyline.backends.fleet.manifest import read_class, read_un
from dutyline.errors import DutylineError
from dutyline.spreadsheet import Column, read_rows
from dutyline.staff_file import read_staff_file
from dutyline.yaml_file import first_mistake

UN = Column("UN number", ("UN", "UN-nummer", "UN number", "UN nr", "UN no", "VN-nummer", "Stofnummer", "No ONU"))
CLASS = Column("class", ("Klasse", "Class", "Classe", "ADN-klasse", "ADN class", "ADR class"))
NAMES = Column(
    "name",
    (
        "Naam",
        "Name",
        "Benaming",
        "Benaming en beschrijving",
        "Name and description",
        "Benennung",
        "Nom",
        "nl",
        "de",
        "en",
        "fr",
    ),
    required=False,
    several=True,
)

_Row = tuple[str, str, list[str], Callable[[str], DutylineError]]


class _Listed(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    un: str
    adn_class: str = Field(alias="class")
    names: list[str] = []


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    edition: str
    source: str = ""
    substances: list[_Listed] = Field(max_length=200_000)


def read_edition(path: Path, name: str | None = None) -> Edition:
    """A number may be listed several times, as in Table A. If any of its rows says class 2, it is."""
    rows: Iterator[_Row] = _sheet_rows(path)
    if path.suffix.casefold() == ".json":
        file = _json(path)
        name = name or file.edition
        rows = (
            (each.un, each.adn_class, each.names, partial(_mistake, f"{path}, substance {place}"))
            for place, each in enumerate(file.substances, 1)
        )
    if not name or not name.strip():
        raise DutylineError("Name this edition with --edition, such as 'ADN 2027'.")
    found: dict[str, Substance] = {}
    for written_un, written_class, names, mistake in rows:
        written_un, written_class = (re.sub(r"[.,]0$", "", each) for each in (written_un, written_class))
        un, adn_class = read_un(re.sub(r"(?<=\b\d)[., ](?=\d{3}$)", "", written_un)), read_class(written_class)
        if not un or not adn_class:
            raise mistake("this is no class, such as 3 or 6.1" if un else "this is no UN number, such as 1978")
        earlier = found.get(un, Substance(un, adn_class))
        all_names = tuple(dict.fromkeys(filter(None, (*earlier.names, *map(str.strip, names)))))
        found[un] = Substance(un, GASES if adn_class == GASES else earlier.adn_class, all_names)
    if not any(each.adn_class == GASES for each in found.values()):
        raise DutylineError(f"{path}: it lists no class 2 substance, so it cannot be the whole table")
    return Edition(name.strip(), tuple(found.values()))


def _sheet_rows(path: Path) -> Iterator[_Row]:
    for row in read_rows(path, [UN, CLASS, NAMES]):
        if isinstance(row.cell(CLASS).value, date):
            raise row.mistake(CLASS, "a spreadsheet has made a date of this; format the column as text")
        names = [cell.text for cell in row.cells(NAMES)]
        yield row.text(UN), row.text(CLASS), names, partial(_mistake, f"{row.file}, row {row.line}")


def _json(path: Path) -> _File:
    try:
        return _File.model_validate(json.loads(read_staff_file(path)))
    except ValidationError as invalid:
        place, cause = first_mistake(invalid, _File.model_json_schema())
        raise _mistake(f"{path}: {'.'.join(map(str, place))}", cause) from invalid
    except (ValueError, RecursionError) as error:
        raise _mistake(str(path), f"this is not valid JSON ({error})") from error


def _mistake(place: str, cause: str) -> DutylineError:
    return DutylineError(f"{place}: {cause}")
