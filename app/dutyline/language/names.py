"""Finding a site's own names, such as its vessels, in recognised words."""

from dutyline.language.phrase import Phrase
from dutyline.language.phrase_search import PhraseSearch
from dutyline.language.words import words


class Names:
    def __init__(self, named: tuple[tuple[str, str], ...]) -> None:
        """Pairs of a key and a name, which is plain text."""
        phrases = (Phrase(key, (tuple(words(name)),)) for key, name in named if words(name))
        self._search = PhraseSearch(phrases, frozenset(), frozenset(word for _, name in named for word in words(name)))

    def found(self, text: str) -> tuple[str, ...]:
        """The keys, in order. A name inside a longer one does not count: "gas olie" is no "olie"."""
        matches = list(self._search.matches(words(text)))
        outer = (
            each
            for each in matches
            if not any(
                o.start <= each.start and each.end <= o.end and o.end - o.start > each.end - each.start for o in matches
            )
        )
        return tuple(dict.fromkeys(each.phrase.written for each in outer))
