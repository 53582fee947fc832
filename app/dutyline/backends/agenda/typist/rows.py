"""Between entries and the agenda's text, in which times are wall-clock times with no zone."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from dutyline.backends.agenda.driver import AgendaDownError, Entry
from dutyline.backends.agenda.typist.recipe import TIMES, Recipe, Values, match
from dutyline.errors import DutylineError


class Rows:
    def __init__(self, recipe: Recipe, timezone: ZoneInfo) -> None:
        self._recipe = recipe
        self._timezone = timezone

    def entries(self, copied: str, query: Values) -> list[Entry]:
        answer = match(self._recipe.answer, query, copied.replace("\r\n", "\n"))
        if not answer:
            raise AgendaDownError("What the agenda copied is not a whole answer to the search that was typed")
        rows = [row for row in (answer["rows"] or "").split("\n") if row]
        if answer.groupdict().get("count") not in (None, str(len(rows))):
            raise AgendaDownError("The agenda counted other rows than it copied")
        entries = []
        for position, row in enumerate(rows, 1):
            try:
                entries.append(self._entry(query["clinician"], row))
            except (ValueError, OverflowError):
                # The cause would quote the row.
                raise AgendaDownError(f"Row {position} of the agenda's answer is not understood") from None
        return entries

    def columns(self, row: str) -> dict[str, str]:
        found = re.fullmatch(self._recipe.row, row)
        if not found:
            raise DutylineError("This entry was not read with the typist's present recipe")
        return {"end_date": found["date"]} | found.groupdict("")

    def day(self, moment: datetime) -> str:
        return moment.astimezone(self._timezone).strftime(self._recipe.date_format)

    def times(self, start: datetime, end: datetime) -> dict[str, str]:
        if end.astimezone(UTC) <= start.astimezone(UTC):
            raise DutylineError("An entry must end after it starts")
        return dict(zip(TIMES, (*self._written(start), *self._written(end)), strict=True))

    def _written(self, moment: datetime) -> tuple[str, str]:
        day, time = self.day(moment), moment.astimezone(self._timezone).strftime(self._recipe.time_format)
        if self._meanings(day, time) != {moment.astimezone(UTC)}:
            raise DutylineError("The agenda cannot hold this time: it has seconds, or falls in a change of the clocks")
        return day, time

    def _meanings(self, day: str, time: str) -> set[datetime]:
        """Two, in the hour that a change of the clocks repeats or skips."""
        layout = f"{self._recipe.date_format} {self._recipe.time_format}"
        wall = datetime.strptime(f"{day} {time}", layout).replace(tzinfo=self._timezone)
        return {wall.replace(fold=fold).astimezone(UTC) for fold in (0, 1)}

    def _entry(self, clinician: str, row: str) -> Entry:
        if not re.fullmatch(self._recipe.row, row):
            raise ValueError
        columns = self.columns(row)
        start = min(self._meanings(columns["date"], columns["start"]))
        end = max(self._meanings(columns["end_date"] or columns["date"], columns["end"]))
        if end <= start or not columns["number"]:
            raise ValueError
        series = columns.get("series")
        name = f"series-{series}" if series else columns["reference"] or columns["number"]
        return Entry(name, clinician, start, end, columns["patient"] or None, bool(series), handle=row, source=row)
