"""What today's phrases and classifier make of a call's recorded words.

A call records which classifier and which phrases judged it, so only a part that has changed since is run again.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from dutyline.agent.interpreter import Interpreter
from dutyline.agent.line_folder import LoadedLine
from dutyline.call.commands import Say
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


class SecondHearing:
    def __init__(self, loaded: LoadedLine, *, every_window: bool = False) -> None:
        self._loaded, self._every_window = loaded, every_window
        understander, rules = loaded.understander, loaded.understander.rules_only()
        self._written = {each.written for phrases in understander.book.alarms.values() for each in phrases}
        self._turn, self._window = lru_cache(_REMEMBERED)(self._interpret), lru_cache(_REMEMBERED)(understander.window)
        self._rules = {
            "turn": lru_cache(_REMEMBERED)(rules.turn),
            "window": lru_cache(_REMEMBERED)(rules.window),
        }

    def changes(self, edition: Sequence[str]) -> tuple[bool, bool]:
        """Whether the classifier, and whether the phrases, are other than those that a call recorded."""
        classifier, phrases = self._loaded.understander.edition
        return classifier not in edition, phrases not in edition

    def is_uneasy(self, turn: Heard, asked: Kind | None) -> bool:
        """Whether the windows around this turn need today's classifier."""
        return MASK not in turn.text and self._turn(turn.text, turn.is_faint, asked).score >= WORTH_A_LOOK

    def judged(self, heard: Heard, asked: Kind | None, *, new_classifier: bool, is_uneasy: bool) -> Understanding:
        then = heard.understood
        if heard.span == "keys":
            return then
        ruled = self._rules[heard.span](heard.text.replace(MASK, _STANDS_FOR_A_NUMBER))
        if MASK in heard.text:
            return self._with_new_rules(then, ruled)
        is_quiet = not (then.alarm or ruled.alarm or then.distressed or ruled.distressed)
        is_faraway = heard.span == "window" and not (self._every_window or is_uneasy or then.score >= WORTH_A_LOOK)
        if is_quiet and then.mentions == ruled.mentions and (is_faraway or not new_classifier):
            return then
        if heard.span == "window":
            today = self._window(heard.text, heard.is_faint)
        else:
            today = self._turn(heard.text, heard.is_faint, asked)
        if _is_a_language_models(then) and not (today.alarm or today.intent):
            return then
        return replace(today, language=then.language)

    def _interpret(self, text: str, is_faint: bool, asked: Kind | None) -> Understanding:
        language = self._loaded.line.languages[0]
        interpreter = Interpreter(self._loaded, language)
        interpreter.follow(Say("", "", language, asks=asked), language)
        return interpreter.turn(text, is_faint=is_faint).understood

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
