"""A cell that holds another system's key, or the name of a language."""

import re
from collections.abc import Container
from datetime import date

from dutyline.spreadsheet.cell import Cell, fold

LONGEST_KEY = 64

_NAMES = {
    "nl": "nl n nld ned nederlands vlaams neerlandais flamand niederlandisch dutch flemish",
    "fr": "fr f fra frans francais french",
    "de": "de d deu ger duits deutsch german",
    "en": "en eng gb uk engels englisch english",
}
_LANGUAGES = {name: language for language, names in _NAMES.items() for name in names.split()}


def read_key(cell: Cell, name: str) -> str:
    """As it is written, since it has to match elsewhere."""
    key = cell.text
    if not key:
        raise cell.mistake(f"the {name} is missing")
    if isinstance(cell.value, date) or re.fullmatch(r"[\d.,]+E\+\d+", key):
        raise cell.mistake("a spreadsheet has made a date of this or rounded it; export the column as text")
    if len(key) > LONGEST_KEY or not key.isprintable():
        raise cell.mistake(f"a {name} is one line of at most {LONGEST_KEY} characters")
    return key


def read_language(cell: Cell, spoken: Container[str]) -> str | None:
    """None for any that is not `spoken`. "n.v.t." is no N for Nederlands."""
    language = _LANGUAGES.get(re.split(r"[-_ (,]|\.$", fold(cell.text))[0])
    return language if language and language in spoken else None
