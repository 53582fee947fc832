"""How long a caller may pause before their turn is over.

No one sign tells a pause from an end, so the tone of voice, the wording, the recogniser's punctuation and whether the
question is answered are added up, as log odds. Ending early is safe to get wrong: the turn is reopened if the caller
goes on.
"""

import math
import re

from dutyline.call.events import Heard
from dutyline.call.flow import Kind
from dutyline.language.meaning import Understanding
from dutyline.language.spoken.vocabulary import vocabulary
from dutyline.speech.expectation import Patience, Pause, Tone

AT_ONCE, SOON, UNSURE = 0.1, 0.35, 0.9  # seconds
IN_MID_SENTENCE, IN_MID_ANSWER, UNFINISHED = 1.1, 1.3, 1.8
VERB_LAST = 0.6  # more, in a language whose sentences keep their verb for the end

_WHILE_RINGING = (Kind.VESSEL, Kind.POSITION)  # any words answer these, so nothing shows that they are complete
_NEAR_AN_ALARM, _MOST_HEARINGS = 0.1, 6
_SURE = 2.0
_WAITS = ((_SURE, AT_ONCE), (1.0, SOON), (-1.4, UNSURE), (-math.inf, IN_MID_SENTENCE))  # by the least log odds
_TONES = {Tone.FALLS: 3.0, Tone.RISES: -1.0, Tone.LEVEL: -1.0}
_A_QUESTION = 2.5  # for a rise that the recogniser also takes for one
_CLOSED, _NOT_CLOSED = 0.8, -1.5  # it ends nearly everything with a full stop, so anything less is a doubt
_WHOLE_REFERENCE = 8  # digits
_CONTAINER = re.compile(r"[A-Z]{3}U\d{7}")
_NOTHING_TO_ADD, _ONE_WORD, _ENOUGH, _A_START = 3.5, 2.2, 1.5, -0.5


def patience(pause: Pause, heard: Heard, asked: Kind | None, language: str, wording: float) -> Patience:
    """`heard` is what the words so far mean, and `wording` the log odds that a sentence ends on them."""
    if heard.understood.alarm and pause.tone is Tone.FALLS and asked not in _WHILE_RINGING:
        return Patience(AT_ONCE, is_whole=True)  # it may be one that only a whole turn raises
    details, answer = heard.details, _as_an_answer(heard, asked)
    odds = _TONES[pause.tone] + _A_QUESTION * (pause.tone is Tone.RISES and "?" in pause.text)
    odds += _as_a_sentence(pause, heard, wording) if answer is None else answer
    is_short_of_an_answer = answer is None and (asked in (Kind.REFERENCE, Kind.BIRTH_DATE) or details.small_talk)
    if details.unfinished and not (answer == _NOTHING_TO_ADD and pause.tone is Tone.FALLS):
        seconds = UNSURE if wording > 0 else UNFINISHED  # "which lane do I go to?"
    elif is_short_of_an_answer and not heard.understood.intent:
        seconds = IN_MID_ANSWER
    elif heard.understood.distressed or asked in _WHILE_RINGING or (details.references and answer is None):
        seconds = UNSURE
    else:
        seconds = next(wait for least, wait in _WAITS if odds >= least)
    more = VERB_LAST * ("verb_last" in vocabulary(language).habits)
    return Patience(seconds + more, seconds <= SOON, _hearings(heard.understood) if answer is None else 0)


def _hearings(understood: Understanding) -> int:
    """Each hearing of noisy speech gives other words, so the spare time goes where an alarm may be hiding."""
    if understood.alarm:
        return 0
    return _MOST_HEARINGS if understood.score >= _NEAR_AN_ALARM else int(not understood.intent)


def _as_an_answer(heard: Heard, asked: Kind | None) -> float | None:
    details, when = heard.details, heard.details.when
    last_reference = details.references[-1] if details.references else details.digits
    if _CONTAINER.fullmatch(last_reference):
        return _NOTHING_TO_ADD
    if sum(map(str.isdigit, last_reference)) >= _WHOLE_REFERENCE:
        return _ENOUGH
    yes_or_no = _NOTHING_TO_ADD if " " in heard.text else _ONE_WORD  # "Nee," is how "nee, dank u" starts
    match asked:
        case Kind.CONFIRM if details.yes:
            return yes_or_no
        case Kind.CONFIRM if details.yes is False and not when:
            return -_SURE  # a correction is to follow
        case Kind.MORE if details.yes is False and not heard.understood.mentions:
            return yes_or_no
        case Kind.WHICH if details.choice:
            return _NOTHING_TO_ADD
        case Kind.BIRTH_DATE if details.born:
            year = details.born.year  # "negentien" and "quatre-vingt" are years, and the start of others
            if year in (2000, 2019, 2020):
                return -_SURE
            return _NOTHING_TO_ADD if year % 10 and re.search(r"\d\d\W*$", heard.text) else _ENOUGH
        case Kind.WHEN | Kind.TIME | Kind.WHICH | Kind.CONFIRM if when:
            if when.time and (when.date or asked is not Kind.WHEN):
                return _NOTHING_TO_ADD if when.time.minute else _ENOUGH
            return _A_START
    return None


def _as_a_sentence(pause: Pause, heard: Heard, wording: float) -> float:
    is_understood = 0.5 if heard.understood.intent else -0.5
    return min(1.2 * wording, 1.0) + is_understood + _NOT_CLOSED * (pause.closure < _CLOSED)
