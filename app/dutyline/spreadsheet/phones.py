"""The phone numbers in a cell, in E.164."""

import re
from datetime import date

import phonenumbers

from dutyline.errors import DutylineError
from dutyline.spreadsheet.cell import Cell

LONGEST_CELL = 200

_SCIENTIFIC = re.compile(r"(\d)[.,]?(\d*)E\+?(\d\d?)", re.IGNORECASE)
_BETWEEN_NUMBERS = re.compile(r"[^\d +()./-]+")  # words too, as in "gsm: … of …"
_NEXT_NUMBER = re.compile(r"(?<=[ /-])(?=\(?[0+])")
_ROUNDED = "a spreadsheet has rounded this number and digits are lost; export again with the column as text"


def read_phones(cell: Cell, region: str) -> tuple[str, ...]:
    """A cell with no digit but 0, such as "-" or "geen", holds none."""
    if region.upper() not in phonenumbers.SUPPORTED_REGIONS:
        raise DutylineError(f"{region!r} is not a region; use a country's two letters, such as BE")
    numbers: list[str] = []
    for piece in _BETWEEN_NUMBERS.split(_spelt_out(cell)):
        if re.search("[^\\D0]", piece):
            if not (found := _numbers(piece, region.upper())):
                raise cell.mistake(
                    f"this is not a phone number in {region}; start a foreign one with + and its country"
                )
            numbers += found
    return tuple(dict.fromkeys(numbers))


def _spelt_out(cell: Cell) -> str:
    text = cell.text
    if isinstance(cell.value, date) or len(text) > LONGEST_CELL:
        raise cell.mistake("this is not a phone number")
    if scientific := _SCIENTIFIC.fullmatch(text):
        if len(scientific[2]) < int(scientific[3]):
            raise cell.mistake(_ROUNDED)
        return scientific[1] + scientific[2]
    # Excel saves a long number to CSV with six digits, and fills it up with zeros on opening that.
    if not isinstance(cell.value, str) and re.fullmatch(r"\d{6}0{5,}", text):
        raise cell.mistake(_ROUNDED)
    text = re.sub(r"[\u2010-\u2015]", "-", text)
    return re.sub(r"^(\d{8,})[.,]0+$", r"\1", text)


def _numbers(text: str, region: str) -> list[str]:
    """A space or a slash can be inside a number or between two, so parts are joined until they make one."""
    if whole := _number(text, region):
        return [whole]
    numbers, pending = [], ""
    for part in _NEXT_NUMBER.split(text):
        pending += part
        if number := _number(pending, region):
            numbers.append(number)
            pending = ""
    return [] if pending else numbers


def _number(text: str, region: str) -> str | None:
    digits = re.sub(r"[^\d+]", "", text)
    if "+" in digits[1:]:
        return None
    lost_its_plus = re.fullmatch(r"[1-9]\d{10,}", text.strip())
    for spelling in (digits, f"+{digits}") if lost_its_plus else (digits,):
        try:
            number = phonenumbers.parse(spelling, region)
        except phonenumbers.NumberParseException:
            continue
        if phonenumbers.is_valid_number(number):
            return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return None
