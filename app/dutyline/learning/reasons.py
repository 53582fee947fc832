"""A backtest's findings in words. The English is the key to the desk's translations."""

from collections.abc import Callable, Iterator
from typing import Any

from dutyline.language.meaning import PERSON, Understanding
from dutyline.learning.backtest import Finding
from dutyline.learning.second_decision import Destination, Elsewhere

Reason = tuple[str, dict[str, str]]
_NAMES = ("then", "today", "role")  # values that are a line's own words, and have translations too


def described(finding: Finding) -> dict[str, Any]:
    """As JSON holds it."""
    elsewhere = finding.elsewhere
    return {
        **{"call": str(finding.call), "line": finding.line, "at": finding.connected_at.isoformat()},
        **{"then": _place(elsewhere.then), "today": _place(elsewhere.today), "words": elsewhere.text},
        **{"was_alarm": elsewhere.then.is_alarm, "is_alarm": elsewhere.today.is_alarm, "why": list(_why(elsewhere))},
    }


def worded(reason: Reason, translate: Callable[[str], str] = str) -> str:
    text, values = reason
    return translate(text).format_map({key: translate(each) if key in _NAMES else each for key, each in values.items()})


def _place(destination: Destination) -> Reason:
    if not destination.role:
        return "the agent", {}
    kind = "alarm to {role}" if destination.is_alarm else "call-back by {role}" if destination.is_call_back else None
    return kind or "{role}", {"role": destination.role}


def _why(elsewhere: Elsewhere) -> Iterator[Reason]:
    if words := elsewhere.words:
        then, today = words.then, words.today
        if _meaning(then) != _meaning(today):
            yield "Understood then: {then}. Today: {today}.", {"then": _meaning(then), "today": _meaning(today)}
        if today.rule and today.rule != then.rule:
            yield "The phrase “{rule}” raises an alarm.", {"rule": today.rule}
        elif then.rule and not today.rule:
            yield "The phrase “{rule}” no longer applies.", {"rule": then.rule}
        elif (then.alarm, then.distressed) != (today.alarm, today.distressed):
            scores = {"before": f"{then.score:.2f}", "after": f"{today.score:.2f}"}
            yield "The alarm score went from {before} to {after}.", scores
        elif changed := set(then.mentions) ^ set(today.mentions):
            yield "The phrases for {names} have changed.", {"names": ", ".join(sorted(changed))}
    for cargo, before, after in elsewhere.cargo:
        yield "{cargo} was class {before}, and is class {after}.", {"cargo": cargo, "before": before, "after": after}
    if elsewhere.names_a_gas is not None:
        yield (
            (
                "The caller named what is now a gas."
                if elsewhere.names_a_gas
                else "What the caller named is no longer a gas."
            ),
            {},
        )
    if not (words or elsewhere.cargo or elsewhere.names_a_gas is not None):
        yield "The words mean the same. The routing table, the opening hours or the flow has changed.", {}


def _meaning(understood: Understanding) -> str:
    meant = understood.alarm or ("distress" if understood.distressed else understood.intent) or "nothing"
    return "asks for a person" if meant == PERSON else meant
