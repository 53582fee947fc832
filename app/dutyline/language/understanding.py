"""Two separate judgements of a caller's words: is it an alarm, and what is the request?

For each, phrase rules come first and a classifier catches what they miss. If that leaves either unsure, a second pass
judges the text again clause by clause, and with its misheard words respelled. Every language of the line always
applies, because the recogniser sometimes writes one language as another.
"""

import copy
import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

import numpy as np
from rapidfuzz import fuzz, process

from dutyline.errors import DutylineError
from dutyline.inference.weights import Tensor
from dutyline.language.classifier import Classifier
from dutyline.language.encoder import spelling
from dutyline.language.endings import Endings
from dutyline.language.meaning import DISTRESS, Understanding
from dutyline.language.phrase_file import read_phrases
from dutyline.language.phrase_search import PhraseSearch
from dutyline.language.training_text import NO_REQUEST, Example, known_words, read_examples
from dutyline.language.which_language import WhichLanguage
from dutyline.language.words import words

SURE = 0.6
MOST_CHARACTERS = 5000  # five minutes of talk; a turn is cut at 20 s

# Log odds from the classifier. These set the balance between missed crises and false alarms.
_ALARM = 1.15
_IN_A_REQUEST = 1.1  # added as far as the text sounds like a request, since routine words dilute the danger
_DOUBT = 0.2  # from here up, not even a clear request makes the call routine
_DISTRESS = -0.8  # from here up, a caller who is not understood is not asked again
_GRAVER, _CLEARLY_MILDER = 0.0, 3.0  # an alarm is the graver kind from these odds up, or unless it is this far behind
_WINDOW_HANDICAP = 1.2  # a window is a fragment, and a call has dozens
_FAINT_HANDICAP = 3.0  # the recogniser makes wild sentences of a television or of children playing
_SECOND_PASS_HANDICAP = 1.0
_SECOND_PASS_FROM = -4.0
_SHARPENING = 1.4  # regularised models understate how sure they are of an intent
_FEWEST_IN_A_WINDOW = 5  # words; fewer are the start of almost anything, so only a rule can fire on them
_CLAUSE_END = re.compile(r"(?<=[.?!])\s+|, (?:en|maar|et|mais|und|aber|and|but) ")
_MOST_CLAUSES, _FEWEST_IN_A_CLAUSE, _SURE_OF_A_CLAUSE = 3, 3, 0.93
_SPAN_WORDS = 14
_LONG = 24  # words; a crisis in more than these can drown in the rest
_RESPELLED_FROM, _LEAST_LIKENESS = 5, 80


