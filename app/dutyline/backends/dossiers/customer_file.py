"""The customers in a CRM's export. Only what identifies a caller is taken, so no name."""

import re
from datetime import date
from itertools import product
from pathlib import Path

from dutyline.errors import DutylineError
from dutyline.spreadsheet import Column, Row, fold, read_phones, read_rows
from dutyline.store.dossiers import Customer

LONGEST_ID = 64

NUMBERED = ("nummer", "nr", "number", "no", "code", "id", "")
"""How a header can end."""

_CUSTOMERS = ("klant", "Kunden", "customer", "klanten", "Kunde", "Kd", "debiteur", "debiteuren", "Debitor", "Debitoren")
_PHONES = (
    *("telefoon", "Telefon", "phone", "telephone", "tel", "Ruf", "Festnetz", "landline", "office phone", "work phone"),
    *("mobiel", "mobiele", "Mobil", "mobile", "gsm", "Handy", "Mobiltelefon", "mobile phone", "business phone"),
)
_LANGUAGES = {
    **dict.fromkeys(("nl", "nld", "ned", "nederlands", "niederlandisch", "dutch"), "nl"),
    **dict.fromkeys(("de", "d", "deu", "ger", "duits", "deutsch", "german"), "de"),
    **dict.fromkeys(("en", "eng", "gb", "uk", "engels", "englisch", "english"), "en"),
}

# A bare "Klant" comes last, because beside a "Klantnummer" it holds the name.
CUSTOMER = Column(
    "customer's number",
    tuple(f"{word} {end}".strip() for end in NUMBERED for word in (*_CUSTOMERS, "relatie", "client", "account")),
)
OWN_ID = Column(CUSTOMER.name, (*CUSTOMER.headers, "id"))
PHONE = Column(
    "phone number",
    tuple(f"{word} {end}".strip() for end, word in product(("", *NUMBERED[:4], "nummers", "numbers"), _PHONES)),
    several=True,
)
LANGUAGE = Column(
    "language",
    ("taal", "Sprache", "language", "taalcode", "voorkeurstaal", "Sprachcode", "language code", "preferred language"),
    required=False,
)


def read_customers(path: Path, region: str = "NL") -> list[Customer]:
    customers: dict[str, Customer] = {}
    owners: dict[str, tuple[str, int]] = {}
    for row in read_rows(path, [OWN_ID, PHONE, LANGUAGE]):
        customer = customer_id(row, OWN_ID)
        earlier = customers.get(customer, Customer(customer, ()))
        phones = dict.fromkeys(earlier.phones)
        for cell in row.cells(PHONE):
            for phone in read_phones(cell, region):
                owner, line = owners.setdefault(phone, (customer, row.line))
                if owner != customer:
                    raise cell.mistake(f"row {line} has this number for another customer; keep it for one of them")
                phones[phone] = None
        language = _LANGUAGES.get(re.split("[^a-z]", fold(row.text(LANGUAGE)))[0])
        if language and earlier.language not in (None, language):
            raise row.mistake(LANGUAGE, "an earlier row has the same customer with another language")
        customers[customer] = Customer(customer, tuple(phones), earlier.language or language)
    if not customers:
        raise DutylineError(f"{path}: there are no customers under the header")
    return list(customers.values())


def customer_id(row: Row, column: Column) -> str:
    cell = row.cell(column)
    if isinstance(cell.value, date) or re.fullmatch(r"[\d.,]+E\+\d+", cell.text):
        raise cell.mistake("a spreadsheet has turned this into a date or rounded it; export the column as text")
    if not 0 < len(cell.text) <= LONGEST_ID or not cell.text.isprintable():
        raise cell.mistake(f"every row needs a customer's number, of one line and at most {LONGEST_ID} characters")
    return cell.text
