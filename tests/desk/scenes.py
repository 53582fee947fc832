"""Calls through the real core, gate, back ends and journal, with their meaning given instead of classified."""

import datetime as dt
from uuid import uuid4

from dutyline.agent.consulting import consult
from dutyline.backends.context import Context
from dutyline.call import events
from dutyline.call.commands import Errand
from dutyline.language.meaning import Understanding
from dutyline.privacy.gate import Entry, Gate
from dutyline.store import journal
from tests.call.virtual import VirtualCall

PATIENT, SKIPPER = "+3211000001", "+31610000001"


class Scene(VirtualCall):
    def __init__(self, stage, line, caller=PATIENT, ago=0, **options):
        self.stage, self.id, self.gate, self.steps, self._saved = stage, uuid4(), Gate(), [], 0
        self.at = dt.datetime.now(line.timezone) - dt.timedelta(seconds=ago)
        super().__init__(caller, line=line, at=self.at, **options)

    def send(self, *happened):
        for event in happened:
            decided = super().send(event)
            self.steps.append(self.gate.step(self.now, event, decided))
            for errand in (each for each in decided if isinstance(each, Errand)):
                summary, now = self.core.summary, self.at + dt.timedelta(seconds=self.now)
                self.send(consult(Context(self.stage.backends, self.id, summary.caller, now), summary.line, errand))
        return self

    def says(self, text, after=4, **meaning):
        self.wait(after)
        return self.send(events.CallerSpeaking(), events.Heard(text, "turn", Understanding(**meaning)))

    def crisis(self, text="Ik wil dood."):
        return self.says(text, score=0.97, alarm="crisis", rule="wil dood")

    def waits(self, seconds):
        self.wait(seconds)
        return self

    def taken_by(self, staff):
        self.accept(staff)
        return self.send(events.LegKeyPressed(self.leg(staff), "1"), events.Bridged(), events.HearingEnded())

    def hangs_up(self):
        return self.send(events.CallerLeft(), events.HearingEnded())

    def saved(self):
        entries = [Entry(self.id, self.at, self.core.summary, step) for step in self.steps[self._saved :]]
        with self.stage.backends.pool.connection() as connection:
            journal.save(connection, entries)
        self._saved = len(self.steps)
        return self
