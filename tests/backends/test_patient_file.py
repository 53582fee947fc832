from datetime import date

import openpyxl
import pytest

from dutyline.backends.agenda.patient_file import read_patients
from dutyline.errors import DutylineError
from dutyline.store.patients import Patient

HEADER = "ref;born;phone;clinician;language"
PATIENT = Patient("P-001", date(1980, 3, 31), ("+3211223344", "+32470000001"), "first", "fr")


@pytest.fixture
def read(tmp_path):
    def read(*lines, **options):
        (tmp_path / "patients.csv").write_text("\n".join(lines), encoding="utf-8")
        return read_patients(tmp_path / "patients.csv", **options)

    return read


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("Patiëntnr.;Naam;Geb. datum;Telefoon 1;GSM-nummer;Tel. huisarts;Behandelaar;Taal", "Frans"),
        ("N° dossier;Nom;Né(e) le;Tél. fixe;N° de GSM;Tél. urgence;Thérapeute;Langue", "FRANÇAIS"),
        ("Patient ID;Name;DOB;Home phone;Mobile;Fax;Clinician;Language", "fr-BE"),
    ],
)
def test_headers_in_three_languages(read, header, language):
    assert read(header, f"P-001;x;31/03/1980;011/22.33.44;0470 00 00 01;011 99 99 99;first;{language}") == [PATIENT]


def test_a_workbook_with_real_dates_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["ref", "born", "telefoon", "gsm", "clinician", "language"])
    book.active.append(["P-001", date(1980, 3, 31), 11223344, 3.2470000001e10, "first", "F"])
    book.save(tmp_path / "patients.xlsx")
    assert read_patients(tmp_path / "patients.xlsx") == [PATIENT]


def test_no_phone_and_another_language_are_allowed(read):
    assert read(HEADER, "7;1980-03-31;;;Turks") == [Patient("7", date(1980, 3, 31), (), None, None)]


def test_the_region_and_the_order_can_be_given(read):
    (patient,) = read(HEADER, "7;03/04/1980;06-12345678", region="nl", day_first=False)
    assert (patient.born, patient.phones) == (date(1980, 3, 4), ("+31612345678",))


def test_rows_of_one_patient_are_merged(read):
    assert read(HEADER, "P-001;1980-03-31;011223344;first;", "P-001;31.3.80;0470000001, 011223344;;fr") == [PATIENT]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no patients"),
        ([";1980-03-31"], "row 2, column 'ref': the reference is missing"),
        (["P[1];1980-03-31"], "without"),
        (["1,23457E+11;1980-03-31"], "rounded"),
        (["1;2999-03-31"], "column 'born': this date is after"),
        (["1;1980-03-31", "1;1980-03-30"], "row 3, column 'born': row 2 has the same reference"),
        (["1;1980-03-31;;first", "1;1980-03-31;;second"], "another clinician"),
    ],
)
def test_mistakes(read, rows, cause):
    with pytest.raises(DutylineError, match=cause):
        read(HEADER, *rows)


@pytest.mark.parametrize("header", ["Rijksregisternummer;born;phone", "ref;born;contact"])
def test_a_file_that_could_identify_nobody_is_refused(read, header):
    with pytest.raises(DutylineError, match="no column holds"):
        read(header, "1;1980-03-31;0470000001")


@pytest.mark.parametrize(("century", "start"), [("", "80.03.31-001"), ("", "804331001"), ("2", "50331001")])
def test_national_register_numbers_are_no_reference(read, century, start):
    check = 97 - int(century + start.replace(".", "").replace("-", "").zfill(9)) % 97
    with pytest.raises(DutylineError, match=r"row 3.*national register") as error:
        read(HEADER, "P-001;1980-03-31", f"{start}{check:02};1980-03-31")
    assert start not in str(error.value)


def test_long_serial_numbers_are_a_reference(read):
    assert len(read(HEADER, *(f"{20010100000 + serial};1980-03-31" for serial in range(200)))) == 200
