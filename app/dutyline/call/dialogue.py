"""Runs a line's flow, and repairs the conversation until each question has an answer or a person is rung."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import assert_never

from dutyline.call.events import Heard
from dutyline.call.flow import Ask, Conversation, Done, Flow, Kind, PromiseCallBack, Reply, Request, ToPerson
from dutyline.call.memory import Memory
from dutyline.call.stage import Stage
from dutyline.language.meaning import DISTRESS, NEVER_MIND, PERSON, SECOND_THOUGHTS

SILENCE_SECONDS = 5.0
NEXT_KEY_SECONDS = 3.0
LONGEST_TURN_SECONDS = 30.0  # the listener cuts turns well before this, so only a stuck recogniser gets here
MOST_REPEATS = 3  # of one question, for a caller who asks for it or only says hello
MOST_FALSE_STOPS = 2  # after these, a radio in the background no longer stops the question
MOST_NOISES = 6
MOST_QUESTIONS = 60
_SHORT_ANSWER_WORDS = 3
_LONG_PARTING_WORDS, _BIRTH_DATE_WORDS = 9, 7
_NEW_SUBJECT_CONFIDENCE, _NEW_SUBJECT_WORDS = 0.9, 4


class Ending(Enum):
    GOODBYE = auto()
    ROUTINE = auto()  # for a person, with a request that was understood
    UNCLEAR = auto()
    DISTRESSED = auto()


class Dialogue:
    def __init__(self, stage: Stage, ended: Callable[[Ending, str | None], None]) -> None:
        """`ended` also gets the sentence that the flow wants said, if any."""
        self._stage = stage
        self._ended = ended
        self._conversation: Conversation | None = None
        self._memory = Memory()
        self.is_open = True
        self.has_served = False
        self._question = Ask("")
        self._questions = 0
        self.subject: str | None = None
        self._missed = False
        self._repeats = self._noises = 0
        self._held: list[Heard] | None = None  # while a back end is being asked
        # About the turn in progress:
        self._talked_over = self._stopped = self._is_a_voice = False

    def start(self, flow: Flow, greeting: str) -> None:
        self._flow = flow
        self._ask(Ask(greeting))

    def stop(self) -> None:
        self.is_open = False
        self._stage.cancel("reply", "turn")

    def is_confirming(self, heard: Heard | None = None) -> bool:
        """Whether the caller has said yes to a read-back, now or in `heard`, and has yet to hear the result."""
        is_a_change = self._question.kind is Kind.CONFIRM and bool(self._question.moments)
        return is_a_change and bool(heard.details.yes if heard else self._held is not None)

    def is_distressed(self, heard: Heard) -> bool:
        """An answer of a word or two can look like anything to the classifier, but a phrase rule is sure."""
        kind, is_short = self._question.kind, len(heard.text.split()) <= _SHORT_ANSWER_WORDS
        is_plain = self.is_open and is_short and kind not in (Kind.OPEN, Kind.MORE)
        return heard.understood.distressed and (not is_plain or DISTRESS in heard.understood.mentions)

    def takes_back(self, heard: Heard) -> bool:
        """After a request was served: "nee, ik kom toch" and "nee, om elf uur" are no goodbyes."""
        details = heard.details
        is_doubt = SECOND_THOUGHTS in heard.understood.mentions or (bool(details.when) and details.yes is not False)
        return self._question.kind is Kind.MORE and bool(self.subject) and is_doubt and not self.is_request(heard)

    def is_request(self, heard: Heard) -> bool:
        """Whether its intent is meant as one. An answer of a few words can look like anything to the classifier."""
        understood, kind, words = heard.understood, self._question.kind, len(heard.text.split())
        if heard.resumes:
            return bool(understood.intent)
        if not understood.intent or self._is_a_wish(heard):
            return False
        if understood.confidence == 1:
            return True
        is_sure = words >= _NEW_SUBJECT_WORDS and understood.confidence >= _NEW_SUBJECT_CONFIDENCE
        bars = words >= _NEW_SUBJECT_WORDS and self._bars(heard)
        if kind in (Kind.OPEN, Kind.MORE):
            is_parting = self.has_served and heard.details.yes is False and words < _LONG_PARTING_WORDS
            return is_sure or bars or not is_parting
        if kind.is_answered_by(understood.intent, heard.details):
            return bars and (kind is not Kind.BIRTH_DATE or words > _BIRTH_DATE_WORDS)
        return is_sure or bars or understood.intent == PERSON

    def caller_speaking(self) -> None:
        if self.is_open:
            self._talked_over |= self._stage.is_speaking()
            self._stage.cancel("reply")
            self._stage.after(LONGEST_TURN_SECONDS, "turn", self._give_up)

    def interrupting(self) -> None:
        self.caller_speaking()
        self._is_a_voice = True
        if self.is_open and self._stage.is_speaking() and self._repeats < MOST_FALSE_STOPS:
            self._stopped = True
            self._stage.hush()

    def keyed(self, heard: Heard) -> None:
        if not self.is_open or self._held is not None:
            return
        self._stage.hush()
        if heard.details.unfinished:
            self._stage.after(NEXT_KEY_SECONDS, "reply", partial(self._reply, heard))
        else:
            self._reply(heard)

    def heard(self, heard: Heard) -> None:
        self._stage.cancel("turn")
        if self._held is not None:
            self._held.append(heard)
            return
        talked_over, stopped, is_a_voice = self._talked_over, self._stopped, self._is_a_voice
        self._talked_over = self._stopped = self._is_a_voice = False
        kind, details = self._question.kind, heard.details
        # A "ja" over a read-back is a listener's, and confirms nothing.
        is_backchannel = details.small_talk or (details.yes and kind is Kind.CONFIRM)
        is_background = not is_a_voice and not kind.is_answered_by(None, details)
        if talked_over and (not heard.text or is_backchannel or is_background) and not self.is_request(heard):
            if stopped:
                self._repeat(self._question.sentence)
            else:
                self._await_reply()
        elif not heard.text and not is_a_voice and self._noises < MOST_NOISES:
            self._noises += 1
            self._await_reply()
        elif talked_over and is_backchannel and heard.understood.intent == self.subject and kind is Kind.CONFIRM:
            self._repeat(self._question.sentence)
        else:
            self._reply(heard)

    def reopen(self, heard: Heard) -> None:
        """For a request over the goodbye."""
        self.is_open = True
        self._reply(heard)

    def _reply(self, heard: Heard) -> None:
        understood, details, kind = heard.understood, heard.details, self._question.kind
        intent = understood.intent if self.is_request(heard) else None
        answered, is_open = kind.is_answered_by(intent, details), kind in (Kind.OPEN, Kind.MORE)
        if intent == PERSON:
            self._end(Ending.ROUTINE)
        elif details.again and understood.confidence < 1:
            self._repeat(self._question.sentence)
        elif intent and (is_open or heard.resumes or intent != self.subject):
            self._take_up(intent, heard)
        elif is_open and self.has_served and details.yes is False:
            self._end(Ending.GOODBYE)
        elif NEVER_MIND in understood.mentions and self.subject and not is_open and not details.when:
            self.subject, self.has_served = None, True
            self._ask(Ask("more", Kind.MORE))
        elif answered and is_open:
            self._ask(Ask("what_else"))
        elif answered:
            self._advance(Reply(self.subject, self._memory.note(details, self._question), understood.mentions))
        elif details.small_talk and heard.text:
            self._repeat(self._asked_again())
        else:
            self._memory.note(details, self._question)
            self._miss()

    def _is_a_wish(self, heard: Heard) -> bool:
        """Asked for a moment, "zet het maar op vrijdag" is an answer, whichever request it sounds like."""
        kind, details = self._question.kind, heard.details
        if kind not in (Kind.WHEN, Kind.TIME) or heard.understood.intent == PERSON or self._bars(heard):
            return False
        names_one = bool(details.when or details.vague)
        if details.given_up:
            return heard.understood.confidence < 1 and (names_one or kind is Kind.WHEN)
        return names_one

    def _bars(self, heard: Heard) -> bool:
        return self._stage.line.is_for_a_call_back(heard.understood.intent)

    def _take_up(self, intent: str, heard: Heard) -> None:
        if self.subject:
            self._memory = Memory()
        self.subject = intent
        request = Reply(intent, self._memory.note(heard.details, Ask("")), heard.understood.mentions, heard.resumes)
        self._conversation = self._flow.serve(request)
        self._advance(None)

    def _miss(self) -> None:
        stage, again = self._stage, self._asked_again()
        if self._missed:
            self._give_up()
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
            self._give_up()
        else:
            self._say(sentence)

    def _asked_again(self) -> str:
        again = (
            "more" if self._question.kind is Kind.MORE else f"{self._question.sentence.removesuffix('.recorded')}.again"
        )
        return again if again in self._stage.line.sentences[self._stage.language] else self._question.sentence

    def _advance(self, sent: object) -> None:
        assert self._conversation
        self._stage.language_is_known = True
        try:
            step = self._conversation.send(sent)
        except StopIteration as stop:
            step = stop.value
        match step:
            case Ask():
                self._ask(step)
            case Request():
                self._hold()
                self._stage.consult(step, self._resume, self._back_end_failed)
            case PromiseCallBack():
                self._hold()
                self._stage.leave_call_back(step.reason, partial(self._resume, None), self._back_end_failed)
            case Done():
                self.has_served = True
                self._ask(Ask(step.sentence, Kind.MORE, step.values))
            case ToPerson():
                self._end(Ending.ROUTINE, step.sentence)
            case _:
                assert_never(step)

    def _hold(self) -> None:
        self._stage.cancel("reply")
        self._stage.hush()
        self._held = self._held or []

    def _resume(self, answer: object) -> None:
        if self.is_open:
            self._advance(answer)

    def _back_end_failed(self) -> None:
        if self.is_open:
            self._end(Ending.UNCLEAR)  # which rings at any hour, since a call-back needs the database

    def _ask(self, question: Ask) -> None:
        self._question, self._questions = question, self._questions + 1
        self._missed, self._repeats, self._noises = False, 0, 0
        if self._questions > MOST_QUESTIONS:
            self._give_up()
        elif known := self._memory.answer_to(question.kind):
            self._advance(Reply(self.subject, known))
        else:
            held, self._held = self._held or [], None
            self._say(question.sentence)
            for heard in held:
                if self.is_open:
                    self._talked_over, self._is_a_voice = True, False
                    self.heard(heard)

    def _say(self, sentence: str) -> None:
        self._stage.cancel("reply")
        self._talked_over |= self._stage.caller_speaking
        self._stage.say(sentence, self._await_reply, values=self._question.values, asks=self._question.kind)

    def _await_reply(self) -> None:
        if self.is_open and not self._stage.caller_speaking and not self._stage.is_speaking():
            self._stage.after(SILENCE_SECONDS, "reply", self._miss)

    def _give_up(self) -> None:
        self._end(Ending.ROUTINE if self.subject else Ending.UNCLEAR)

    def _end(self, ending: Ending, sentence: str | None = None) -> None:
        self.stop()
        self._ended(ending, sentence)
