"""How long each command takes on a small and on a large input, from its start to its end.

python scripts/command_speed.py [--only WORD]... [--repeats N]

CPU time counts the command and its children, and not the database that an import or the audit talks to. The inputs are
invented, or made from the lines' training text. Run `dutyline demo` first, so that no model is fetched or trained.
"""

import csv
import datetime as dt
import random
import resource
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import openpyxl
import soundfile
import typer

from dutyline.agent.line_folder import installed_line
from dutyline.backends.dossiers.consignment_file import check_digit
from dutyline.call.call import Summary
from dutyline.call.commands import Say
from dutyline.call.events import CallerSpeaking, Heard, Spoken
from dutyline.language.training_text import read_written
from dutyline.privacy.gate import Entry, Gate
from dutyline.processes import serving
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.world import LINES
from dutyline.store import journal
from dutyline.store.database import opened
from dutyline.store.embedded import embedded_postgres

DUTYLINE = (sys.executable, "-P", "-m", "dutyline")
START_SECONDS = 120
TURNS_A_CALL = 5

Words = list[str | Path]


@dataclass(frozen=True)
class Trial:
    name: str
    prepare: Callable[[], Words]
    """Makes the input, and gives the command's arguments."""
    stdin: str = ""


def main(
    only: Annotated[list[str] | None, typer.Option(help="Only the rows that hold this word.")] = None,
    repeats: Annotated[int, typer.Option(min=1, help="The fastest of so many runs is shown.")] = 1,
) -> None:
    print(f"{'wall s':>7} {'CPU s':>7}")
    with tempfile.TemporaryDirectory() as name, embedded_postgres(Path(name, "postgres")) as url:
        folder = Path(name)
        config = folder / "dutyline.toml"
        config.write_text(f'database = "{url}"')
        for trial in (*without_a_site(folder), *audits(config, url), *imports(config)):
            if not only or any(word in trial.name for word in only):
                words = trial.prepare()
                wall, cpu = min(timed(words, trial.stdin, folder) for _ in range(repeats))
                print(f"{wall:7.2f} {cpu:7.2f}  {trial.name}", flush=True)


def timed(words: Words, stdin: str, folder: Path) -> tuple[float, float]:
    """A sandbox's wall time ends when it takes calls, and its CPU time includes stopping."""
    cpu, began, command = children_cpu(), time.perf_counter(), [*DUTYLINE, *words]
    if words[0] == "sandbox":
        state = Path(tempfile.mkdtemp(dir=folder))
        with serving("The sandbox", [*command, "--state", state], state / "out", stop=signal.SIGTERM) as sandbox:
            sandbox.wait_until((state / "sandbox.json").exists, START_SECONDS)
            wall = time.perf_counter() - began
    else:
        ran = subprocess.run(command, input=stdin, capture_output=True, text=True)
        wall = time.perf_counter() - began
        if ran.returncode:
            sys.exit(f"dutyline {words[0]} failed:\n{ran.stdout[-1000:]}{ran.stderr[-1000:]}")
    return wall, children_cpu() - cpu


def children_cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def without_a_site(folder: Path) -> Iterator[Trial]:
    def transcribe(count: int) -> Words:
        files = [folder / f"{number}.wav" for number in range(count)]
        for file, text in zip(files, sentences("nl"), strict=False):
            sound = synthetic_caller(text, "nl")
            soundfile.write(file, sound.samples, sound.rate)
        return ["transcribe", "--language", "nl", *files]

    def one_call() -> Words:
        file = folder / "call.yaml"
        file.write_text("- {name: One, line: clinic, says: Mag ik iemand spreken, expect: {route: reception}}")
        return ["test", file]

    yield Trial("--help", lambda: ["--help"])
    yield Trial("sandbox, until it takes calls on three lines", lambda: ["sandbox"])
    for count in (1, 500):
        text = "\n".join(sentences("nl")[:count])
        yield Trial(f"understand, {count} lines", lambda: ["understand", "--line", "clinic", "--language", "nl"], text)
    for count in (1, 40):
        yield Trial(f"transcribe, {count} sentences", partial(transcribe, count))
    yield Trial("test, 1 call", one_call)
    yield Trial("test, every example call", lambda: ["test", *(installed_line(name)[0] / "examples" for name in LINES)])


