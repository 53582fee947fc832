"""The figures as charts. A template draws each one as SVG and as a table, and the export lists the same rows."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

MOST_QUESTIONS = 10
_SECONDS = (0, 10, 20, 30, 45, 60, 120, 240)
_LANGUAGES = {"nl": "Dutch", "fr": "French", "de": "German", "en": "English"}
_OUTCOMES = {
    "handled": "Handled by the agent",
    "human": "Put through to a person",
    "callback": "Call-back",
    "unanswered": "Nobody answered",
    "abandoned": "Hung up early",
}
_KINDS_OF_CALL = {
    "book": "New booking",
    "reschedule": "Moved appointment",
    "payment": "With a money question",
    "crisis": "After a crisis",
    "review": "Checked by staff",
}

Translate = Callable[[str], str]


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    out_of: int

    @property
    def percent(self) -> float:
        return 100 * self.count / self.out_of if self.out_of else 0.0


@dataclass(frozen=True)
class Chart:
    key: str
    title: str
    bars: Sequence[Bar]
    note: str = ""
    is_upright: bool = False

    @property
    def highest(self) -> float:
        """Of the bars' percentages."""
        return max((bar.percent for bar in self.bars), default=0.0)


def call_charts(facets: Mapping[str, Counter[str]], t: Translate) -> list[Chart]:
    calls, greeted = facets["hour"].total(), facets["greeting"]

    def ranked(facet: str, label: Translate, most: int | None = None) -> list[Bar]:
        return [Bar(label(value), count, calls) for value, count in facets[facet].most_common(most)]

    hours = [Bar(f"{hour:02}:00", facets["hour"][str(hour)], calls) for hour in range(24)]
    languages = ranked("language", lambda code: t(_LANGUAGES[code]) if code in _LANGUAGES else code)
    questions = ranked("question", lambda name: t("asks for a person" if name == "human" else name), MOST_QUESTIONS)
    greetings = [
        Bar(t(label), greeted[value], greeted.total())
        for value, label in (("true", "The caller's language"), ("false", "Another language"))
    ]
    return [
        Chart("hours", t("Calls by hour"), hours, is_upright=True),
        Chart("outcomes", t("Calls by outcome"), ranked("outcome", lambda outcome: t(_OUTCOMES[outcome]))),
        Chart("languages", t("Calls by language"), languages),
        Chart(
            "to-person",
            t("Time to a person"),
            _by_seconds(facets["to_person"]),
            t("From an alarm until somebody has the caller."),
        ),
        Chart(
            "wait",
            t("Wait"),
            _by_seconds(facets["wait"]),
            t("Without an alarm: from the first ring until somebody answers or the call ends."),
        ),
        Chart("questions", t("Top questions"), questions, t("Each call's alarm, or else its first request.")),
        Chart("greeting", t("First greeting"), greetings, t("Of calls in which the language was recognised.")),
    ]


def no_show_chart(rows: Sequence[tuple[str, int, int]], t: Translate) -> Chart:
    bars = [Bar(t(_KINDS_OF_CALL[kind]), missed, marked) for kind, missed, marked in rows]
    return Chart("no-shows", t("No-shows by kind of call"), bars, t("Of the appointments that staff have marked."))


def _by_seconds(counts: Counter[str]) -> list[Bar]:
    def over(limit: int) -> int:
        return sum(count for seconds, count in counts.items() if int(seconds) > limit) if limit else counts.total()

    bars = [Bar(f"{low}\u2013{high} s", over(low) - over(high), counts.total()) for low, high in pairwise(_SECONDS)]
    return [*bars, Bar(f"> {_SECONDS[-1]} s", over(_SECONDS[-1]), counts.total())]
