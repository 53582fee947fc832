"""Keeps a caller company while phones ring, with the ladder's fixed sentences and the flow's questions."""

from collections.abc import Iterator

from dutyline.call.escalation import Escalation
from dutyline.call.flow import Ask, Kind
from dutyline.call.stage import Stage

PAUSE_SECONDS = 8.0
PAUSE_WHEN_UNANSWERED_SECONDS = 15.0
TALKING_SECONDS = 2.0
ANSWER_SECONDS = 5.0


class Company:
    def __init__(self, stage: Stage, escalation: Escalation, preface: str | None, questions: Iterator[Ask]) -> None:
        self._stage = stage
        self._escalation = escalation
        self._questions = questions
        self.asked: Kind | None = None
        self._unanswered = False
        self._owed = False  # the caller has yet to be told that nobody answered
        self._cut_short: str | None = None
        self._was_repeated, self._saying = False, "ringing"
        if preface:
            stage.say(preface, lambda: self._say("ringing"))
        else:
            self._say("ringing")

    def interrupting(self) -> None:
        """The sentence is said again when the caller pauses, and then to its end, since it may hold the 112."""
        if self._stage.is_speaking() and not self._was_repeated:
            self._stage.hush()
            self._cut_short = None if self.asked else self._saying
            self._stage.after(TALKING_SECONDS, "reassure", self._reassure)

    def turn_ended(self) -> None:
        if self.asked:
            self._reassure()

    def nobody_answered(self) -> None:
        if not self._unanswered:
            self._unanswered = self._owed = True
            if not self._stage.is_speaking() and not self.asked:
                self._reassure()

    def stop(self) -> None:
        self._stage.cancel("reassure")
        self._stage.forget_speech()

    def _say(self, sentence: str) -> None:
        self._saying, self._was_repeated, self._cut_short = sentence, sentence == self._cut_short, None
        self.asked = None
        self._stage.cancel("reassure")
        if self._escalation.is_queued and sentence != "unanswered":
            sentence = "queued"
        is_taken = self._escalation.is_accepted and sentence != "ringing"
        self._stage.say("connecting" if is_taken else f"{self._escalation.name}.{sentence}", self._pause)

    def _pause(self) -> None:
        if self._owed:
            self._reassure()
        elif self._stage.caller_speaking or not self._ask():
            pause = PAUSE_WHEN_UNANSWERED_SECONDS if self._unanswered else PAUSE_SECONDS
            self._stage.after(TALKING_SECONDS if self._stage.caller_speaking else pause, "reassure", self._reassure)

    def _ask(self) -> bool:
        stage, question = self._stage, next(self._questions, None)
        if question:
            self.asked, self._was_repeated = question.kind, False
            stage.cancel("reassure")
            stage.say(
                question.sentence, lambda: stage.after(ANSWER_SECONDS, "reassure", self._reassure), asks=self.asked
            )
        return bool(question)

    def _reassure(self) -> None:
        if self._stage.caller_speaking and not self._owed:
            self._stage.after(TALKING_SECONDS, "reassure", self._reassure)
        elif self._owed or self._cut_short or not self._ask():
            self._owed = False
            self._say("unanswered" if self._unanswered else self._cut_short or "waiting")
