"""Text in any of the languages as one string of symbols, which the date and time rules match with regular expressions.

n15 a number     o15 an ordinal     w0 Monday     m3 March     r1 days from today     e39 days from Easter
z7 a number written with a zero in front     plus1 "en huit"     _ any other word     | the end of a clause
: and / as written between digits. The other symbols are English words, such as `next`, `half` and `not`.

Every symbol has a space after it.
"""

import re
from functools import cache, lru_cache

from dutyline.language.spoken.counting import Counting
from dutyline.language.spoken.pieces import MAX_CHARACTERS, Compounds, Piece, pieces
from dutyline.language.spoken.vocabulary import RECENT, Phrase, phrase, plain_words, vocabulary

_LONGEST_PHRASE = 5
_HESITATION = "~"
_JOINING = re.compile(r"[wmr]\d+$|am|pm|eve|night|half|quarter")  # "woensdagmiddag", "halfdrie"


@lru_cache(RECENT)
def terms(text: str, language: str) -> str:
    if len(text) > MAX_CHARACTERS:
        return ""
    phrases, compounds, suffixes = _calendar(language)
    found = pieces(text, compounds)
    found = _without_hesitations(found, language)
    words = [piece.text for piece in found]
    counting, symbols, at = Counting(words, vocabulary(language)), [], 0
    while at < len(words):
        size = next((size for size in range(_LONGEST_PHRASE, 0, -1) if tuple(words[at : at + size]) in phrases), 0)
        number = counting.longest(at)
        if number and number.end - at > size:
            suffixed = _touches(found, number.end) and words[number.end] in suffixes
            kind = "o" if number.ordinal or suffixed else "z" if re.fullmatch(r"0\d", words[at]) else "n"
            symbols.append(f"{kind}{number.value}")
            at = number.end + suffixed
        elif size:
            symbol = phrases[tuple(words[at : at + size])]
            symbols.append("am" if symbol == "r1" and _follows_weekday(symbols, words[at]) else symbol)
            at += size
        else:
            symbols.append("_" if words[at].isalnum() else _mark(found, at, language))
            at += 1
    spelled = "".join(f"{symbol} " for symbol in symbols if symbol not in ("glue", "suffix"))
    spelled = re.sub(
        r"the [nz](\d+) (?!hour|quarter)|[nz](\d+) th ", lambda match: f"o{match[1] or match[2]} ", spelled
    )
    spelled = re.sub(
        r"\b([wmr]\d+ )(?:\| )\1|\b([no]\d+ )(?:\| )?\2(?=m\d)", lambda match: match[1] or match[2], spelled
    )  # stammers
    # "Maandag, 18 februari" and "October, 1st" are one date each.
    return re.sub(r"(\b[wm]\d+ )\| (?=[nzo]\d|m\d)", r"\1", spelled.replace("the ", ""))


def _without_hesitations(found: list[Piece], language: str) -> list[Piece]:
    """The commas around an "euh" end no clause, so they go with it. It still keeps two numbers apart."""
    hesitations, kept, after_one = _hesitations(language), list[Piece](), False
    for piece in found:
        if piece.text in hesitations:
            after_one = True
        elif not (after_one and piece.text == ","):
            if after_one and kept and kept[-1].text == ",":
                kept.pop()
            kept += [Piece(_HESITATION, piece.start, piece.start)] * after_one + [piece]
            after_one = False
    return kept


@cache
def _hesitations(language: str) -> frozenset[str]:
    known = vocabulary(language)
    meaningful = (word for symbol, each in known.sections["calendar"].items() if symbol != "glue" for word in each)
    return plain_words(known.sections["dictation"]["hesitation"]) - plain_words(meaningful)


def _follows_weekday(symbols: list[str], word: str) -> bool:
    """Dutch and German have one word for tomorrow and for morning."""
    return word == "morgen" and bool(symbols) and bool(re.fullmatch(r"w\d", symbols[-1]))


def _touches(found: list[Piece], at: int) -> bool:
    return 0 < at < len(found) and found[at - 1].end == found[at].start


def _mark(found: list[Piece], at: int, language: str) -> str:
    after_digit = _touches(found, at) and found[at - 1].text.isdecimal()
    if after_digit and _touches(found, at + 1) and found[at + 1].text.isdecimal():
        return {":": ":", ".": ".", "/": "/", "-": "/"}.get(found[at].text, "|")
    if found[at].text == ".":
        if (
            after_digit
            and "dotted_ordinals" in vocabulary(language).habits
            and (at + 1 < len(found) or (at > 1 and found[at - 2].text in ("den", "am", ".")))
        ):
            return "th"
        if len(found[at - 1].text) == 1 and found[at - 1].text.isalpha():  # "p.m."
            return "glue"
    return "|"


@cache
def _calendar(language: str) -> tuple[dict[Phrase, str], Compounds, frozenset[str]]:
    known = vocabulary(language)
    section = known.sections["calendar"]
    phrases = {
        phrase(each): symbol for symbol, spellings in section.items() if symbol != "suffix" for each in spellings
    }
    phrases |= {(half, ".", "m"): f"{half}m" for half in "ap"} | {(_HESITATION,): "glue"}
    joining = {words[0] for words, symbol in phrases.items() if len(words) == 1 and _JOINING.match(symbol)}
    parts = frozenset([*known.cardinals, *known.ordinals, *(word for word in joining if len(word) > 3)])
    whole = frozenset(word for words in phrases for word in words)
    return phrases, Compounds(parts, known.links, whole), plain_words(section["suffix"])
