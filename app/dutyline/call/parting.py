"""The last sentence of a call that the agent ends itself: a goodbye, or the promise of a call-back."""

from enum import Enum, auto
from functools import partial

from dutyline.call.flow import Verdict
from dutyline.call.stage import Action, Stage

IN_TRANSIT_SECONDS = 0.4  # a hang-up overtakes the audio that is still in the caller's jitter buffer
OBJECTION_SECONDS = 4.0  # for a caller to say, or press, that it cannot wait
LONGEST_TALK_SECONDS = 30.0  # a radio never stops
_GLANCE_SECONDS = 1.0


class _State(Enum):
    IDLE = auto()
    GOODBYE = auto()
    STORING = auto()
    CALL_BACK = auto()


class Parting:
    def __init__(self, stage: Stage, hang_up: Action) -> None:
        self._stage, self._hang_up = stage, hang_up
        self._state = _State.IDLE

    @property
    def is_goodbye(self) -> bool:
        return self._state is _State.GOODBYE

    @property
    def is_call_back(self) -> bool:
        return self._state is _State.CALL_BACK

    def goodbye(self) -> None:
        self._state = _State.GOODBYE
        self._stage.say("goodbye", partial(self._wait, IN_TRANSIT_SECONDS))

    def call_back(self, reason: str, preface: str | None, failed: Action, stored: Action = lambda: None) -> None:
        """It is promised only once it is stored."""
        stage = self._stage
        values = {"hours": stage.line.call_backs.working_hours}
        promise = partial(stage.say, f"call_back.{reason}", partial(self._wait, OBJECTION_SECONDS), values=values)

        def answered(is_stored: bool) -> None:
            if self._state is not _State.STORING:
                return
            self._state = _State.CALL_BACK if is_stored else _State.IDLE
            if not is_stored:
                failed()
                return
            stored()
            if preface:
                stage.say(preface, promise)
            else:
                promise()

        self.stop()
        stage.hush()
        self._state = _State.STORING
        stage.leave_call_back(reason, partial(answered, True), partial(answered, False))

    def stop(self) -> None:
        self._state = _State.IDLE
        self._stage.cancel("hang up")

    def _wait(self, seconds: float, patience: float = LONGEST_TALK_SECONDS) -> None:
        self._stage.after(seconds, "hang up", partial(self._unless_speaking, patience))

    def _unless_speaking(self, patience: float) -> None:
        """These may be the words that matter. Whoever is cut off is rung back, and an alarm in them still rings."""
        if self._stage.caller_speaking and patience > 0:
            self._wait(_GLANCE_SECONDS, patience - _GLANCE_SECONDS)
            return
        if self._stage.caller_speaking:
            self._stage.owe_call_back("cut_off", Verdict.REVIEW, unless_another=True)
        self._hang_up()
