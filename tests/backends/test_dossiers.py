import re
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import psycopg
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutyline.backends.dossiers import Dossier, Found, find, read_consignments, read_customers
from dutyline.errors import DutylineError
from dutyline.store.dossiers import (
    Consignment,
    Customer,
    customer_of,
    language_of,
    replace_consignments,
    replace_customers,
)

DUTCH, GERMAN = Customer("C-NL", ("+31100000001",), "nl"), Customer("C-DE", ("+494210000001",), "de")
FIRST = Consignment("NL12345678", "C-NL", "DUTU1000017")
SECOND = Consignment("NL20305060", "C-NL", "DUTU1000022")
LOOSE = Consignment("NL99887766", "C-NL")
THEIRS = Consignment("DE47110815", "C-DE", "DUTU1000038")


def matched(heard, *cmrs):
    found = Dossier(Consignment(cmr, "C") for cmr in cmrs).match(heard)
    return found and found.reference


@pytest.mark.parametrize(
    "heard",
    ["NL12345678", "nl 1234-5678", "12345678", "ML12345678", "L12345678", "DNL12345678", "NL12345679", "NL1245678",
     "NL123455678", "NL12435678", "12345687"],
)  # fmt: skip
def test_a_cmr_number_that_was_nearly_said(heard):
    assert Dossier([FIRST, SECOND, LOOSE]).match(heard) == Found("NL12345678", FIRST)


@pytest.mark.parametrize("heard", ["DUTU1000017", "1000017", "DOTO1000017", "TU1000017", "DUTU100001", "DUTU1000071"])
def test_a_container_number_that_was_nearly_said(heard):
    assert Dossier([FIRST, SECOND]).match(heard) == Found("DUTU1000017", FIRST)


@pytest.mark.parametrize(
    "heard",
    ["", "NL", "1234", "NL123456", "345678", "DE12345678", "PL12345678", "MSCU1000017", "NL1000017", "NL12345699",
     "NL21345687", "NL1234567800", "DUTU1000012"],
)  # fmt: skip
def test_fragments_other_letters_two_slips_and_ties_match_nothing(heard):
    assert Dossier([FIRST, SECOND, LOOSE]).match(heard) is None


def test_only_one_nearest_candidate_is_given():
    assert matched("NL12345678", "NL12345679", "NL12345678", "ML12345678") == "NL12345678"
    assert matched("12345678", "NL12345679", "NL12345678") == "NL12345678"
    assert matched("12345678", "NL12345678", "DE12345678") is None
    assert matched("DE12345678", "BE12345678", "DE12345679") is None
    assert matched("GB47110815", "DE47110815") is None
    assert matched("12345678") is None


def test_the_start_of_one_reference_is_not_repaired_into_another():
    assert matched("123456", "AB1234956") == "AB1234956"
    assert matched("123456", "AB1234956", "NL12345678") is None


def test_a_shared_reference_gives_all_its_consignments():
    second_box, second_note = Consignment(FIRST.cmr, "C-NL", "DUTU1000022"), Consignment("NL5", "C-NL", "DUTU1000017")
    dossier = Dossier([second_note, second_box, FIRST])
    assert dossier.match("NL12345679") == Found(FIRST.cmr, FIRST, (second_box,))
    assert dossier.match("1000017").consignments == (FIRST, second_note)


def one_slip_from(digits):
    cuts = [(digits[:place], digits[place:]) for place in range(len(digits) + 1)]
    changed = {head + new + tail[skip:] for head, tail in cuts for new in ("", *"0123456789") for skip in (0, 1)}
    return changed | {head + tail[1::-1] + tail[2:] for head, tail in cuts}


@given(st.lists(st.from_regex("(NL|DE)1111[123]{4}", fullmatch=True), min_size=1, max_size=8), st.data())
def test_nothing_is_given_that_was_not_nearly_said(cmrs, data):
    digits = data.draw(st.sampled_from(cmrs))[2:]
    for _ in range(data.draw(st.integers(0, 3))):
        digits = data.draw(st.sampled_from(sorted(one_slip_from(digits))))
    letters = data.draw(st.sampled_from(["", "NL", "DE", "GB"]))
    near = {cmr for cmr in cmrs if letters in ("", cmr[:2]) and digits in one_slip_from(cmr[2:])}
    nearest = {cmr for cmr in near if cmr[2:] == digits} or near
    assert matched(letters + digits, *cmrs) == (nearest.pop() if len(nearest) == 1 else None)


@pytest.fixture
def port(database):
    with database.transaction(force_rollback=True):
        replace_customers(database, [DUTCH, GERMAN])
        replace_consignments(database, [FIRST, SECOND, LOOSE, THEIRS])
        yield database


def test_a_number_opens_only_its_own_dossier(port):
    assert find(port, DUTCH.phones[0], "NL12345679") == Found(FIRST.cmr, FIRST)
    assert find(port, DUTCH.phones[0], "99887766") == Found(LOOSE.cmr, LOOSE)
    assert find(port, GERMAN.phones[0], "1000038") == Found(THEIRS.container, THEIRS)
    for phone in (DUTCH.phones[0], "+31100000009", "' OR true --", None):
        assert find(port, phone, THEIRS.cmr) is None
    assert (customer_of(port, GERMAN.phones[0]), customer_of(port, "+31100000009")) == ("C-DE", None)
    assert [language_of(port, phone) for phone in ("+31100000001", "+494210000001", "+3199")] == ["nl", "de", None]


def test_an_import_counts_at_once_and_leaves_the_other_alone(port):
    assert find(port, DUTCH.phones[0], FIRST.cmr)
    replace_customers(port, [Customer("C-NL", ("+31100000002",)), GERMAN])
    assert find(port, DUTCH.phones[0], FIRST.cmr) is None
    assert find(port, "+31100000002", FIRST.cmr)
    replace_consignments(port, [THEIRS])
    assert find(port, "+31100000002", FIRST.cmr) is None


