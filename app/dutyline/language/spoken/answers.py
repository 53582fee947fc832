"""The small words of a conversation: yes, no, "say that again", and signs that more is coming."""

import re
from functools import cache, lru_cache
from typing import Literal

from dutyline.language.spoken.vocabulary import RECENT, Phrase, phrase, vocabulary

_LONGEST_PHRASE = 4
_MOST_OTHER_WORDS = 3  # in a yes or no; with more, the caller is saying something else


def yes_or_no(text: str, language: str) -> bool | None:
    kinds = _kinds(text, language)
    if "no" in kinds:
        # "Dat klopt niet" and "pas d'accord" are a no, but "nee, het is goed" could be either.
        is_mixed = "yes" in kinds and phrase(text)[0] in _phrases(language, "no")[0]
        before = kinds[: kinds.index("no")]
        # "Ja, ik kan niet" agrees to a cancellation, and objects to a booking.
        is_hedged = (
            "doubt" in before
            or "again" in kinds
            or (before[:1] == ("yes",) and before[-1] == "" and "doubt" not in kinds)
        )
        return None if is_hedged or (is_mixed and kinds.count("no") == 1) else False
    is_plain = not {"doubt", "again"} & set(kinds) and kinds.count("") <= _MOST_OTHER_WORDS
    return True if "yes" in kinds and is_plain else None


def opens_with_yes(text: str, language: str) -> bool:
    kinds = [kind for kind in _kinds(text, language) if kind != "hesitation"]
    return kinds[:1] == ["yes"] and not {"no", "doubt", "again"} & set(kinds)


def wants_more(text: str, language: str) -> bool | None:
    """The answer to "anything else?". A "not" in mid-sentence is no no, and thanks are."""
    kinds = [kind for kind in _kinds(text, language) if kind != "hesitation"]
    if speaks_of("bye", text, language) or kinds[:1] == ["no"]:
        return None if "doubt" in kinds else False
    return yes_or_no(text, language) if kinds.count("") < _MOST_OTHER_WORDS else None


def asks_again(text: str, language: str) -> bool:
    kinds = [kind for kind in _kinds(text, language) if kind not in ("small_talk", "hesitation")]
    return ("again" in kinds and kinds.count("") <= 6) or set(kinds) == {"again_alone"}


def is_small_talk(text: str, language: str) -> bool:
    """A greeting, a hesitation or a listener's "ja", which asks for nothing."""
    return set(_kinds(text, language)) <= {"small_talk", "hesitation", "yes"}


def speaks_of(kind: Literal["born", "bye"], text: str, language: str) -> bool:
    said = phrase(text)
    return any(said[at : at + len(cue)] == cue for cue in _phrases(language, kind) for at in range(len(said)))


def is_unfinished(text: str, language: str) -> bool:
    said = phrase(text)
    endings = (*_phrases(language, "unfinished"), *_phrases(language, "hesitation"))
    return text.endswith(("...", ",")) or any(said[-len(ending) :] == ending for ending in endings)


def spellings(language: str, section: str, meanings: str) -> tuple[str, ...]:
    """The proper spelling of each meaning that matches the pattern `meanings`, for the recogniser to expect."""
    entries = vocabulary(language).sections[section].items()
    return tuple(spelled[0] for meaning, spelled in entries if re.fullmatch(meanings, meaning))


@lru_cache(RECENT)
def _kinds(text: str, language: str) -> tuple[str, ...]:
    """What each phrase of the text is; "" for any other word."""
    known, said, kinds, at = _known(language), phrase(text), [], 0
    while at < len(said):
        size = next((size for size in range(_LONGEST_PHRASE, 1, -1) if said[at : at + size] in known), 1)
        kinds.append(known.get(said[at : at + size], ""))
        at += size
    return tuple(kinds)


@cache
def _phrases(language: str, kind: str) -> tuple[Phrase, ...]:
    sections = vocabulary(language).sections
    return tuple(map(phrase, sections["dictation" if kind == "hesitation" else "answer"][kind]))


@cache
def _known(language: str) -> dict[Phrase, str]:
    kinds = ("hesitation", "small_talk", "again_alone", "again", "doubt", "no", "yes")
    return {each: kind for kind in kinds for each in _phrases(language, kind)}
