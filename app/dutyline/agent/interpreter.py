"""From one caller's words and keys to the core's events, in the light of the question that is open."""

import contextlib
import datetime as dt
import re
from dataclasses import replace
from functools import lru_cache, partial

from dutyline.agent.line_folder import LoadedLine
from dutyline.call import events
from dutyline.call.call import PERSON_KEY
from dutyline.call.commands import Say
from dutyline.call.flow import Kind
from dutyline.language.meaning import PERSON, Details, Understanding
from dutyline.language.names import Names
from dutyline.language.spoken import answers
from dutyline.language.spoken.birth_date import birth_date, date_words
from dutyline.language.spoken.dates import next_date
from dutyline.language.spoken.numbers import digits
from dutyline.language.spoken.references import spoken_references
from dutyline.language.spoken.respelling import with_nearest_weekday
from dutyline.language.spoken.terms import terms
from dutyline.language.spoken.vocabulary import vocabulary
from dutyline.language.spoken.when import When, moments
from dutyline.privacy.digits import mask_long_runs
from dutyline.speech import hearing
from dutyline.speech.expectation import Expectation

# Seconds of silence that end a turn.
_COMPLETE, _USUAL, _IN_MID_ANSWER, _UNFINISHED = 0.25, 0.7, 1.3, 1.8
_VERB_LAST = 0.6  # more, in a language whose sentences keep their verb for the end
_SHORT_WISH_WORDS = 7
_OPEN = (Kind.OPEN, Kind.MORE)
_WHOLE_REFERENCE = 8  # digits
_KEYS = {Kind.BIRTH_DATE: 8, Kind.WHEN: 4, Kind.TIME: 4, Kind.REFERENCE: 20}  # at most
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


def in_context(
    understood: Understanding, text: str, details: Details, asked: Kind | None, references_mean: str | None
) -> Understanding:
    if details.small_talk or (details.again and len(text.split()) <= 2):
        understood = replace(understood, intent=None, distressed=False)
    if details.references and asked is Kind.REFERENCE and understood.confidence < 1:
        understood = replace(understood, intent=None)
    elif details.references and not understood.intent and not understood.distressed and asked in _OPEN:
        understood = replace(understood, intent=references_mean, confidence=1)
    return understood


