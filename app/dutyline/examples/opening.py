"""One sentence as the opening words of a call, put through the real core."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from dutyline.agent.interpreter import Interpreter
from dutyline.agent.language_model import LanguageModel
from dutyline.agent.line_folder import LoadedLine
from dutyline.call import events
from dutyline.call.call import Call
from dutyline.privacy.gate import stored_text

KNOWN = "+10000000000"


class Opening:
    def __init__(self, loaded: LoadedLine, language: str, now: datetime | None) -> None:
        self._loaded, self._model = loaded, LanguageModel.from_environment()
        now = now.replace(tzinfo=now.tzinfo or loaded.line.timezone) if now else datetime.now(UTC)
        self._interpreter = Interpreter(loaded, language, now)
        on_duty = tuple(events.OnDuty(role, role, role) for each in loaded.line.ladders.values() for role in each.roles)
        self._connected = events.Connected(KNOWN, on_duty, now, language, conditions=loaded.line.flow.conditions)

    def judged(self, text: str) -> dict[str, Any]:
        heard: events.Event = self._interpreter.turn(text)
        if self._model:
            heard = asyncio.run(self._model.reconsidered(heard, self._loaded.understander))
        assert isinstance(heard, events.Heard)
        call = Call(replace(self._loaded.line, rings_when_closed=True))  # so that the hour does not hide the route
        call.step(0, self._connected)
        call.step(0, heard)
        wanted = heard.details.when
        when = wanted if wanted.date or wanted.time or wanted.week or wanted.part_of_day else heard.details.given_up
        moment = {"date": when.date and str(when.date), "time": when.time and f"{when.time:%H:%M}"}
        return {
            "intent": heard.understood.alarm or heard.understood.intent,
            "route": call.summary.route,
            "when": moment if when.date or when.time else None,
            "stored": stored_text(text),
        }
