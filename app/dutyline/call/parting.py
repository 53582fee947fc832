"""The last sentence of a call that the agent ends itself: a goodbye, or the promise of a call-back."""

from functools import partial

from dutyline.call.stage import Action, Stage

IN_TRANSIT_SECONDS = 0.4  # a hang-up overtakes the audio that is still in the caller's jitter buffer
OBJECTION_SECONDS = 4.0  # for a caller to say, or press, that it cannot wait


class Parting:
    def __init__(self, stage: Stage, hang_up: Action) -> None:
        self._stage, self._hang_up = stage, hang_up
        self.is_goodbye = self.is_call_back = self._is_storing = False

    def goodbye(self) -> None:
        self.is_goodbye = True
        self._stage.say("goodbye", partial(self._wait, IN_TRANSIT_SECONDS))

    def call_back(self, reason: str, preface: str | None, failed: Action, stored: Action = lambda: None) -> None:
        """It is promised only once it is stored."""
        stage = self._stage
        values = {"hours": stage.line.call_backs.working_hours}
        promise = partial(stage.say, f"call_back.{reason}", partial(self._wait, OBJECTION_SECONDS), values=values)

        def answered(is_stored: bool) -> None:
            if not self._is_storing:
                return
            self._is_storing, self.is_call_back = False, is_stored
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
        self._is_storing = True
        stage.leave_call_back(reason, partial(answered, True), partial(answered, False))

    def stop(self) -> None:
        self.is_goodbye = self.is_call_back = self._is_storing = False
        self._stage.cancel("hang up")

    def _wait(self, seconds: float) -> None:
        self._stage.after(seconds, "hang up", self._unless_speaking)

    def _unless_speaking(self) -> None:
        if self._stage.caller_speaking:  # these may be the words that matter
            self._wait(1.0)
        else:
            self._hang_up()
