"""Adding to a line's training text, and the test that a retrained model must pass."""

from collections.abc import Callable
from dataclasses import dataclass

from dutyline.agent.line_folder import installed_line, load_line, site_line
from dutyline.errors import DutylineError
from dutyline.examples.backstage import backstage
from dutyline.examples.file import read_cases
from dutyline.examples.result import Result
from dutyline.examples.virtual import VirtualRunner
from dutyline.language.words import words
from dutyline.learning.site_examples import site_cases
from dutyline.privacy.digits import MASK
from dutyline.privacy.gate import stored_text
from dutyline.sandbox.world import demo_world
from dutyline.store.database import Connection
from dutyline.store.lessons import add_lesson, lessons, live_text, make_live
from dutyline.yaml_file import unknown

LONGEST_SENTENCE = 500  # characters
_RETRAINING_LOCK = 0x4C52


@dataclass(frozen=True)
class Retrained:
    examples: int
    failures: list[Result]
    """The candidate is live if there are none."""


def choices(line: str) -> tuple[list[str], list[str]]:
    """The languages and the labels that the line has training text for."""
    files = list(site_line(line)[0].glob("*/training/[!.]*.txt"))
    return sorted({each.parent.parent.name for each in files}), sorted({each.stem.casefold() for each in files})


def teach(connection: Connection, line: str, language: str, label: str, sentence: str, by: str) -> None:
    """It waits for the next retraining."""
    for word, valid in zip((language, label), choices(line), strict=True):
        if word not in valid:
            raise DutylineError(unknown(word, valid))
    if len(sentence) > LONGEST_SENTENCE:
        raise DutylineError(f"A sentence has at most {LONGEST_SENTENCE} characters.")
    clean = stored_text(" ".join(stored_text(sentence).replace(MASK, " ").split()))
    if not words(clean):
        raise DutylineError("The sentence has no words.")
    add_lesson(connection, line, language, label, clean, by)


def retrain(connection: Connection, line: str, progress: Callable[[int, int], None]) -> Retrained:
    """`progress` counts example calls, which follow the training. The lock lasts as long as the connection."""
    [(is_ours,)] = connection.execute("SELECT pg_try_advisory_lock(%s, hashtext(%s))", [_RETRAINING_LOCK, line])
    if not is_ours:
        raise DutylineError("This line is being retrained already.")
    world, wanted = demo_world(), [each for each in lessons(connection, line) if each.is_wanted]
    own, shipped = (folder / "examples" for folder, _ in (site_line(line), installed_line(line)))
    cases = [*read_cases([own if own.exists() else shipped], world), *site_cases(connection, line, world)]
    taught, live = [each.example for each in wanted], live_text(connection, line)
    if taught != live:
        load_line(line, live)  # marks the model in use as recent, so that the cache keeps it
    candidate, failures = load_line(line, taught), []
    with backstage(world) as stage:
        runner = VirtualRunner(candidate, stage, by_audio=False)
        for done, case in enumerate(cases, 1):
            result = runner.run(case)
            failures += [result] if result.differences() else []
            progress(done, len(cases))
    if not failures:
        make_live(connection, line, wanted)
    return Retrained(len(cases), failures)
