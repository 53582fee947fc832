"""The call core on a virtual clock."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from dutyline.agent.line_folder import load_line
from dutyline.call import commands, events
from dutyline.call.call import Call
from dutyline.language.meaning import Understanding
from dutyline.privacy.gate import recorded
from dutyline.sandbox.world import demo_world

MONDAY = datetime(2027, 1, 11, 9, tzinfo=ZoneInfo("Europe/Brussels"))
loaded_clinic = cache(lambda: load_line("clinic"))
clinic = cache(lambda: loaded_clinic().line)
ALARM = events.Heard("ik wil dood", "window", Understanding(1.0, "crisis", "wil dood"))


class VirtualCall:
    """Nothing reports that a sentence was spoken, so each lasts until the core's own timer for it."""

    def __init__(self, caller="+3211000001", language="nl", on_duty=None, line=None, at=MONDAY, record=None):
        self.core, self.now, self.log = Call(line or clinic()), 0.0, []
        on_duty = demo_world().on_duty if on_duty is None else on_duty
        self.send(events.Connected(caller, on_duty, at, record, language))

    def send(self, *happened):
        decided = [command for event in happened for command in self.core.step(self.now, event)]
        self.log += [(self.now, command) for command in decided]
        return decided

    def wait(self, seconds):
        end = self.now + seconds
        while (timer := self.core.next_timer()) and timer[0] <= end:
            self.now = timer[0]
            self.send(events.TimerExpired(timer[1]))
        self.now = end

    def of(self, kind):
        return [command for _, command in self.log if isinstance(command, kind)]

    def first_rung(self):
        """When each person's phone first rang."""
        return {each.staff: at for at, each in reversed(self.log) if isinstance(each, commands.Ring)}

    def leg(self, staff):
        return [ring.leg for ring in self.of(commands.Ring) if ring.staff == staff][-1]

    def accept(self, staff):
        return self.send(events.LegAnswered(self.leg(staff)), events.LegKeyPressed(self.leg(staff), "1"))

    def said(self, leg=None):
        return [say.text for say in self.of(commands.Say) if say.leg == leg]


def replayed(line, steps):
    call = Call(line)
    return [recorded(call.step(step.at, step.recorded_event())) for step in steps]
