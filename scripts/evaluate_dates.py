"""Scores the date grammar on a JSON-lines file with `lang`, `text`, `at` and `date` in each row.

python scripts/evaluate_dates.py FILE
"""

import json
from collections import Counter
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import typer

from dutyline.language.spoken.when import moments


def main(file: Path) -> None:
    tally: Counter[str] = Counter()
    for row in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        now = datetime.fromisoformat(row["at"]).replace(tzinfo=ZoneInfo("Europe/Brussels"))
        found = moments(row["text"], row["lang"], now).wanted.date
        verdict = "nothing" if found is None else "right" if str(found) == row["date"] else "wrong"
        tally[verdict] += 1
        if verdict != "right":
            print(f"{row['text']!r} at {row['at']}: {found}, not {row['date']}")
    print(
        ", ".join(f"{name} {tally[name]} ({tally[name] / tally.total():.1%})" for name in ("right", "wrong", "nothing"))
    )


if __name__ == "__main__":
    typer.run(main)
