"""Looking for ID numbers in what was stored.

It checks the redactor, so it shares none of its code for reading numbers or judging them: text2num reads the number
words here. Only the list of words such as "euro" and "January" is the same.
"""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from text_to_num import alpha2digit

from dutyline.language.spoken.vocabulary import LANGUAGES
from dutyline.language.words import plain
from dutyline.privacy.numerals import labels

SHORTEST_ID = 8  # digits
QUIET_TURNS = 2  # that may come between the parts of a number

_HEX = "[0-9a-f]"
_TECHNICAL = re.compile(
    "|".join(
        [
            rf"{_HEX}{{8}}(?:-{_HEX}{{4}}){{3}}-{_HEX}{{12}}",
            rf"\b(?=\d*[a-f]\d+[a-f]){_HEX}{{12,}}\b|\b0x{_HEX}+|\blsn=\S+",  # hashes and addresses
            r"\b20\d\d-?[01]\d-?[0-3]\d[T ][0-2]\d:?[0-5]\d(?::?[0-5]\d(?:[.,]\d{1,6})?)?(?:Z| ?[+-]\d\d:?\d\d)?",
            r"\b(?:19|20)\d\d-[01]\d-[0-3]\d\b|\b[0-3]?\d[./-][01]?\d[./-]20[2-9]\d\b",
            r"(?<![\d:])[0-2]\d:[0-5]\d:[0-5]\d(?:\.\d{1,6})?(?!:?\d)",
            r"\+[1-9]\d{7,14}\b|\b(?:PJSIP|SIP|Local|UnicastRTP|Snoop|IAX2)/\S+|\bsips?:\S+",  # phones and channels
            r"\b[12]\d{9}\.\d{1,6}\b|\[C-\w{8}\]|\[\d{1,7}\]|\bPID \d{1,7}\b",  # Asterisk's ids, and processes
            r"(?:(?<=//)|(?<=address .)|\b(?=127\.|0\.0\.0\.0))\d{1,3}(?:\.\d{1,3}){3}(?::\d{1,5})?",
            r"\b\d{1,3}(?:\.\d{1,3}){3}:\d{2,5}\b",
            r"\bAsterisk \d+\.\S+ built|\(GCC\) .*|\bgcc \(.*",  # versions
        ]
    )
)
_ROUND_TIME = re.compile(r"(?<![\d:.])[0-2]?\d:[0-5][05](?![:.]?\d)")
_FILLER = r"(?:e+u?h+m?|u+h*m+|uh|ah+m?|erm?|hm+|en|et|und|and|dan|then|puis|dann|punt|streepje|dash|tiret)"
_GROUP = re.compile(rf"\d+(?:(?:[^\w#\n]|_|\b{_FILLER}\b)+\d+)*")
_WORD = re.compile(r"[^\W\d_]+")
_LETTERS = re.compile(r"[^\W\d_]+|[€%]|\d|#")
_OTHER_LABELS = {"un", "vn", "onu", "uno", "n", "e", "de", "ste", "er", "st", "nd", "rd", "th"}
_MOST_WORDS_BETWEEN = 3
_MOST_PARTS = 20  # of a known number


@dataclass(frozen=True)
class _Group:
    """Numbers with no word between them."""

    digits: str
    label: str | None
    words_before: int


def has_id(text: str, known: Container[str], *, is_speech: bool = False) -> bool:
    """`known` are the digits of phone numbers and references. In speech, any distance may part the digits."""
    bare = alike = 0
    previous: _Group | None = None
    for group in _groups(text, known):
        if not is_speech and group.words_before > _MOST_WORDS_BETWEEN:
            bare = 0
        bare += 0 if group.label else len(group.digits)
        follows = previous and previous.label == group.label and group.words_before <= 1
        alike = alike * bool(follows) + len(group.digits)
        if bare >= SHORTEST_ID or (alike > SHORTEST_ID and group.label not in _OTHER_LABELS):
            return True
        previous = group
    return False


def has_id_in_log(line: str, known: Container[str]) -> bool:
    """A log is full of counts and sizes, so here a word ends a number."""
    return any(len(group.digits) >= SHORTEST_ID and not group.label for group in _groups(line, known))


def id_across(turns: Iterable[tuple[int, str]], known: Container[str]) -> int | None:
    """The step at which the bare digits of turns that follow each other first amount to an ID number."""
    digits = quiet = 0
    for step, text in turns:
        bare = sum(len(group.digits) for group in _groups(text, known) if not group.label)
        quiet = 0 if bare else quiet + bool(text)
        digits = digits + bare if quiet <= QUIET_TURNS else 0
        if digits >= SHORTEST_ID:
            return step
    return None


def _groups(text: str, known: Container[str]) -> Iterator[_Group]:
    text, end = _in_figures(text), 0
    for group in _GROUP.finditer(text):
        numbers = list(_unknown(re.findall(r"\d+", group[0]), known))
        before = _LETTERS.findall(text[end : group.start()])
        around = [*_LETTERS.findall(text[group.end() : group.end() + 30])[:1], *before[-1:]]
        named = [word for word in around if word in labels() or word in _OTHER_LABELS]
        digits, end = "".join(numbers), group.end()
        # "UN 1202, 1200 ton" is two numbers with a label each.
        is_explained = named and (len(digits) <= 6 or (len(named) == 2 and _is_pair(numbers)))
        if digits:
            yield _Group(digits, named[0] if is_explained else None, len(before))


def _is_pair(numbers: list[str]) -> bool:
    return len(numbers) == 2 and len(numbers[0]) <= 4 and len(numbers[1]) <= 5


def _unknown(numbers: list[str], known: Container[str]) -> Iterator[str]:
    first = 0
    while first < len(numbers):
        ends = range(min(len(numbers), first + _MOST_PARTS), first, -1)
        end = next((end for end in ends if "".join(numbers[first:end]) in known), None)
        if end is None:
            yield numbers[first]
        first = end or first + 1


@lru_cache(maxsize=10_000)
def _in_figures(text: str) -> str:
    text = re.sub(r"\b(?:UN|un(?= \d{4}\b))\b(?:[ -]?(?:nummer|Nummer|number))?", "onu ", _TECHNICAL.sub(" x ", text))
    spoken = set().union(*map(_counts_in, _WORD.findall(text)))
    for language in filter(spoken.__contains__, LANGUAGES):
        # A number word on its own stays a word below this threshold, or every "een" and "un" would count.
        text = alpha2digit(text, language, 2)
    text = _ROUND_TIME.sub(" x ", text)
    return text.lower() if text.isascii() else plain(text)


@lru_cache(maxsize=50_000)
def _counts_in(word: str) -> tuple[str, ...]:
    """The languages in which it is a number."""
    return tuple(language for language in LANGUAGES if alpha2digit(word, language, 0) != word)
