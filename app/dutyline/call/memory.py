"""What the caller has said so far, so that nothing is asked twice and a correction changes only what it names."""

from dataclasses import replace
from datetime import datetime

from dutyline.call.flow import Ask, Kind, exactly
from dutyline.language.meaning import Details
from dutyline.language.spoken.when import When

_NOON = 12


class Memory:
    """For one subject."""

    def __init__(self) -> None:
        self._known = Details()
        self._unused: set[Kind] = set()  # questions that were answered before they were asked

    def note(self, said: Details, asked: Ask) -> Details:
        """`said`, filled out with what was known."""
        known, kind = self._known, asked.kind
        if kind is Kind.CONFIRM and asked.moments:
            said, when = _corrected(said, asked.moments[0])
        elif kind is Kind.WHICH:
            said, when = _chosen(said, asked.moments, known.when)
        else:
            when = known.when.amended(said.when)
        if said.when and kind not in (Kind.WHEN, Kind.TIME) and not said.yes and not said.choice:
            self._unused.add(Kind.WHEN)
        if said.born and kind is not Kind.BIRTH_DATE:
            self._unused.add(Kind.BIRTH_DATE)
        self._known = Details(when, said.given_up or known.given_up, said.born or known.born)
        return replace(said, when=when, given_up=self._known.given_up)

    def answer_to(self, kind: Kind) -> Details | None:
        if kind not in self._unused:
            return None
        self._unused.remove(kind)
        return self._known


def _corrected(said: Details, read_back: datetime) -> tuple[Details, When]:
    """ "Ja, om elf uur" is a yes only if eleven is what was read back, and "vrijdag werk ik" is none."""
    if said.when.shift:
        return replace(said, yes=False), exactly(read_back + said.when.shift)
    if not _fits(said.when, read_back):
        return replace(said, yes=False), exactly(read_back).amended(said.when)
    if (said.yes or (said.opens_with_yes and said.given_up)) and not said.vague:
        return replace(said, yes=True), exactly(read_back)
    return replace(said, yes=False, when=When()), When()


def _chosen(said: Details, offered: tuple[datetime, ...], wish: When) -> tuple[Details, When]:
    """`choice` comes back as a place among those offered, or as None for something else."""
    if wish.week or wish.part_of_day:  # "volgende week" and then "dinsdag", or "in de avond" and then "om acht uur"
        meant = wish.amended(said.when)
        said = replace(
            said, when=replace(said.when, date=said.when.date and meant.date, time=said.when.time and meant.time)
        )
    fitting = [place for place, each in enumerate(offered, 1) if _fits(said.when, each)]
    choice = len(offered) if said.choice == -1 else said.choice
    if choice is None and len(fitting) == 1 and (said.when or said.yes) and said.yes is not False:
        choice = fitting[0]
    if choice and offered and choice > len(offered):
        choice = None
    if choice or not said.when:
        return replace(said, choice=choice, when=When()), wish
    days = {each.date() for each in offered}
    on_the_table = When(days.pop()) if len(days) == 1 else replace(wish, time=None)
    return replace(said, choice=None, yes=None), on_the_table.amended(said.when)


def _fits(said: When, moment: datetime) -> bool:
    part = "morning" if moment.hour < _NOON else "afternoon"
    is_loose = said.near or said.week or said.not_before or said.not_after or said.shift or said.any_time
    return (
        not is_loose
        and said.date in (None, moment.date())
        and said.time in (None, moment.time())
        and bool(said.time or said.part_of_day in (None, part))
    )
