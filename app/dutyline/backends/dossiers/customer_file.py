"""The customers in a CRM's export. Only what identifies a caller is taken, so no name."""

from itertools import product
from pathlib import Path

from dutyline.errors import DutylineError
from dutyline.spreadsheet import Column, read_key, read_language, read_phones, read_rows
from dutyline.store.dossiers import Customer

NUMBERED = ("nummer", "nr", "number", "no", "code", "id", "")
"""How a header can end."""

_CUSTOMERS = ("klant", "Kunden", "customer", "klanten", "Kunde", "Kd", "debiteur", "debiteuren", "Debitor", "Debitoren")
_PHONES = (
    *("telefoon", "Telefon", "phone", "telephone", "tel", "Ruf", "Festnetz", "landline", "office phone", "work phone"),
    *("mobiel", "mobiele", "Mobil", "mobile", "gsm", "Handy", "Mobiltelefon", "mobile phone", "business phone"),
)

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
        customer = read_key(row.cell(OWN_ID), OWN_ID.name)
        earlier = customers.get(customer, Customer(customer, ()))
        phones = dict.fromkeys(earlier.phones)
        for cell in row.cells(PHONE):
            for phone in read_phones(cell, region):
                owner, line = owners.setdefault(phone, (customer, row.line))
                if owner != customer:
                    raise cell.mistake(f"row {line} has this number for another customer; keep it for one of them")
                phones[phone] = None
        language = read_language(row.cell(LANGUAGE), ("nl", "de", "en"))
        if language and earlier.language not in (None, language):
            raise row.mistake(LANGUAGE, "an earlier row has the same customer with another language")
        customers[customer] = Customer(customer, tuple(phones), earlier.language or language)
    if not customers:
        raise DutylineError(f"{path}: there are no customers under the header")
    return list(customers.values())
