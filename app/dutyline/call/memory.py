"""What the caller has said so far, so that nothing is asked twice and a correction changes only what it names."""

from dataclasses import replace

from dutyline.call.flow import Kind
from dutyline.language.meaning import Details
from dutyline.language.spoken.when import When


class Memory:
    def __init__(self) -> None:
        self._known = Details()
        self._unused: set[Kind] = set()  # questions that were answered before they were asked

    def note(self, said: Details, asked: Kind) -> Details:
        """`said`, filled out with what was known."""
        known = self._known
        when = known.when.amended(said.when)
        if asked is Kind.CONFIRM:
            # "Ja, om elf uur" is a yes only if eleven is what was read back, and "vrijdag werk ik" is none.
            is_changed = (when.date, when.time) != (known.when.date, known.when.time)
            said = replace(said, yes=bool(said.yes) and not is_changed and not said.vague)
            if not said.yes and (said.vague or not is_changed):
                when, said = When(), replace(said, when=When())
        if said.when and asked in (Kind.OPEN, Kind.MORE, Kind.BIRTH_DATE, Kind.CONFIRM) and not said.yes:
            self._unused.add(Kind.WHEN)
        self._known = Details(when, said.given_up or known.given_up, said.born or known.born)
        return replace(said, when=when, given_up=self._known.given_up, born=self._known.born)

    def answer_to(self, kind: Kind) -> Details | None:
        if kind in self._unused or (kind is Kind.BIRTH_DATE and self._known.born):
            self._unused.discard(kind)
            return self._known
        return None

    def new_subject(self) -> None:
        self._known, self._unused = Details(born=self._known.born), set()
