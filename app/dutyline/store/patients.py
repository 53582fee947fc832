"""The practice's patients: just enough to tell who is calling. No names."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from dutyline.store.database import Connection

MOST_WRONG_A_DAY = 8  # a caller ID can be forged, so birth dates must not be open to guessing


@dataclass(frozen=True)
class Patient:
    ref: str
    born: date
    phones: tuple[str, ...]
    clinician: str | None = None
    language: str | None = None


@dataclass(frozen=True)
class Identified:
    ref: str
    clinician: str | None
    shares_number: bool


def replace_patients(connection: Connection, patients: Sequence[Patient]) -> None:
    with connection.transaction(), connection.cursor() as cursor:
        cursor.execute("DELETE FROM patient_phones")
        cursor.execute("DELETE FROM patients")
        with cursor.copy("COPY patients FROM STDIN") as copy:
            for each in patients:
                copy.write_row((each.ref, each.born, each.clinician, each.language))
        with cursor.copy("COPY patient_phones FROM STDIN") as copy:
            for each in patients:
                for phone in set(each.phones):
                    copy.write_row((phone, each.ref))


def identify(connection: Connection, phone: str, born: date) -> Identified | None:
    """Twins who share a number cannot be told apart, so neither is found."""
    connection.execute("DELETE FROM wrong_birth_dates WHERE at < now() - interval '1 day'")
    if connection.execute("SELECT FROM wrong_birth_dates WHERE phone = %s", [phone]).rowcount >= MOST_WRONG_A_DAY:
        return None
    query = "SELECT ref, clinician, born FROM patients JOIN patient_phones USING (ref) WHERE phone = %s"
    at_number = connection.execute(query, [phone]).fetchall()
    matching = [Identified(ref, clinician, len(at_number) > 1) for ref, clinician, day in at_number if day == born]
    if at_number and not matching:
        connection.execute("INSERT INTO wrong_birth_dates (phone) VALUES (%s)", [phone])
    return matching[0] if len(matching) == 1 else None
