"""The patients in a practice's export. Only what identifies a caller is taken, so no name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from dutyline.errors import DutylineError
from dutyline.spreadsheet import Column, Row, read_dates, read_key, read_language, read_phones, read_rows
from dutyline.store.patients import Patient


def _each(headers: str) -> tuple[str, ...]:
    return tuple(headers.split(", "))


_PHONES = _each(
    "telefoon, téléphone, phone, telephone, tel, gsm, mobiel, mobile, portable, cell, cell phone, mobile phone, "
    "mobiele telefoon, vaste telefoon, vaste lijn, landline, home phone, work phone, phone numbers, telefoonnummers"
)
_BEFORE_PHONE = ("", *_each("n°, n° de, no de, numéro, numéro de, nr, patient"))
_AFTER_PHONE = (
    "",
    *_each("nummer, nr, number, no, patiënt, privé, thuis, werk, vast, fixe, domicile, travail, bureau, home, work"),
    *_each("gsm, mobiel, mobile, portable"),
)

REF = Column(
    "patient's reference",
    _each(
        "patiëntnummer, numéro de patient, patient number, patiëntennummer, patiëntnr, patiëntennr, patiëntcode, "
        "patient id, patient no, patient ref, patient reference, numéro patient, n° patient, n° de patient, "
        "no patient, id patient, code patient, réf patient, référence patient, cliëntnummer, cliëntnr, client id, "
        "dossiernummer, dossiernr, numéro de dossier, numéro dossier, n° dossier, n° de dossier, no dossier, "
        "file number, record number, chart number, mrn, referentie, reference, ref, id"
    ),
)
BORN = Column(
    "birth date",
    _each(
        "geboortedatum, date de naissance, date of birth, geb datum, geb dat, geboren, geboren op, date naissance, "
        "date naiss, naissance, né le, née le, né(e) le, ddn, birth date, dob, born"
    ),
)
PHONE = Column(
    "phone number",
    tuple(f"{before} {word} {after}".strip() for before in _BEFORE_PHONE for after in _AFTER_PHONE for word in _PHONES),
    several=True,
)
CLINICIAN = Column(
    "clinician",
    _each(
        "clinician, behandelaar, zorgverlener, therapeut, psycholoog, behandelend arts, praticien, thérapeute, "
        "psychologue, prestataire, practitioner, therapist, psychologist, provider, arts, médecin, doctor"
    ),
    required=False,
)
LANGUAGE = Column(
    "language",
    _each("taal, langue, language, taalcode, voorkeurstaal, code langue, preferred language"),
    required=False,
)


def read_patients(path: Path, region: str = "BE", day_first: bool | None = None) -> list[Patient]:
    rows = list(read_rows(path, [REF, BORN, PHONE, CLINICIAN, LANGUAGE]))
    if not rows:
        raise DutylineError(f"{path}: there are no patients under the header")
    _refuse_national_numbers(rows)
    births = read_dates([row.cell(BORN) for row in rows], day_first, latest=datetime.now().astimezone().date())
    patients: dict[str, Patient] = {}
    first_lines: dict[str, int] = {}
    for row, born in zip(rows, births, strict=True):
        phones = dict.fromkeys(number for cell in row.cells(PHONE) for number in read_phones(cell, region))
        language = read_language(row.cell(LANGUAGE), ("nl", "fr"))
        patient = Patient(_ref(row), born, tuple(phones), row.text(CLINICIAN) or None, language)
        if earlier := patients.get(patient.ref):
            patient = _merged(earlier, first_lines[patient.ref], patient, row)
        patients[patient.ref] = patient
        first_lines.setdefault(patient.ref, row.line)
    return list(patients.values())


def _ref(row: Row) -> str:
    ref = read_key(row.cell(REF), "reference")
    if "[" in ref or "]" in ref:  # it goes between those in an appointment's title
        raise row.mistake(REF, "a reference cannot hold [ or ]")
    return ref


def _merged(earlier: Patient, earlier_line: int, later: Patient, row: Row) -> Patient:
    for column, old, new in (
        (BORN, earlier.born, later.born),
        (CLINICIAN, earlier.clinician, later.clinician),
        (LANGUAGE, earlier.language, later.language),
    ):
        if old and new and old != new:
            raise row.mistake(column, f"row {earlier_line} has the same reference with another {column.name}")
    return replace(
        earlier,
        phones=tuple(dict.fromkeys((*earlier.phones, *later.phones))),
        clinician=earlier.clinician or later.clinician,
        language=earlier.language or later.language,
    )


def _refuse_national_numbers(rows: Sequence[Row]) -> None:
    """Now and then an ordinary long reference passes the check, so at least half of the long ones must."""
    digits = ((row, re.sub(r"[ ./-]", "", row.text(REF))) for row in rows)
    long = [(row, number) for row, number in digits if re.fullmatch(r"[0-9]{8,11}", number)]
    national = [row for row, number in long if _is_national_number(number.zfill(11))]  # a number cell drops zeros
    if national and 2 * len(national) >= len(long):
        raise national[0].mistake(
            REF, "these are national register numbers, which may not be stored; use the practice's own patient numbers"
        )


def _is_national_number(digits: str) -> bool:
    month, day, check = int(digits[2:4]) % 20, int(digits[4:6]), int(digits[9:])  # BIS numbers add 20 or 40
    return month <= 12 and day <= 31 and any(97 - int(century + digits[:9]) % 97 == check for century in ("", "2"))