class Understander:
    """Never changes once built, so any number of threads can share it."""

    def __init__(self, line_folder: Path, taught: Sequence[Example] = ()) -> None:
        """Reads every language folder of the line. The first load after an edit of the training text trains."""
        self.book = book = read_phrases(line_folder)
        examples = read_examples(line_folder, book.alarms.keys(), taught)
        known, fillers = known_words(examples), frozenset(book.fillers)
        self._alarms = {name: PhraseSearch(phrases, fillers, known) for name, phrases in book.alarms.items()}
        self._intents = {name: PhraseSearch(phrases, fillers, known) for name, phrases in book.intents.items()}
        self._cues = {name: PhraseSearch(phrases, fillers, known) for name, phrases in book.cues.items()}
        self._harmless, self._distress = (
            PhraseSearch(each, frozenset(), known) for each in (book.harmless, book.distress)
        )
        self._classifier = Classifier(line_folder.name, examples, book, known) if examples else None
        self._language = WhichLanguage(examples)
        self.ending_odds = Endings(line_folder.name, (example.text for example in examples)).odds
        self._written = dict.fromkeys(word for example in examples for word in spelling(example.text).split())
        terms = {term: meaning for each in book.glossary.values() for term, meaning in each.items()}
        self._new_terms = {term: meaning for term, meaning in terms.items() if not known.issuperset(words(term))}
        self._long_words = [word for word in self._written if len(word) >= _RESPELLED_FROM]
        self.intents = sorted({*book.intents, *(self._classifier.intents if self._classifier else ())} - {NO_REQUEST})
        method = [Path(__file__).with_name(file).read_bytes() for file in ("understanding.py", "classifier.py")]
        self.edition = (
            _digest(self._classifier and self._classifier.digest, book.glossary, method),
            _digest(book.alarms, book.intents, book.cues, book.harmless, book.distress, sorted(fillers)),
        )
        """Of the classifier and of the phrase rules. While both stay the same, so does every judgement."""

    def rules_only(self) -> Self:
        without = copy.copy(self)
        without._classifier = None
        return without

    def window(self, text: str, is_faint: bool = False) -> Understanding:
        """Only the alarm, for the last few seconds of speech."""
        heard = words(text)
        score, alarm, evidence = 0.0, None, None
        if self._classifier and len(heard) >= _FEWEST_IN_A_WINDOW:
            evidence = _evidence(self._classifier, text) - _WINDOW_HANDICAP - _FAINT_HANDICAP * is_faint
            score, alarm = self._alarm(evidence)
        alarm, rule = self._with_rules(alarm, evidence, heard)
        cues = tuple(name for name, _ in self._by_rule(self._cues, heard))
        return Understanding(score, alarm, rule, language=self._language.of(text), mentions=cues)

    def turn(self, text: str, is_faint: bool = False) -> Understanding:
        if len(text) > MOST_CHARACTERS:
            raise DutylineError(f"A sentence of {len(text)} characters is too long; the limit is {MOST_CHARACTERS}.")
        heard = words(text)
        score, alarm, intent, confidence, evidence = 0.0, None, None, 0.0, None
        if self._classifier and heard:
            evidence = self._both_passes(self._classifier, text) - _FAINT_HANDICAP * is_faint
            (score, alarm), (intent, confidence) = self._alarm(evidence), self._intent(evidence)
            if (explained := self._explained(text)) != text:
                intent, confidence = self._intent(self._classifier.evidence(explained))
        alarm, rule = self._with_rules(alarm, evidence, heard)
        if ruled := [name for name, _ in self._by_rule(self._intents, heard)]:
            intent, confidence = ruled[0], 1.0
        is_upset = any(self._distress.matches(heard))
        cues = [name for name, _ in self._by_rule(self._cues, heard)] + [DISTRESS] * is_upset
        mentions = tuple(dict.fromkeys((*ruled, *cues, *(() if alarm or is_faint else self._of_each_clause(text)))))
        if alarm or intent == NO_REQUEST or confidence < SURE:
            intent = None
        shows_distress = (score >= _chance(_DISTRESS - _ALARM) and not is_faint) or is_upset
        distressed = score >= _chance(_DOUBT - _ALARM) or (not intent and shows_distress)
        return Understanding(score, alarm, rule, intent, confidence, distressed, self._language.of(text), mentions)

    def _both_passes(self, classifier: Classifier, text: str) -> Tensor:
        first, alarms = _evidence(classifier, text), len(classifier.alarms)
        urgency = first[:alarms].max(initial=-np.inf)
        is_calm = urgency < _SECOND_PASS_FROM and len(text.split()) <= _LONG
        if urgency >= _ALARM or (is_calm and self._intent(first)[1] >= SURE):
            return first
        respelled = self._respelled(text)
        whole = first if respelled == spelling(text) else _evidence(classifier, respelled)
        parts = [_evidence(classifier, part) - _SECOND_PASS_HANDICAP for part in dict.fromkeys(_parts(text))]
        return np.concatenate([np.max([first, whole, *parts], axis=0)[:alarms], (first + whole)[alarms:] / 2])

    def _of_each_clause(self, text: str) -> Iterator[str]:
        """ "Vrijdag om tien uur. Is dat duur?" asks two things, and the whole is taken for only one."""
        clauses = [each for each in _CLAUSE_END.split(text) if each.strip()]
        for clause in clauses[-_MOST_CLAUSES:] if self._classifier and len(clauses) > 1 else ():
            assert self._classifier
            if len(clause.split()) >= _FEWEST_IN_A_CLAUSE:
                intent, confidence = self._intent(self._classifier.evidence(clause))
                if intent and intent != NO_REQUEST and confidence >= _SURE_OF_A_CLAUSE:
                    yield intent

    def _explained(self, text: str) -> str:
        """With its meaning for each glossary term that the training text has not taught. Alarms never see this."""
        for term, meaning in self._new_terms.items():
            text = re.sub(rf"(?i)\b{re.escape(term)}\b", meaning.replace("\\", " "), text)
        return text

    def _respelled(self, text: str) -> str:
        def nearest(word: str) -> str:
            if word in self._written or len(word) < _RESPELLED_FROM:
                return word
            found = process.extractOne(word, self._long_words, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS)
            return found[0] if found else word

        return " ".join(map(nearest, spelling(text).split()))

    def _alarm(self, evidence: Tensor) -> tuple[float, str | None]:
        names = self._classifier.alarms if self._classifier else []
        odds = evidence[: len(names)].max(initial=-np.inf)
        return _chance(odds - _ALARM), (self._gravest(evidence) or names[-1]) if odds >= _ALARM else None

    def _gravest(self, evidence: Tensor) -> str | None:
        """Given that there is an alarm, which one. They are listed from the gravest down."""
        names = self._classifier.alarms if self._classifier else []
        odds = evidence[: len(names)]
        least = min(_GRAVER, odds[-1] - _CLEARLY_MILDER) if len(odds) and odds.max() >= _ALARM else _GRAVER
        return next((name for place, name in enumerate(names) if odds[place:].min() >= least), None)

    def _with_rules(
        self, alarm: str | None, evidence: Tensor | None, heard: Sequence[str]
    ) -> tuple[str | None, str | None]:
        """The graver of the rules' alarm and the classifier's, and the rule if that decided."""
        for ruled, rule in self._by_rule(self._alarms, heard):
            found = (ruled, None if evidence is None else self._gravest(evidence))
            gravest = next(name for name in self._alarms if name in found)
            return gravest, rule if gravest == ruled else None
        return alarm, None

    def _intent(self, evidence: Tensor) -> tuple[str | None, float]:
        assert self._classifier
        odds = _SHARPENING * evidence[len(self._classifier.alarms) :]
        # Short of 1, which is kept for rules.
        return self._classifier.intents[odds.argmax()], min(round(float(1 / np.exp(odds - odds.max()).sum()), 3), 0.999)

    def _by_rule(self, named: dict[str, PhraseSearch], heard: Sequence[str]) -> Iterator[tuple[str, str]]:
        # A harmless phrase excuses only a match that lies wholly inside it: "ik wil dood, moe van alles" still fires.
        excused_until = [0] * len(heard)
        for match in self._harmless.matches(heard):
            excused_until[match.start : match.end] = [match.end] * (match.end - match.start)
        for name, rules in named.items():
            for match in rules.matches(heard):
                if match.end > excused_until[match.start]:
                    yield name, match.phrase.written
                    break


