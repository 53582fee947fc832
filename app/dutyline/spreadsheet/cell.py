"""A value that knows where it came from."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date

from dutyline.errors import DutylineError

Value = str | int | float | date

_FAILED_FORMULA = re.compile(r"#[A-Z/0]+[!?]|#N/[AB]|#{3,}")


@dataclass(frozen=True, slots=True)
class Cell:
    value: Value
    file: str
    line: int
    header: str

    @property
    def text(self) -> str:
        """Empty for an empty cell."""
        if isinstance(self.value, float) and self.value.is_integer():
            return str(int(self.value))
        if _FAILED_FORMULA.fullmatch(text := str(self.value)):
            raise self.mistake("this holds a spreadsheet's error instead of a value")
        return text.replace("\0", "")  # the padding of fixed-width exports, which PostgreSQL refuses

    def mistake(self, cause: str) -> DutylineError:
        return DutylineError(f"{self.file}, row {self.line}, column {self.header!r}: {cause}")


def fold(text: str) -> str:
    """In lower case, without accents."""
    return "".join(each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
