"""How long it takes to fetch one customer's dossier from PostgreSQL and match a reference in it.

python scripts/dossier_speed.py [--consignments N]

Run it on an idle machine. It fails if one look-up in twenty is over the target.
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

import typer

from dutyline.backends.dossiers import find
from dutyline.backends.dossiers.consignment_file import check_digit
from dutyline.store.database import opened
from dutyline.store.dossiers import Consignment, Customer, replace_consignments, replace_customers
from dutyline.store.embedded import embedded_postgres

TARGET_MS = 20
IMPORTS, LOOK_UPS = 5, 100
CUSTOMER = Customer("C-NL", ("+31100000001",))


def main(consignments: int = 10_000) -> None:
    chance = random.Random(0)
    boxes = (f"DUTU{chance.randrange(10**6):06}" for _ in range(consignments))
    dossier = [Consignment(f"NL{chance.randrange(10**8):08}", CUSTOMER.id, box + check_digit(box)) for box in boxes]
    times = []
    with tempfile.TemporaryDirectory() as folder, embedded_postgres(Path(folder)) as url, opened(url) as connection:
        replace_customers(connection, [CUSTOMER])
        for _ in range(IMPORTS):
            replace_consignments(connection, dossier)
            for each in chance.choices(dossier, k=LOOK_UPS):
                misheard = each.cmr[:5] + each.cmr[6:]
                started = time.perf_counter()
                find(connection, CUSTOMER.phones[0], misheard)
                times.append((time.perf_counter() - started) * 1000)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"median {statistics.median(times):.1f} ms, 95% within {slow:.1f} ms")
    print(f"first after an import: at most {max(times[::LOOK_UPS]):.1f} ms")
    raise typer.Exit(slow > TARGET_MS)


if __name__ == "__main__":
    typer.run(main)
