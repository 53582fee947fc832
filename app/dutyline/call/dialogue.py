"""Runs a line's flow: asks its questions, and gives each one a reply whatever the caller does."""

from collections.abc import Callable

from dutyline.call.flow import Goodbye, Reply, ToPerson
from dutyline.call.stage import Stage

SILENCE_SECONDS = 5.0
LONGEST_TURN_SECONDS = 30.0  # the listener cuts turns well before this, so only a stuck recogniser gets here


class Dialogue:
    def __init__(self, stage: Stage, ended: Callable[[ToPerson | Goodbye], None]) -> None:
        self._stage = stage
        self._ended = ended
        self._conversation = stage.line.flow()
        self._open = True

    def start(self) -> None:
        self._advance(None)

    def stop(self) -> None:
        self._open = False
        self._stage.cancel("reply", "turn")

    def caller_speaking(self) -> None:
        if self._open:
            self._stage.cancel("reply")
            self._stage.after(LONGEST_TURN_SECONDS, "turn", lambda: self._end(ToPerson()))

    def heard(self, text: str) -> None:
        if not self._open:
            return
        self._stage.cancel("turn")
        reply = Reply(text)
        # A cough or a "hello?" must not cut off the question, least of all the one that says this is a machine.
        if not self._stage.is_speaking() or len(reply.words) > 2:
            self._advance(reply)

    def _await_reply(self) -> None:
        if self._open and not self._stage.caller_speaking:
            self._stage.after(SILENCE_SECONDS, "reply", lambda: self._advance(Reply()))

    def _advance(self, reply: Reply | None) -> None:
        self._stage.cancel("reply")
        try:
            question = next(self._conversation) if reply is None else self._conversation.send(reply)
        except StopIteration as ending:
            self._end(ending.value)
        else:
            self._stage.say(question.sentence, self._await_reply)

    def _end(self, ending: ToPerson | Goodbye) -> None:
        self.stop()
        self._ended(ending)
