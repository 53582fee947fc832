from dutyline.call import events
from dutyline.call.commands import Drop, Ring
from dutyline.call.queue import Queue
from dutyline.language.meaning import Understanding
from tests.call.virtual import ALARM, VirtualCall

ROUTINE, DISTRESSED = events.KeyPressed("9"), events.Heard("help", "turn", Understanding(distressed=True))


class Switchboard:
    def __init__(self, count):
        self.calls, self._queue = [VirtualCall() for _ in range(count)], Queue()

    def send(self, number, *happened):
        self.calls[number].send(*happened)
        while news := list(self._queue.news({call: call.core.claim for call in self.calls})):
            for call, taken in news:
                call.send(taken)

    def ringing_reception(self):
        return [
            number
            for number, call in enumerate(self.calls)
            for ring in call.of(Ring)
            if ring.staff == "reception" and Drop(ring.leg) not in call.of(Drop) and call.core.claim
        ]


def test_reception_gets_the_most_urgent_caller_and_then_the_first():
    board = Switchboard(3)
    board.send(1, ROUTINE)
    board.send(0, ROUTINE)
    assert board.ringing_reception() == [1]
    assert board.calls[0].said()[-1].startswith("Het onthaal is in gesprek")
    board.send(2, DISTRESSED)
    assert board.ringing_reception() == [2]
    board.send(2, events.LegAnswered(1), events.LegKeyPressed(1, "1"))
    assert board.ringing_reception() == [1]


def test_a_busy_tone_costs_nobody_their_place():
    board = Switchboard(2)
    board.send(0, ROUTINE, events.LegEnded(1, "busy"))
    board.send(1, ROUTINE)
    assert not board.calls[1].of(Ring)


def test_a_crisis_takes_the_phone_from_a_routine_call_and_never_queues():
    board = Switchboard(3)
    board.send(0, ROUTINE)
    for number in (1, 2):
        board.send(number, ALARM)
        board.calls[number].wait(12)
        board.send(number)
    assert board.ringing_reception() == [1, 2]
