"""The desk's long work, in a process of its own: one JSON request on standard input, and JSON lines out."""

import datetime as dt
import json
import signal
import sys
from typing import Any

from dutyline.agent.line_folder import load_line
from dutyline.errors import DutylineError
from dutyline.examples.backstage import backstage
from dutyline.examples.result import Result
from dutyline.examples.virtual import VirtualRunner
from dutyline.learning.backtest import backtest, read_only
from dutyline.learning.reasons import described
from dutyline.learning.site_examples import DRAFT, SITE_EXAMPLE, rehearsed
from dutyline.learning.teaching import retrain
from dutyline.sandbox.world import demo_world
from dutyline.store.database import opened
from dutyline.store.lessons import add_example, live_text

MOST_SHOWN = 500

Json = dict[str, Any]


def _backtest(database: str, line: str, since: str) -> Json:
    with read_only(database) as connection:
        taught = live_text(connection, line)
    tally = backtest(database, load_line(line, taught), dt.date.fromisoformat(since), progress=_progress)
    # An alarm that would be lost or gained matters most.
    found = sorted(tally.findings, key=lambda each: each.elsewhere.then.is_alarm == each.elsewhere.today.is_alarm)
    return {
        **{"calls": tally.calls, "found": len(found), "findings": list(map(described, found[:MOST_SHOWN]))},
        **{"partly_masked": tally.partly_masked, "unreadable": len(tally.unreadable)},
    }


def _retrain(database: str, line: str) -> Json:
    with opened(database) as connection:
        done = retrain(connection, line, _progress)
    return {"examples": done.examples, "failures": list(map(_failure, done.failures))}


def _example(database: str, line: str, draft: Json, by: str) -> Json:
    world = demo_world()
    with opened(database) as connection, backstage(world) as stage:
        runner = VirtualRunner(load_line(line, live_text(connection, line)), stage, by_audio=False)
        example, result = rehearsed(DRAFT.validate_python(draft), runner, world)
        if result.differences():
            return {"failures": [_failure(result)]}
        return {"failures": [], "number": add_example(connection, line, SITE_EXAMPLE.dump_python(example), by)}


def _failure(result: Result) -> Json:
    return {"name": result.case.example.name, "differences": result.differences(), "steps": result.conversation()}


def _progress(done: int, total: int) -> None:
    _report({"done": done, "total": total})


def _report(news: Json) -> None:
    print(json.dumps(news), flush=True)


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the scratch database is removed
    request = json.load(sys.stdin)
    work: Any = {"backtest": _backtest, "retrain": _retrain, "example": _example}[request.pop("kind")]
    try:
        _report({"result": work(**request)})
    except DutylineError as error:
        _report({"failure": str(error)})
    except Exception as error:  # by type only: the message can quote a caller
        sys.exit(f"The desk's job failed with {type(error).__name__}")


if __name__ == "__main__":
    main()
