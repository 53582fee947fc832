"""A sentence and its values, kept apart so that a terminal can print it and the desk can translate it."""

from collections.abc import Callable, Iterable


class Wording:
    """A value is put in as it is, unless it is a `Wording` or a list. A caller's words are only ever a value."""

    def __init__(self, english: str, /, **values: object) -> None:
        self.english, self.values = english, values

    def __str__(self) -> str:
        return self.said(str)

    def said(self, translate: Callable[[str], str]) -> str:
        def filled(value: object) -> object:
            if isinstance(value, list):
                return ", ".join(str(filled(each)) for each in value)
            return value.said(translate) if isinstance(value, Wording) else value

        text = translate(self.english)
        return text.format(**{name: filled(value) for name, value in self.values.items()}) if self.values else text


def names(given: Iterable[str]) -> list[Wording]:
    """Of roles, alarms, intents and the like, which have translations of their own."""
    return [Wording(each) for each in dict.fromkeys(given)]


def duration(seconds: float) -> Wording:
    if seconds < 120:
        return Wording("{count} s", count=max(0, round(seconds)))
    if seconds < 2 * 3600:
        return Wording("{count} min", count=round(seconds / 60))
    if seconds < 48 * 3600:
        return Wording("{count} h", count=round(seconds / 3600))
    return Wording("{count} days", count=round(seconds / 86_400))
