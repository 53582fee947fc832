"""A conversation with the core, by text, with the real understanding and the real back ends."""

from datetime import timedelta
from uuid import uuid4

from dutyline.agent.consulting import consult
from dutyline.agent.interpreter import Interpreter
from dutyline.backends.context import Context
from dutyline.call import events
from dutyline.call.commands import Errand, Say
from dutyline.privacy.gate import Entry, Gate
from dutyline.store import journal
from dutyline.store.call_backs import waiting_call_backs
from dutyline.store.intents import intents
from tests.call.virtual import MONDAY, VirtualCall, loaded_clinic

BOOK, BORN = "Ik wil een afspraak maken.", "Drie maart negentienhonderdvijfentachtig."
BOOKED = (BOOK, BORN, "Vrijdag om tien uur.", "Ja.")


class Talk(VirtualCall):
    """Tests that use it are marked to use the fixture `talking`."""

    stage = None

    def __init__(self, *turns, at=MONDAY, loaded=None, answers=True, **options):
        loaded = loaded or loaded_clinic()
        self.interpreter, self.gate, self.steps = Interpreter(loaded, "nl", at), Gate(), []
        self.id, self.at, self.unanswered, self.answers = uuid4(), at, [], answers
        super().__init__(at=at, **{"line": loaded.line} | options)
        self.reply(*turns)

    def send(self, *happened):
        everything = []
        for event in happened:
            decided = super().send(event)
            self.steps.append(self.gate.step(self.now, event, decided))
            everything += decided
            if any(isinstance(each, Say) and each.leg is None for each in decided):
                self.interpreter.follow(self.last, self.core.summary.language)
            self.unanswered += [each for each in decided if isinstance(each, Errand)]
            everything += self.answer() if self.answers else []
        return everything

    def answer(self):
        if not self.unanswered:
            return []
        summary = self.core.summary
        context = Context(self.stage.backends, self.id, summary.caller, self.at + timedelta(seconds=self.now))
        return self.send(consult(context, summary.line, self.gate.storable(self.unanswered.pop(0))))

    @property
    def last(self):
        return [say for say in self.of(Say) if say.leg is None][-1]

    def listen(self):
        while self.send(events.Spoken(self.last.sentence)):
            pass

    def cut_in(self, text):
        return self.send(events.CallerSpeaking(), events.CallerInterrupting(), self.interpreter.turn(text))

    def reply(self, *turns):
        for text in turns:
            self.listen()
            self.cut_in(text)
        return self

    def press(self, keys):
        for key in keys:
            self.send(self.interpreter.keypad.pressed(key, self.now))

    def hang_up(self, *last_words):
        self.send(events.CallerLeft(), *map(self.interpreter.turn, last_words), events.HearingEnded())
        return self

    def intents(self):
        """Once the journal has caught up."""
        with self.stage.backends.pool.connection() as connection:
            journal.save(connection, [Entry(self.id, self.at, self.core.summary, self.steps[-1])])
            return intents(connection, "call_id = %s", self.id)

    def states(self):
        return [each.state for each in self.intents()]

    def call_backs(self):
        with self.stage.backends.pool.connection() as connection:
            return [each for each in waiting_call_backs(connection) if each.call_id == self.id]
