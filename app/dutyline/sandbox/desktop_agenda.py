"""A stand-in for a desktop record system's agenda, worked by keyboard: python -m dutyline.sandbox.desktop_agenda FILE

FILE is its SQLite database, which stands for what staff do at other desks. A row in `messages` opens a modal dialog.
Like many such programs, it lets entries overlap.
"""

import sqlite3
import sys
import tkinter as tk
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

RECIPE = Path(__file__).with_name("desktop-agenda.yaml")
READY = "The agenda is open."

_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS entries (
    number INTEGER PRIMARY KEY AUTOINCREMENT, clinician TEXT NOT NULL,
    starts TEXT NOT NULL, ends TEXT NOT NULL,  -- wall-clock time, as 2027-01-13 14:30
    patient TEXT NOT NULL DEFAULT '', reference TEXT NOT NULL DEFAULT '', note TEXT NOT NULL DEFAULT '',
    series TEXT NOT NULL DEFAULT '');
CREATE INDEX IF NOT EXISTS by_clinician ON entries (clinician, starts);
CREATE TABLE IF NOT EXISTS messages (text TEXT NOT NULL);
"""
_AS_OPENED = "(number, clinician, starts, ends, patient, reference, note, series) = (?, ?, ?, ?, ?, ?, ?, ?)"
_WHEN = ("Date", "Start", "End date", "End")
_MOST_FIELDS = 8

Keys = dict[str, Callable[[], object]]


class DesktopAgenda:
    def __init__(self, file: Path) -> None:
        self._database = sqlite3.connect(file, isolation_level=None)
        self._database.executescript(_SCHEMA)
        self._dialog: tk.Toplevel | None = None
        self.root = tk.Tk()
        self.root.geometry("720x480")
        self._labels = [tk.Label(width=10, anchor="w") for _ in range(_MOST_FIELDS)]
        self._fields = [tk.Entry(width=60, exportselection=False) for _ in range(_MOST_FIELDS)]
        for row, (label, field) in enumerate(zip(self._labels, self._fields, strict=True)):
            label.grid(row=row, column=0)
            field.grid(row=row, column=1)
        self._text = tk.Label(anchor="nw", justify="left", width=80, height=14)
        self._text.grid(columnspan=2)
        self.root.bind("<Key>", self._pressed)
        self._home()
        self._watch_messages()

    def _show(self, title: str, keys: Keys, fields: Sequence[str] = (), text: str = "") -> None:
        self._keys = {"Escape": self._home} | keys
        self._used = self._fields[: len(fields)]
        for index, (label, field) in enumerate(zip(self._labels, self._fields, strict=True)):
            field.configure(state="normal")
            field.delete(0, "end")
            field.configure(state="normal" if field in self._used else "disabled")
            label.configure(text=fields[index] if field in self._used else "")
        self._text.configure(text=f"Keys: {', '.join(self._keys)}\n\n{text}")
        (self._used[0] if fields else self.root).focus_set()
        self.root.title(f"Agenda - {title}")

    def _pressed(self, event: "tk.Event[tk.Misc]") -> None:
        control = "Ctrl+" if int(event.state) & 4 else ""
        try:
            self._keys.get(control + event.keysym, lambda: None)()
        except ValueError:
            self._show("Not a valid date or time", {})

    def _typed(self) -> list[str]:
        return [field.get() for field in self._used]

    def _home(self) -> None:
        keys: Keys = {
            "F2": lambda: self._show("New", {"Return": self._add}, ["Clinician", *_WHEN, "Patient", "Ref.", "Note"]),
            "F3": lambda: self._show("Search", {"Return": self._search}, ["Clinician", "First day", "Last day"]),
            "F4": lambda: self._show("Open", {"Return": self._open}, ["Number"]),
        }
        self._show("Home", keys, text="F2 makes a new entry, F3 searches, and F4 opens an entry by its number.")

    def _search(self) -> None:
        clinician, first, last = self._typed()
        rows = self._database.execute(
            "SELECT * FROM entries WHERE clinician = ? AND ends > ? AND starts <= ? ORDER BY starts",
            (clinician, _stored(first, "00:00"), _stored(last, "23:59")),
        ).fetchall()
        lines = [f"{clinician}, {first} to {last}", *("\t".join(_shown(row)) for row in rows), f"Total: {len(rows)}"]

        def copy() -> None:
            self.root.clipboard_clear()
            self.root.clipboard_append("\n".join(lines))

        self._show("List", {"Ctrl+c": copy}, text="\n".join(lines[:12]))

    def _add(self) -> None:
        clinician, *when, patient, reference, note = typed = self._typed()
        insert = "INSERT INTO entries (clinician, starts, ends, patient, reference, note) VALUES (?, ?, ?, ?, ?, ?)"
        self._confirm(f"Save? {' | '.join(typed)}", insert, [clinician, *_span(when), patient, reference, note])

    def _open(self) -> None:
        row = self._database.execute("SELECT * FROM entries WHERE number = ?", self._typed()).fetchone()
        if not row:
            self._show("No such entry", {})
            return

        def move() -> None:
            update = f"UPDATE entries SET starts = ?, ends = ? WHERE {_AS_OPENED}"
            self._confirm(f"Move? {' | '.join(self._typed())}", update, [*_span(self._typed()), *row])

        keys: Keys = {
            "Return": move,
            "F8": lambda: self._confirm("Remove?", f"DELETE FROM entries WHERE {_AS_OPENED}", row),
        }
        self._show(f"Entry of {row[1]}: {' | '.join(_shown(row))}", keys, _WHEN, "Type a new time, or F8 to remove.")

    def _confirm(self, question: str, statement: str, values: Sequence[object]) -> None:
        def save() -> None:
            if self._database.execute(statement, values).rowcount:
                self._home()
            else:
                self._show("Changed at another desk", {})

        self._show(question, {"F9": save}, text="F9 confirms.")

    def _watch_messages(self) -> None:
        message = self._database.execute("SELECT text FROM messages").fetchone()
        if message and not self._dialog:
            self._dialog = dialog = tk.Toplevel()
            dialog.title("Message")
            dialog.transient(self.root)
            tk.Label(dialog, text=f"{message[0]}\n\nPress any key.").pack(padx=20, pady=20)
            dialog.bind("<Key>", lambda _: self._database.execute("DELETE FROM messages"))
            dialog.wait_visibility()
            dialog.grab_set()
            dialog.focus_force()
        elif self._dialog and not message:
            (self.root.focus_lastfor() or self.root).focus_force()
            self._dialog.destroy()
            self._dialog = None
        self.root.after(50, self._watch_messages)


def _stored(day: str, time: str) -> str:
    return datetime.strptime(f"{day} {time}", "%d/%m/%Y %H:%M").isoformat(" ", "minutes")  # noqa: DTZ007


def _span(when: Sequence[str]) -> tuple[str, str]:
    return _stored(*when[:2]), _stored(*when[2:])


def _shown(row: Sequence[str]) -> list[str]:
    number, _, starts, ends, *rest = row
    when = [part for each in (starts, ends) for part in (f"{each[8:10]}/{each[5:7]}/{each[:4]}", each[11:])]
    return [str(number), *when, *rest]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    agenda = DesktopAgenda(Path(sys.argv[1]))
    agenda.root.wait_visibility()
    print(READY, flush=True)
    agenda.root.mainloop()
