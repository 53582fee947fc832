"""Runs a line's flow, and repairs the conversation until each question has an answer or a person is rung."""

from collections.abc import Callable
from functools import partial

from dutyline.call.events import Heard
from dutyline.call.flow import Ask, Goodbye, Kind, Reply, ToPerson
from dutyline.call.memory import Memory
from dutyline.call.stage import Stage
from dutyline.language.meaning import PERSON

SILENCE_SECONDS = 5.0
NEXT_KEY_SECONDS = 3.0
LONGEST_TURN_SECONDS = 30.0  # the listener cuts turns well before this, so only a stuck recogniser gets here
MOST_REPEATS = 3  # of one question, for a caller who asks for it or only says hello
MOST_FALSE_STOPS = 2  # after these, a radio in the background no longer stops the question
MOST_NOISES = 6
MOST_QUESTIONS = 40
_SHORT_ANSWER_WORDS = 3
_NEW_SUBJECT_CONFIDENCE, _NEW_SUBJECT_WORDS = 0.9, 4


class Dialogue:
    def __init__(self, stage: Stage, ended: Callable[[ToPerson | Goodbye], None]) -> None:
        self._stage = stage
        self._ended = ended
        self._conversation = stage.line.flow()
        self._memory = Memory()
        self.is_open = True
        self._question = Ask("")
        self._questions = 0
        self._subject: str | None = None
        self._missed = False
        self._repeats = self._noises = 0
        # About the turn in progress:
        self._talked_over = self._stopped = self._is_a_voice = False

    def start(self) -> None:
        self._advance(None)

    def stop(self) -> None:
        self.is_open = False
        self._stage.cancel("reply", "turn")

    def caller_speaking(self) -> None:
        if self.is_open:
            self._talked_over |= self._stage.is_speaking()
            self._stage.cancel("reply")
            self._stage.after(LONGEST_TURN_SECONDS, "turn", lambda: self._end(ToPerson()))

    def interrupting(self) -> None:
        self.caller_speaking()
        self._is_a_voice = True
        if self.is_open and self._stage.is_speaking() and self._repeats < MOST_FALSE_STOPS:
            self._stopped = True
            self._stage.hush()

    def keyed(self, heard: Heard) -> None:
        if not self.is_open:
            return
        self._stage.hush()
        if heard.details.unfinished:
            self._stage.after(NEXT_KEY_SECONDS, "reply", partial(self._reply, heard))
        else:
            self._reply(heard)

    def heard(self, heard: Heard) -> None:
        self._stage.cancel("turn")
        talked_over, stopped, is_a_voice = self._talked_over, self._stopped, self._is_a_voice
        self._talked_over = self._stopped = self._is_a_voice = False
        # A "ja" over a read-back is a listener's, and confirms nothing.
        is_backchannel = heard.details.small_talk or (heard.details.yes and self._question.kind is Kind.CONFIRM)
        is_answer = self._question.kind.is_answered_by(heard.understood.intent, heard.details)
        is_background = not is_a_voice and not is_answer and not heard.understood.intent
        if talked_over and (not heard.text or is_backchannel or is_background) and not heard.understood.distressed:
            if stopped:
                self._repeat(self._question.sentence)
            else:
                self._await_reply()
        elif not heard.text and not is_a_voice and self._noises < MOST_NOISES:
            self._noises += 1
            self._await_reply()
        else:
            self._reply(heard)

    def _reply(self, heard: Heard) -> None:
        understood, details, kind = heard.understood, heard.details, self._question.kind
        intent, length = understood.intent, len(heard.text.split())
        answered = kind.is_answered_by(intent, details)
        is_open = kind in (Kind.OPEN, Kind.MORE)
        is_clear = not answered and understood.confidence >= _NEW_SUBJECT_CONFIDENCE and length >= _NEW_SUBJECT_WORDS
        is_request = is_open or is_clear or understood.confidence == 1
        is_plain_answer = answered and not is_open and length <= _SHORT_ANSWER_WORDS
        if (understood.distressed and not is_plain_answer) or (intent == PERSON and (is_request or not answered)):
            self._end(ToPerson())
        elif details.again and understood.confidence < 1:
            self._repeat(self._question.sentence)
        elif intent and is_request and (is_open or intent != self._subject):
            self._take_up(intent, heard, restart=not is_open)
        elif answered:
            self._advance(Reply(self._subject, self._memory.note(details, kind)))
        elif details.small_talk and heard.text:
            self._repeat(self._asked_again())
        else:
            self._memory.note(details, kind)
            self._miss()

    def _take_up(self, intent: str, heard: Heard, *, restart: bool) -> None:
        if self._subject:
            self._memory.new_subject()
        if restart:  # as if the caller had opened with this
            self._conversation = self._stage.line.flow()
            next(self._conversation)
        self._subject = intent
        self._advance(Reply(intent, self._memory.note(heard.details, Kind.OPEN)))

    def _miss(self) -> None:
        stage, again = self._stage, self._asked_again()
        if self._missed:
            self._end(ToPerson())
            return
        self._missed = True
        other = next((language for language in stage.line.languages if language != stage.language), None)
        if other and not stage.language_is_known:
            stage.cancel("reply")
            stage.say(
                again, partial(self._say, again), values=self._question.values, asks=self._question.kind, language=other
            )
        else:
            self._say(again)

    def _repeat(self, sentence: str) -> None:
        self._repeats += 1
        if self._repeats > MOST_REPEATS:
            self._end(ToPerson())
        else:
            self._say(sentence)

    def _asked_again(self) -> str:
        again = f"{self._question.sentence}.again"
        return again if again in self._stage.line.sentences[self._stage.language] else self._question.sentence

    def _advance(self, reply: Reply | None) -> None:
        self._questions += 1
        self._stage.language_is_known |= reply is not None
        try:
            self._question = next(self._conversation) if reply is None else self._conversation.send(reply)
        except StopIteration as ending:
            self._end(ending.value)
            return
        self._missed, self._repeats, self._noises = False, 0, 0
        if self._questions > MOST_QUESTIONS:
            self._end(ToPerson())
        elif known := self._memory.answer_to(self._question.kind):
            self._advance(Reply(self._subject, known))
        else:
            self._say(self._question.sentence)

    def _say(self, sentence: str) -> None:
        self._stage.cancel("reply")
        self._talked_over |= self._stage.caller_speaking
        self._stage.say(sentence, self._await_reply, values=self._question.values, asks=self._question.kind)

    def _await_reply(self) -> None:
        if self.is_open and not self._stage.caller_speaking and not self._stage.is_speaking():
            self._stage.after(SILENCE_SECONDS, "reply", self._miss)

    def _end(self, ending: ToPerson | Goodbye) -> None:
        self.stop()
        self._ended(ending)
