"""The syntax of one phrase rule.

(wil|ga) dood       one of these
er (echt)? uit      may be left out
zelfmoord*          any ending
pillen ... genomen  a few words of any kind in between
"""

import re
from dataclasses import dataclass

from dutyline.language.words import words

GAP = "..."
ANY_ENDING = "*"
_MOST_WORDINGS = 2000
_SHORTEST_STEM = 4
_TOKEN = re.compile(r"\)\?|[()|*]|\.\.\.|(?:(?!\.\.\.)[^()|*])+")

Wording = tuple[str, ...]


@dataclass(frozen=True)
class Phrase:
    """A rule as staff wrote it, and every sequence of words and signs that it stands for."""

    written: str
    wordings: tuple[Wording, ...]

    @classmethod
    def parse(cls, written: str) -> "Phrase":
        """Raises ValueError, with the cause in words for staff."""
        if sign := re.search(r"[\[\]{}/]", written):
            raise ValueError(f"{sign[0]} means nothing here; write (this|that), or (this)? for an optional word")
        if re.search(r"(?<!\w)\*|\*\w", written):
            raise ValueError("* belongs at the end of a word")
        if re.search(r"(?<!\))\?.*\w", written):
            raise ValueError("? belongs straight after a ); write (this)? for an optional word")
        # Word processors turn three dots into one character.
        tokens = _TOKEN.findall(written.replace("…", GAP))[::-1]
        wordings = _sequence(tokens)
        if tokens:
            raise ValueError("| must be inside ( )" if tokens[-1] == "|" else "a ) has no ( before it")
        for wording in wordings:
            _check(wording)
        return cls(written, tuple(dict.fromkeys(wordings)))


def _sequence(tokens: list[str]) -> list[Wording]:
    wordings: list[Wording] = [()]
    while tokens and tokens[-1] not in ("|", ")", ")?"):
        token = tokens.pop()
        endings = _choice(tokens) if token == "(" else _literal(token, is_stem=tokens[-1:] == [ANY_ENDING])
        if len(wordings) * len(endings) > _MOST_WORDINGS:
            raise ValueError(f"it has over {_MOST_WORDINGS} combinations; split it into several phrases")
        wordings = [start + ending for start in wordings for ending in endings]
    return wordings


def _literal(token: str, *, is_stem: bool) -> list[Wording]:
    if token in (GAP, ANY_ENDING):
        return [(token,)]
    # How a stem's last letter sounds depends on what follows: "suicid" ends in a t, but "suicide" has a d.
    followers = ("eh" if token.casefold().endswith("c") else "e") if is_stem else ""
    inside = [" ".join(words(token + following))[:-1].split() for following in followers]
    return list(dict.fromkeys(map(tuple, [words(token), *inside])))


def _choice(tokens: list[str]) -> list[Wording]:
    wordings: list[Wording] = []
    while True:
        option = _sequence(tokens)
        if not tokens:
            raise ValueError("a ( is never closed")
        if option == [()]:
            raise ValueError("a choice is empty; write (this)? for an optional word")
        wordings += option
        if (sign := tokens.pop()) != "|":
            return [*wordings, ()] if sign == ")?" else wordings


def _check(wording: Wording) -> None:
    if not wording:
        raise ValueError("it needs at least one word that is not optional")
    if GAP in (wording[0], wording[-1]):
        raise ValueError("... needs a word on each side")
    if wording[1:] == (ANY_ENDING,) and len(wording[0]) < _SHORTEST_STEM:
        raise ValueError(f"a lone word with * needs at least {_SHORTEST_STEM} letters, or it would match too much")