def test_a_failed_import_changes_nothing(port):
    with pytest.raises(DutylineError, match="same phone number"):
        replace_customers(port, [DUTCH, Customer("other", DUTCH.phones)])
    with pytest.raises(psycopg.IntegrityError):
        replace_customers(port, [GERMAN, Customer("", ())])
    with pytest.raises(psycopg.IntegrityError):
        replace_consignments(port, [SECOND, Consignment("NL1,NL2", "C-NL")])
    assert find(port, DUTCH.phones[0], FIRST.cmr) == Found(FIRST.cmr, FIRST)


def test_a_second_import_waits_for_the_first(port, stage):
    def second():
        with stage.backends.pool.connection() as connection, connection.transaction(force_rollback=True):
            connection.execute("SET LOCAL lock_timeout = 50")
            connection.execute("SELECT FROM consignments")
            with pytest.raises(psycopg.errors.LockNotAvailable):
                replace_consignments(connection, [])

    with ThreadPoolExecutor() as threads:
        threads.submit(second).result()


def test_what_was_heard_never_reaches_the_database(port, tmp_path):
    with (tmp_path / "wire").open("w") as wire:
        port.pgconn.trace(wire.fileno())
        port.pgconn.set_trace_flags(psycopg.pq.Trace.SUPPRESS_TIMESTAMPS)
        assert find(port, DUTCH.phones[0], "111222333") is None
        port.pgconn.untrace()
    sent = (tmp_path / "wire").read_text()
    assert DUTCH.phones[0] in sent
    assert "111222333" not in sent


@pytest.fixture
def file(tmp_path):
    def file(*lines):
        (tmp_path / "export.csv").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / "export.csv"

    return file


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("Klant;Klantnr.;Telefoon;Mobiel nummer;Fax;Taal", "Duits"),
        ("Kunde;Kunden-Nr.;Rufnummer;Handy;Fax;Sprache", "DEUTSCH"),
        ("Customer;Customer ID;Phone 1;Phone 2;Fax;Language", "de-DE"),
    ],
)
def test_customers_in_three_languages(file, header, language):
    path = file(header, f"x;C-DE;0421 2000001;+31 6 10000001;0421 2000009;{language}")
    assert read_customers(path, "DE") == [Customer("C-DE", ("+494212000001", "+31610000001"), "de")]


def test_rows_of_one_customer_are_merged(file):
    path = file("id;phone;language", "A;010 2000001;", "B;-;Pools", "A;010 2000002 / 010 2000001;en")
    assert read_customers(path) == [Customer("A", ("+31102000001", "+31102000002"), "en"), Customer("B", ())]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no customers"),
        ([";010 2000001;nl"], "row 2.*customer's number is missing"),
        (["1,2E+11;010 2000001;nl"], "rounded"),
        (["A;010 2000001;nl", "B;+31102000001;nl"], "row 3, column 'phone': row 2 has this number for another"),
        (["A;010 2000001;nl", "A;;de"], "row 3.*another language"),
    ],
)
def test_mistakes_in_customers(file, rows, cause):
    with pytest.raises(DutylineError, match=cause):
        read_customers(file("customer;phone;language", *rows))


@pytest.mark.parametrize(
    "header",
    ["CMR-nummer;Klantnummer;Containernr.", "Frachtbrief-Nr.;Kundennummer;Container", "CMR;Customer;Container no"],
)
def test_consignments_in_three_languages(file, header):
    rows = ["nl 1234-5678;C-NL;dutu 100001-7", "NL99887766;C-NL;n.v.t.", "NL12345678;C-NL;DUTU1000017, CSQU3054383"]
    assert read_consignments(file(header, *rows)) == [FIRST, LOOSE, Consignment(FIRST.cmr, "C-NL", "CSQU3054383")]


def test_a_workbook_without_containers_under_a_pattern_of_its_own(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["CMR", "Debiteur"])
    book.active.append([1234567, 1001.0])
    book.save(tmp_path / "dossiers.xlsx")
    assert read_consignments(tmp_path / "dossiers.xlsx", r"\d{7}") == [Consignment("1234567", "1001")]


@pytest.mark.parametrize(
    ("row", "options", "cause"),
    [
        ("", [], "no consignments"),
        (";A;", [], "CMR number is missing"),
        ("NL1234567;A;", [], "row 2, column 'cmr'.*does not fit"),
        ("NL12345678;;", [], "customer's number is missing"),
        ("NL12345678;A;DUTU1000018", [], "check digit"),
        ("NL12345678;A;DUTU100001", [], "seven digits"),
        ("NL_12345678;A;", ["NL.*"], "letters and digits"),
        ("NL1234;A;", ["NL.*"], "5 to 12 digits"),
        ("1112.22.333;A;", [r"111222\d{3}"], "row 2.*could be a BSN"),
        ("NL12345678;A;", ["("], "not a regular expression"),
    ],
)
def test_mistakes_in_consignments_quote_no_cell(file, row, options, cause):
    with pytest.raises(DutylineError, match=cause) as mistake:
        read_consignments(file("cmr;customer;container", row), *options)
    assert not re.search(r"\d{4}", str(mistake.value).partition("export.csv")[2])


@pytest.mark.parametrize("pattern", [r"\d{8}", r"\d{9}", r"\d{11}", r"(NL)?\d{8}", r"\w+", r"2027\d{5}", r"\d{6}001"])
def test_a_pattern_that_allows_an_id_number_is_refused(file, pattern):
    with pytest.raises(DutylineError, match=r"pattern allows.*BSN"):
        read_consignments(file("cmr;customer", "NL12345678;A"), pattern)
