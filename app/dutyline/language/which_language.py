"""Which of a line's languages a caller speaks, from the words of its training text."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from dutyline.language.spoken.vocabulary import LANGUAGES, phrase, plain_words, vocabulary
from dutyline.language.training_text import Example

_TELLING = 1.5  # the log odds at which a word speaks for one language
_MOST_FOR_A_WORD = 4.0
_UNSEEN = 2e-5


class WhichLanguage:
    def __init__(self, examples: Iterable[Example]) -> None:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for example in examples:
            counts[example.language].update(phrase(example.text))
        for language in LANGUAGES:
            for section in ("cardinal", "ordinal", "calendar", "answer"):
                spellings = (each for entry in vocabulary(language).sections[section].values() for each in entry)
                counts[language].update(dict.fromkeys(plain_words(spellings), 3))
        self._shares = {
            language: {word: count / total for word, count in each.items()}
            for language, each in counts.items()
            if (total := each.total())
        }

    def of(self, text: str) -> str | None:
        """None unless two different words speak for it, and clearly more than for any other language."""
        votes: dict[str, list[float]] = defaultdict(list)
        for word in filter(str.isalpha, dict.fromkeys(phrase(text))):
            ranked = sorted((shares.get(word, _UNSEEN), language) for language, shares in self._shares.items())
            if (lead := math.log(ranked[-1][0] / ranked[-2][0])) >= _TELLING:
                votes[ranked[-1][1]].append(min(lead, _MOST_FOR_A_WORD))
        best = max(votes, key=lambda language: sum(votes[language]), default=None)
        rest = sum(sum(each) for language, each in votes.items() if language != best)
        return best if best and len(votes[best]) >= 2 and sum(votes[best]) > 2 * rest else None