def audits(config: Path, url: str) -> Iterator[Trial]:
    def audit(calls: int) -> Words:
        chance, now, said, log = random.Random(0), dt.datetime.now(dt.UTC), sentences("*"), config.with_name("a.log")
        with opened(url) as connection, log.open("w") as lines:
            connection.execute("TRUNCATE calls, journal CASCADE")
            for number in range(calls):
                call, summary, gate = uuid4(), Summary("clinic", mobile("+3247", number)), Gate()
                steps = []
                for turn in chance.sample(said, TURNS_A_CALL):
                    question = Say("when", "Wanneer past het u het best?", "nl")
                    steps += [gate.step(0, each, []) for each in (CallerSpeaking(), Heard(turn[:40], "window"))]
                    steps += [gate.step(0, Heard(turn, "turn"), [question]), gate.step(0, Spoken("when"), [])]
                journal.save(connection, [Entry(call, now, summary, step) for step in steps])
                for step in steps:
                    took = chance.randrange(1000)
                    print(f"{now:%F %T},{took:03} INFO Call {call}: step {step.number} took {took} ms", file=lines)
        return ["audit", "--config", config, log]

    for calls in (1, 1000):
        yield Trial(f"audit, {calls} calls of 20 steps and 20 log lines", partial(audit, calls))


def imports(config: Path) -> Iterator[Trial]:
    def patient(n: int) -> Sequence[object]:
        born = dt.date(1940, 1, 1) + dt.timedelta(n % 30_000)
        return [f"P-{n}", f"{born:%d/%m/%Y}" if n else "31/12/1980", mobile("047", n), mobile("+32 48", n), "nl"]

    def consignment(n: int) -> Sequence[object]:
        return [f"NL{n:08}", f"C-{n % 500}", f"DUTU{n:06}" + check_digit(f"DUTU{n:06}")]

    def write(kind: str, suffix: str, header: str, row: Callable[[int], Sequence[object]], count: int) -> Words:
        file, rows = config.with_name(f"{kind}.{suffix}"), [header.split(), *(row(n) for n in range(count))]
        if suffix == "csv":
            with file.open("w", newline="") as text:
                csv.writer(text, delimiter=";").writerows(rows)
        else:
            workbook = openpyxl.Workbook(write_only=True)
            sheet = workbook.create_sheet()
            for each in rows:
                sheet.append(each)
            workbook.save(file)
        return ["import", kind, file, "--config", config, *(["--edition", str(count)] if kind == "adn" else [])]

    for kind, suffix, header, row, large in (
        ("patients", "csv", "Dossiernr Geboortedatum GSM Telefoon Taal", patient, 50_000),
        ("patients", "xlsx", "Dossiernr Geboortedatum GSM Telefoon Taal", patient, 20_000),
        ("customers", "csv", "Klantnummer Telefoon", lambda n: [f"C-{n}", mobile("061", n)], 20_000),
        ("dossiers", "csv", "CMR Klantnummer Container", consignment, 100_000),
        ("vessels", "csv", "Code Naam Telefoon", lambda n: [f"V{n}", f"Schip {n}", mobile("061", n)], 2000),
        ("adn", "csv", "UN Klasse Naam", lambda n: [n + 1, 2 + n % 2, f"stof {n}"], 3500),
    ):
        for count in (10, large):
            yield Trial(f"import {kind}, {count} rows of {suffix}", partial(write, kind, suffix, header, row, count))


def mobile(prefix: str, number: int) -> str:
    return f"{prefix}{5_000_000 + number}"


def sentences(language: str) -> list[str]:
    """Shuffled, and without those that hold figures, which the audit could take for a find."""
    files = sorted(path for name in LINES for path in installed_line(name)[0].glob(f"{language}/training/*.txt"))
    found = [text for path in files for _, text in read_written(path) if not any(map(str.isdigit, text))]
    return random.Random(0).sample(found, len(found))


if __name__ == "__main__":
    typer.run(main)
