"""Reading the fleet's list of vessels."""

import re
from pathlib import Path

from dutyline.errors import DutylineError
from dutyline.spreadsheet import Column, read_phones, read_rows
from dutyline.store.vessels import Vessel

CODE = Column("code", ("Code", "Scheepscode", "Barge code", "Vessel code", "Afkorting"))
NAME = Column("name", ("Naam", "Name", "Scheepsnaam", "Schip", "Vessel", "Barge"))
PHONE = Column("phone", ("Telefoon", "Phone", "Mobiel", "Mobile", "GSM", "Tel", "Boordtelefoon"), several=True)


def read_vessels(path: Path, region: str) -> list[Vessel]:
    vessels: dict[str, Vessel] = {}
    owners: dict[str, str] = {}
    for row in read_rows(path, [CODE, NAME, PHONE]):
        code, name = row.text(CODE).upper(), row.text(NAME)
        if not re.fullmatch("[A-Z0-9]{1,20}", code):
            raise row.mistake(CODE, "a code is up to 20 letters and digits, as in the fleet system and the lock plan")
        earlier = vessels.get(code, Vessel(code, name))
        if not name or earlier.name.casefold() != name.casefold():
            raise row.mistake(NAME, "an earlier row gives this code another name" if name else "the name is missing")
        phones = [number for cell in row.cells(PHONE) for number in read_phones(cell, region)]
        if any(owners.setdefault(phone, code) != code for phone in phones):
            raise row.mistake(PHONE, "another vessel has this number too, so its cargo could be mistaken")
        vessels[code] = Vessel(code, earlier.name, tuple(dict.fromkeys((*earlier.phones, *phones))))
    if not vessels:
        raise DutylineError(f"{path}: there are no vessels under the header")
    return list(vessels.values())
