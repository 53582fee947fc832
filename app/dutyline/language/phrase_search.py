"""Finding phrases in recognised words, in one pass.

The phrases share a tree of letters that ignores spaces, so split and joined compounds take the same path.
A match still has to start and end where a heard word does.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rapidfuzz import process
from rapidfuzz.distance import OSA

from dutyline.language.phrase import ANY_ENDING, GAP, Phrase

_MOST_SKIPPED = 4
# Among shorter words, one letter often makes another word: "pendre" and "prendre".
_SHORTEST_NEAR_MISS = 7
_MOST_STUCK_ON, _SHORTEST_ENDING = 3, 8  # letters


@dataclass(frozen=True)
class Match:
    """A phrase, found in `heard[start:end]`."""

    phrase: Phrase
    start: int
    end: int


@dataclass(eq=False, slots=True)
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    ends_word: bool = False
    is_gap: bool = False
    phrase: Phrase | None = None


class PhraseSearch:
    """Up to four `fillers` may stand between two words of a phrase.

    A long word may be one letter off, unless it is among the `known` words and so was probably meant.
    """

    def __init__(self, phrases: Iterable[Phrase], fillers: frozenset[str], known: frozenset[str]) -> None:
        self._fillers = fillers
        self._known = known
        self._root = _Node()
        long_words = set()
        for phrase in phrases:
            for wording in phrase.wordings:
                node = self._root
                for word in wording:
                    for step in (word,) if word in (GAP, ANY_ENDING) else word:
                        node = node.following.get(step) or node.following.setdefault(step, _Node())
                    node.ends_word = True
                    node.is_gap = word == GAP
                    if len(word) >= _SHORTEST_NEAR_MISS:
                        long_words.add(word)
                node.phrase = node.phrase or phrase
        self._long_words = sorted(long_words)
        self._is_long = frozenset(long_words)

    def matches(self, heard: Sequence[str]) -> Iterator[Match]:
        """Every match, in the order in which they end."""
        under_way: list[tuple[_Node, int, int]] = []
        for position, word in enumerate(heard):
            spellings = self._spellings(word)
            moved = []
            for node, start, skipped in [*under_way, (self._root, position, 0)]:
                for spelling in spellings:
                    for reached in _follow(node, spelling):
                        moved.append((reached, start, 0))
                        if reached.phrase:
                            yield Match(reached.phrase, start, position + 1)
                        if gap := reached.following.get(GAP):
                            moved.append((gap, start, 0))
                if skipped < _MOST_SKIPPED and (node.is_gap or (node.ends_word and word in self._fillers)):
                    moved.append((node, start, skipped + 1))
            under_way = list(dict.fromkeys(moved))

    def _spellings(self, word: str) -> list[str]:
        if len(word) < _SHORTEST_NEAR_MISS or word in self._known:
            return [word]
        near = process.extract(word, self._long_words, scorer=OSA.distance, score_cutoff=1, limit=None)
        # "een overdosis" can come out as "benoverdosis".
        endings = [word[cut:] for cut in range(1, _MOST_STUCK_ON + 1) if len(word) - cut >= _SHORTEST_ENDING]
        return [word, *(spelling for spelling, _, _ in near), *(each for each in endings if each in self._is_long)]


def _follow(node: _Node, word: str) -> Iterator[_Node]:
    for letter in word:
        if letter not in node.following:
            return
        node = node.following[letter]
        if any_ending := node.following.get(ANY_ENDING):
            yield any_ending
    yield node
