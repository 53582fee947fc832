"""From one caller's words to the core's events, in the light of the question that is open."""

import datetime as dt
import re
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from dutyline.agent.keypad import Keypad
from dutyline.agent.line_folder import LoadedLine
from dutyline.agent.patience import patience
from dutyline.agent.resuming import resumed
from dutyline.call import events
from dutyline.call.commands import Say
from dutyline.call.flow import Kind
from dutyline.call.line import Line
from dutyline.language.meaning import Details, Understanding
from dutyline.language.names import Names
from dutyline.language.spoken import answers
from dutyline.language.spoken.birth_date import birth_date, date_words
from dutyline.language.spoken.numbers import digits
from dutyline.language.spoken.references import spoken_references
from dutyline.language.spoken.respelling import with_nearest_weekday
from dutyline.language.spoken.terms import terms
from dutyline.language.spoken.vocabulary import vocabulary
from dutyline.language.spoken.when import moments
from dutyline.privacy.digits import mask_long_runs
from dutyline.speech import hearing
from dutyline.speech.expectation import Expectation, Patience, Pause

_SHORT_WISH_WORDS = 7
_OPEN = (Kind.OPEN, Kind.MORE)
_YES_OR_NO = {
    **dict.fromkeys((Kind.CONFIRM, Kind.WHICH), answers.yes_or_no),
    **dict.fromkeys((Kind.MORE, Kind.OPEN), answers.wants_more),
}
_EXPECTED = {
    Kind.WHEN: ("calendar", r"w\d|r\d"),
    Kind.TIME: ("cardinal", r"1?\d"),
    Kind.WHICH: ("ordinal", "[123]"),
    Kind.CONFIRM: ("answer", "yes|no"),
    Kind.MORE: ("answer", "yes|no"),
    Kind.REFERENCE: ("cardinal", r"\d"),
}

_name_search = lru_cache(8)(Names)


def in_context(understood: Understanding, text: str, details: Details, asked: Kind | None, line: Line) -> Understanding:
    if details.small_talk or (details.again and len(text.split()) <= 2):
        understood = replace(understood, intent=None, distressed=False)
    graver = next(filter(line.needs_people, (understood.intent or "", *understood.mentions)), None)
    if graver in understood.mentions and not understood.alarm:  # it outranks what the agent could serve
        understood = replace(understood, intent=graver, confidence=1)
    if details.references and asked is Kind.REFERENCE and understood.confidence < 1:
        understood = replace(understood, intent=None)
    elif details.references and not understood.intent and not understood.distressed and asked in _OPEN:
        understood = replace(understood, intent=line.references_mean, confidence=1)
    return understood


class _Turn(NamedTuple):
    start: float
    asked: Kind | None
    heard: events.Heard


