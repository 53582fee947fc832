"""The consignments in a forwarder's export: which CMR numbers and containers are whose."""

import re
from pathlib import Path

from dutyline.backends.dossiers.customer_file import CUSTOMER, NUMBERED
from dutyline.errors import DutylineError
from dutyline.language.spoken.references import FEWEST_DIGITS, MOST_DIGITS
from dutyline.spreadsheet import Cell, Column, read_key, read_rows
from dutyline.store.dossiers import Consignment

CMR_PATTERN = "[A-Z]{2}[0-9]{8}"
LONGEST_CMR = 20

_ID_LENGTHS = (8, 9, 11)  # a BSN without and with its first zero, and a Belgian national number
_LAYOUT = re.compile(r"[\s./\u2010-\u2015-]")
_NO_CONTAINER = ("", "NVT", "NA", "GEEN", "KEIN", "KEINER", "NONE")
# ISO 6346 counts on from A = 10 and skips the multiples of 11.
_VALUES = "0123456789A-BCDEFGHIJK-LMNOPQRSTU-VWXYZ"

CMR = Column(
    "CMR number",
    tuple(
        f"{word} {end}".strip()
        for end in NUMBERED
        for word in ("CMR", "vrachtbrief", "Frachtbrief", "consignment note", "CMR Frachtbrief", "waybill")
    ),
)
CONTAINER = Column(
    "container number",
    tuple(f"{word} {end}".strip() for end in NUMBERED for word in ("container", "containers", "cntr", "equipment")),
    required=False,
)


def read_consignments(path: Path, cmr_pattern: str = CMR_PATTERN) -> list[Consignment]:
    pattern = _compiled(cmr_pattern)
    consignments: dict[Consignment, None] = {}
    for row in read_rows(path, [CMR, CUSTOMER, CONTAINER]):
        cmr, customer = _cmr(row.cell(CMR), pattern), read_key(row.cell(CUSTOMER), CUSTOMER.name)
        for container in _containers(row.cell(CONTAINER)) or [""]:
            consignments[Consignment(cmr, customer, container or None)] = None
    if not consignments:
        raise DutylineError(f"{path}: there are no consignments under the header")
    return list(consignments)


def check_digit(container: str) -> str:
    """Of the four letters and first six digits."""
    return str(sum(_VALUES.index(each) << place for place, each in enumerate(container[:10])) % 11 % 10)


def _compiled(cmr_pattern: str) -> re.Pattern[str]:
    try:
        pattern = re.compile(cmr_pattern, re.IGNORECASE)
    except (re.error, OverflowError) as error:
        raise DutylineError(f"The CMR pattern is not a regular expression: {error}") from None
    # These begin and end in every four digits. A narrower pattern gets by, and then its values are refused.
    if any(pattern.fullmatch((f"{start:04}" * 3)[:length]) for length in _ID_LENGTHS for start in range(10_000)):
        raise DutylineError(
            "The CMR pattern allows a bare number of 8, 9 or 11 digits, which could be a BSN or a national number; "
            "require a letter"
        )
    return pattern


def _cmr(cell: Cell, pattern: re.Pattern[str]) -> str:
    cmr = _LAYOUT.sub("", cell.text).upper()
    if not cmr:
        raise cell.mistake("the CMR number is missing")
    if cmr.isdecimal() and len(cmr) in _ID_LENGTHS:
        raise cell.mistake("a bare number of this length could be a BSN or a national number; give it its letters")
    if len(cmr) > LONGEST_CMR or not re.fullmatch("[A-Z0-9]+", cmr):
        raise cell.mistake(f"this must be one CMR number, of at most {LONGEST_CMR} letters and digits from A-Z and 0-9")
    if not pattern.fullmatch(cmr):
        raise cell.mistake(
            f"without spaces, dots, slashes and dashes, this does not fit {pattern.pattern}; "
            "correct it, or give --cmr-pattern"
        )
    if not FEWEST_DIGITS <= sum(map(str.isdigit, cmr)) <= MOST_DIGITS:
        raise cell.mistake(f"a CMR number needs {FEWEST_DIGITS} to {MOST_DIGITS} digits to be understood on a call")
    return cmr


def _containers(cell: Cell) -> list[str]:
    text = re.sub("[,;+&|]", "", _LAYOUT.sub("", cell.text)).upper()
    if text in _NO_CONTAINER:
        return []
    containers = re.findall("[A-Z]{3}[UJZ][0-9]{7}", text)
    if "".join(containers) != text:
        raise cell.mistake("a container number is four letters that end in U, J or Z, and seven digits")
    if any(check_digit(each) != each[-1] for each in containers):
        raise cell.mistake("the container number's check digit is wrong, so it holds a typing mistake")
    return containers