def _evidence(classifier: Classifier, text: str) -> Tensor:
    evidence, alarms = classifier.evidence(text), len(classifier.alarms)
    shares = np.exp(evidence[alarms:] - evidence[alarms:].max())
    evidence[:alarms] += _IN_A_REQUEST * shares[np.array(classifier.intents) != NO_REQUEST].sum() / shares.sum()
    return evidence


def _digest(*inputs: object) -> str:
    """In letters, since digits would be masked in the journal."""
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:16].translate(str.maketrans("0123456789", "ghjkmpqrwx"))


def _chance(odds: float) -> float:
    return round(float(1 / (1 + np.exp(-odds))), 3)


def _parts(text: str) -> Iterator[str]:
    """Its sentences, the ends that follow each comma, and overlapping spans for text that has no punctuation."""
    said = text.split()
    sentences = re.split(r"(?<=[.?!])\s+", text)
    tails = [text[comma.end() :] for comma in re.finditer(",", text)][-3:]
    starts = range(0, len(said) - _SPAN_WORDS // 2, _SPAN_WORDS // 2) if len(said) > _SPAN_WORDS else ()
    spans = [" ".join(said[start : start + _SPAN_WORDS]) for start in starts]
    return (part for part in (*sentences, *tails, *spans) if part != text and len(part.split()) >= _FEWEST_IN_A_WINDOW)
