"""What today's phrases and classifier make of a call's recorded words.

A call records which classifier and which phrases judged it, so only a part that has changed since is run again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from dutyline.agent.interpreter import in_context
from dutyline.agent.line_folder import LoadedLine
from dutyline.call.events import Heard
from dutyline.call.flow import Kind
from dutyline.language.meaning import Understanding
from dutyline.language.understanding import SURE
from dutyline.privacy.digits import MASK

# A window is a piece of a turn. It is scored again if it had this score then, or if a turn of its call has it today.
WORTH_A_LOOK = 0.1
_FIRES = 0.5
_REMEMBERED = 50_000
_STANDS_FOR_A_NUMBER = "xq"  # a mask is no word, so the words on either side of it would seem to be neighbours


class Outlook(Enum):
    CALM = auto()
    UNEASY = auto()
    SETTLED = auto()  # a turn raises the gravest alarm, so no window can change where the call ends up


class SecondHearing:
    def __init__(self, loaded: LoadedLine, *, every_window: bool = False) -> None:
        self._loaded, self._every_window = loaded, every_window
        understander, rules = loaded.understander, loaded.understander.rules_only()
        line = loaded.line
        top = max(line.ladders, key=lambda name: line.ladders[name].rank)
        self._gravest = {alarm for alarm in understander.book.alarms if line.ladders_for(alarm) == {top}}
        self._written = {each.written for phrases in understander.book.alarms.values() for each in phrases}
        self._turn = lru_cache(_REMEMBERED)(understander.turn)
        self._window = lru_cache(_REMEMBERED)(understander.window)
        self._rules = {
            "turn": lru_cache(_REMEMBERED)(rules.turn),
            "window": lru_cache(_REMEMBERED)(rules.window),
        }

    def changes(self, edition: Sequence[str]) -> tuple[bool, bool]:
        """Whether the classifier, and whether the phrases, are other than those that a call recorded."""
        classifier, phrases = self._loaded.understander.edition
        return classifier not in edition, phrases not in edition

    def outlook(self, turns: Iterable[Heard]) -> Outlook:
        """From a call's turns, under a new classifier."""
        outlook = Outlook.UNEASY if self._every_window else Outlook.CALM
        for turn in turns:
            today = turn.understood if MASK in turn.text else self._turn(turn.text, turn.is_faint)
            if today.alarm in self._gravest and MASK not in turn.text:
                return Outlook.SETTLED
            outlook = Outlook.UNEASY if today.score >= WORTH_A_LOOK else outlook
        return outlook

    def judged(self, heard: Heard, asked: Kind | None, outlook: Outlook | None, *, new_phrases: bool) -> Understanding:
        """With no outlook, the classifier is the one that judged it then."""
        then, is_masked = heard.understood, MASK in heard.text
        if heard.span == "keys" or (heard.span == "window" and outlook is Outlook.SETTLED):
            return then
        is_stale = outlook and (heard.span == "turn" or outlook is Outlook.UNEASY or then.score >= WORTH_A_LOOK)
        if is_masked or not (is_stale or then.alarm or then.distressed):
            if not new_phrases:
                return then
            ruled = self._rules[heard.span](heard.text.replace(MASK, _STANDS_FOR_A_NUMBER))
            if is_masked:
                return self._with_new_rules(then, ruled)
            if not (ruled.alarm or ruled.distressed) and then.mentions == ruled.mentions:
                return then
        if heard.span == "window":
            today = self._window(heard.text, heard.is_faint)
        else:
            alone = self._turn(heard.text, heard.is_faint)
            today = in_context(alone, heard.text, heard.details, asked, self._loaded.line)
        if _is_a_language_models(then) and not (today.alarm or today.intent):
            return then
        return replace(today, language=then.language)

    def _with_new_rules(self, then: Understanding, ruled: Understanding) -> Understanding:
        """Masked words are not the words that were scored. So the scores stand, and only a rule can change anything."""
        today = replace(then, mentions=tuple(dict.fromkeys((*ruled.mentions, *then.mentions))))
        if then.rule and then.rule not in self._written and then.score < _FIRES:
            today = replace(today, alarm=None, rule=None)
        if ruled.alarm and not today.alarm:
            return replace(today, alarm=ruled.alarm, rule=ruled.rule, intent=None)
        if ruled.intent and ruled.intent not in then.mentions and not today.alarm:
            return replace(today, intent=ruled.intent, confidence=1.0)
        return today if set(today.mentions) != set(then.mentions) else replace(today, mentions=then.mentions)


def _is_a_language_models(then: Understanding) -> bool:
    """A backtest asks none, so its choice stands wherever it would be asked again."""
    return bool(then.intent and then.confidence == SURE) or bool(then.alarm and not then.rule and then.score < _FIRES)