class Interpreter:
    """`now` is the moment of the call, which relative dates count from."""

    def __init__(self, loaded: LoadedLine, language: str, now: dt.datetime | None = None) -> None:
        self._line, self._understander = loaded.line, loaded.understander
        self._now = (now or dt.datetime.now(dt.UTC)).astimezone(loaded.line.timezone)
        self._language = language
        self._asked: Kind | None = Kind.OPEN
        self.keypad = Keypad(loaded.line, self._now.date())
        self.hints = self._line.flow.hints(None)
        self._before: _Turn | None = None
        self._reading = lru_cache(1)(self._read)  # a turn has been read once already, to decide that it was over

    def follow(self, say: Say, language: str) -> None:
        """The agent says this to a caller who speaks `language`."""
        self._language, self._asked = language, say.asks
        self.keypad.asks(say.asks)

    def expectation(self) -> Expectation:
        book, language, asked = self._understander.book, self._language, self._asked
        expected = answers.spellings(language, *_EXPECTED[asked]) if asked and asked in _EXPECTED else ()
        own_words = tuple(term for terms in book.glossary.values() for term in terms) + self.hints.favoured
        if asked is Kind.BIRTH_DATE:
            own_words += date_words(language)
        waits, cries = partial(self._patience, asked), book.cries.get(language, ())
        return Expectation(language, expected, own_words, waits, cries, partial(self._is_answer, asked))

    def event(self, report: hearing.Hearing, ago: float = 0.0) -> events.Event:
        match report:
            case hearing.SpeechStarted():
                return events.CallerSpeaking()
            case hearing.Interrupting():
                return events.CallerInterrupting()
            case hearing.Window(text=text):
                understood = self._understander.window(text, report.is_faint)
                details = Details(names=self._names(text))
                return events.Heard(text, "window", understood, details, ago, is_faint=report.is_faint)
            case hearing.Turn():
                seconds = round(report.start, 3), round(report.end, 3)
                return replace(self._spoken(report), ago=ago, seconds=seconds, is_faint=report.is_faint)
            case hearing.Failed():
                return events.HearingFailed()
            case hearing.Finished():
                return events.HearingEnded()

    def turn(self, text: str) -> events.Heard:
        return self._read(text, False, self._asked, self._language)

    def _spoken(self, turn: hearing.Turn) -> events.Heard:
        before = self._before if self._before and self._before.start == turn.start else None
        asked = before.asked if before else self._asked
        heard = self._reading(turn.text, turn.is_faint, asked, self._language)
        self._before = _Turn(turn.start, asked, heard)
        return resumed(heard, before.heard, asked, self._line) if before else heard

    def _read(self, text: str, is_faint: bool, asked: Kind | None, spoken: str) -> events.Heard:
        understood = self._understander.turn(text, is_faint)
        first, *others = dict.fromkeys([understood.language or spoken, spoken, *self._line.languages])
        details = self._details(text, first, asked)
        # An answer may not show its language, and counts in any that the line speaks. A yes must be short for that.
        if asked and not asked.is_answered_by(None, details) and (asked is not Kind.CONFIRM or len(text.split()) <= 2):
            readings = (self._details(text, language, asked) for language in others)
            details = next((each for each in readings if asked.is_answered_by(None, each)), details)
        if self._line.references_mean:
            details = replace(details, references=spoken_references(text, first, partial=asked is Kind.REFERENCE))
        understood = in_context(understood, text, details, asked, self._line)
        return events.Heard(text, "turn", understood, replace(details, names=self._names(text)))

    def _names(self, text: str) -> tuple[str, ...]:
        return _name_search(self.hints.names).found(text)

    def _details(self, text: str, language: str, asked: Kind | None) -> Details:
        said = terms(text, language)
        is_birth = asked is Kind.BIRTH_DATE or answers.speaks_of("born", text, language)
        born = birth_date(text, language, self._now.date()) if is_birth else None
        if asked is Kind.TIME and re.match(r"[nz]\d+ (\| )?$|[nz]\d+ [nz]\d+ ", said):
            text = f"{vocabulary(language).sections['calendar']['at'][0]} {text}"
        if asked is Kind.WHEN and len(text.split()) <= _SHORT_WISH_WORDS:
            text = with_nearest_weekday(text, language)
        holds_a_wish = asked is not Kind.BIRTH_DATE or re.search(r"\b[wr]\d ", said)
        found = moments(mask_long_runs(text) if holds_a_wish else "", language, self._now, self._line.round_the_clock)
        choices = set()
        if asked is Kind.WHICH and not found.wanted.time:
            named = re.findall(r"\bo([123]) (?!m\d)|^n([123]) (?:\| )?$|\b(last) ", said)
            choices = {-1 if last else int(ordinal or number) for ordinal, number, last in named}
        yes = _YES_OR_NO[asked](text, language) if asked and asked in _YES_OR_NO else None
        if asked is Kind.MORE and found.roughly and not answers.speaks_of("bye", text, language):
            yes = None
        return Details(
            found.roughly,
            found.given_up,
            born,
            yes,
            choices.pop() if len(choices) == 1 else None,
            digits(text, language) if asked is Kind.REFERENCE else "",
            answers.asks_again(text, language),
            bool(text) and answers.is_small_talk(text, language),
            answers.is_unfinished(text, language),
            found.is_vague,
            asked is Kind.CONFIRM and answers.opens_with_yes(text, language),
        )

    def _is_answer(self, asked: Kind | None, text: str) -> bool:
        return bool(asked and asked.is_answered_by(None, self._details(text, self._language, asked)))

    def _patience(self, asked: Kind | None, pause: Pause) -> Patience:
        heard = self._reading(pause.text, False, asked, self._language)
        return patience(pause, heard, asked, self._language, self._understander.ending_odds(pause.text))