class Interpreter:
    """`now` is the moment of the call, which relative dates count from."""

    def __init__(self, loaded: LoadedLine, language: str, now: dt.datetime | None = None) -> None:
        self._line, self._understander = loaded.line, loaded.understander
        self._now = (now or dt.datetime.now(dt.UTC)).astimezone(loaded.line.timezone)
        self._language = language
        self._asked: Kind | None = Kind.OPEN
        self._keys = ""
        self.hints = self._line.flow.hints(None)

    def follow(self, say: Say, language: str) -> None:
        """The agent says this to a caller who speaks `language`."""
        self._language, self._asked, self._keys = language, say.asks, ""

    def expectation(self) -> Expectation:
        book, language, asked = self._understander.book, self._language, self._asked
        expected = answers.spellings(language, *_EXPECTED[asked]) if asked and asked in _EXPECTED else ()
        own_words = tuple(term for terms in book.glossary.values() for term in terms) + self.hints.favoured
        if asked is Kind.BIRTH_DATE:
            own_words += date_words(language)
        patience, cries = partial(self._patience, asked), book.cries.get(language, ())
        return Expectation(language, expected, own_words, patience, cries, partial(self._is_answer, asked))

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
            case hearing.Turn(text=text):
                heard = self.turn(text, ago, report.is_faint)
                return replace(heard, seconds=(round(report.start, 3), round(report.end, 3)), is_faint=report.is_faint)
            case hearing.Failed():
                return events.HearingFailed()
            case hearing.Finished():
                return events.HearingEnded()

    def turn(self, text: str, ago: float = 0.0, is_faint: bool = False) -> events.Heard:
        understood, asked = self._understander.turn(text, is_faint), self._asked
        first, *others = dict.fromkeys([understood.language or self._language, self._language, *self._line.languages])
        details = self._details(text, first, asked)
        # An answer may not show its language, and counts in any that the line speaks. A yes must be short for that.
        if asked and not asked.is_answered_by(None, details) and (asked is not Kind.CONFIRM or len(text.split()) <= 2):
            readings = (self._details(text, language, asked) for language in others)
            details = next((each for each in readings if asked.is_answered_by(None, each)), details)
        if meant := self._line.references_mean:
            details = replace(details, references=spoken_references(text, first, partial=asked is Kind.REFERENCE))
        understood = in_context(understood, text, details, asked, meant)
        return events.Heard(text, "turn", understood, replace(details, names=self._names(text)), ago)

    def key(self, key: str) -> events.Event:
        asked = self._asked
        if asked is None or (not self._keys and (key == "#" or (key == PERSON_KEY and asked is not Kind.REFERENCE))):
            return events.KeyPressed(key)
        if key == "*":
            return events.Heard(key, "keys", details=Details(again=True))
        self._keys = keys = self._keys + key.strip("#")
        unfinished = key != "#" and len(keys) < _KEYS.get(asked, 1)
        intent = PERSON if keys == PERSON_KEY else self._line.keys.get(keys) if asked is Kind.OPEN else None
        understood = Understanding(intent=intent, confidence=float(intent is not None))
        # The start of a longer entry may be the start of an ID number, which must not be stored as a birth date.
        details = Details() if unfinished and asked is Kind.BIRTH_DATE else self._keyed(keys, asked)
        return events.Heard(keys, "keys", understood, replace(details, unfinished=unfinished))

    def _names(self, text: str) -> tuple[str, ...]:
        return _name_search(self.hints.names).found(text)

    def _keyed(self, keys: str, asked: Kind) -> Details:
        today = self._now.date()
        with contextlib.suppress(ValueError):
            match asked:
                case Kind.BIRTH_DATE:
                    return Details(born=birth_date(keys, self._language, today))
                case Kind.WHEN if len(keys) == 4:
                    return Details(When(next_date(int(keys[2:]), int(keys[:2]), today)))
                case Kind.TIME:
                    return Details(When(time=dt.time(*divmod(int(keys) * (100 if len(keys) <= 2 else 1), 100))))
                case Kind.CONFIRM | Kind.MORE:
                    return Details(yes={"1": True, "2": False}.get(keys))
                case Kind.WHICH:
                    return Details(choice=int(keys) or None, yes=None if int(keys) else False)
                case Kind.REFERENCE:
                    return Details(digits=keys)
        return Details()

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
        )

    def _is_answer(self, asked: Kind | None, text: str) -> bool:
        return bool(asked and asked.is_answered_by(None, self._details(text, self._language, asked)))

    def _patience(self, asked: Kind | None, text: str) -> float:
        details = self._details(text, self._language, asked)
        when = details.when
        if details.unfinished:
            seconds = _UNFINISHED
        elif (
            (details.yes and asked is Kind.CONFIRM)
            or details.choice
            or (asked is Kind.BIRTH_DATE and details.born and re.search(r"\d{4}\W*$", text))
        ):
            seconds = _COMPLETE
        elif asked in (Kind.WHEN, Kind.TIME) and when.time and when.time.minute and (when.date or asked is Kind.TIME):
            seconds = _COMPLETE  # a whole hour may yet get its minutes
        elif asked is Kind.REFERENCE and len(details.digits) >= _WHOLE_REFERENCE:
            seconds = _USUAL
        elif asked is Kind.REFERENCE or (asked is Kind.BIRTH_DATE and not details.born) or details.small_talk:
            seconds = _IN_MID_ANSWER
        else:
            seconds = _USUAL
        return seconds + _VERB_LAST * ("verb_last" in vocabulary(self._language).habits)
