"""Deciding from recognised text that a call is urgent.

Phrase rules come first, and a classifier catches what they miss. Every language of the line always applies,
because the recogniser sometimes writes one language as another.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dutyline.language.classifier import AlarmClassifier
from dutyline.language.phrase_file import PhraseBook, read_phrases
from dutyline.language.phrase_search import PhraseSearch
from dutyline.language.training_text import known_words, read_examples
from dutyline.language.words import words

THRESHOLD = 0.6
FEWEST_WORDS = 5  # fewer are the start of almost anything, so only a rule can fire on them


@dataclass(frozen=True)
class Alarm:
    """`rule` is the phrase as written in its file, with a score of 1, or None when the classifier decided."""

    name: str
    score: float
    rule: str | None


@dataclass(frozen=True)
class Judgement:
    """`score` is the classifier's highest, whether or not anything fired."""

    score: float
    alarm: Alarm | None


class AlarmDetector:
    """Never changes once built, so any number of threads can share it."""

    def __init__(self, book: PhraseBook, classifier: AlarmClassifier, known: frozenset[str]) -> None:
        fillers = frozenset(book.fillers)
        self.names = frozenset(book.alarms)
        self._rules = {name: PhraseSearch(phrases, fillers, known) for name, phrases in book.alarms.items()}
        self._harmless = PhraseSearch(book.harmless, frozenset(), known)
        self._classifier = classifier

    @classmethod
    def load(cls, line_folder: Path) -> "AlarmDetector":
        """Reads every language folder of the line. The first load after an edit of the training text trains."""
        book = read_phrases(line_folder)
        examples = read_examples(line_folder, book.alarms.keys())
        return cls(book, AlarmClassifier.trained_on(examples, book), known_words(examples))

    def judge(self, text: str) -> Judgement:
        """Judges a whole turn or one window of it."""
        heard = words(text)
        scores = self._classifier.scores(heard)
        score = max(scores.values(), default=0.0)
        alarm = self._by_rule(heard)
        if alarm is None and score >= THRESHOLD and len(heard) >= FEWEST_WORDS:
            alarm = Alarm(max(scores, key=scores.__getitem__), score, None)
        return Judgement(score, alarm)

    def _by_rule(self, heard: Sequence[str]) -> Alarm | None:
        # A harmless phrase excuses only a match that lies wholly inside it: "ik wil dood, moe van alles" still fires.
        excused_until = [0] * len(heard)
        for match in self._harmless.matches(heard):
            excused_until[match.start : match.end] = [match.end] * (match.end - match.start)
        for name, rules in self._rules.items():
            for match in rules.matches(heard):
                if match.end > excused_until[match.start]:
                    return Alarm(name, 1.0, match.phrase.written)
        return None
