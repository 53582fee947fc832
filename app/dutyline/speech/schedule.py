"""Which call's cut the recogniser takes next."""

from collections.abc import Iterable

from dutyline.speech.backlog import Backlog
from dutyline.speech.cutting import Cut

TURN_PATIENCE = 4
"""For this many decodes a turn lets new windows pass. Two callers who keep talking leave no gap between windows."""


class Schedule:
    """A queue with a place for each call's next window and next turn. Whoever is served goes to the back."""

    def __init__(self) -> None:
        self._decodes = 0
        self._places: dict[tuple[Backlog, bool], int] = {}

    def take(self, backlogs: Iterable[Backlog]) -> tuple[Backlog, Cut] | None:
        cuts: dict[tuple[Backlog, bool], Cut] = {
            (backlog, is_turn): cut
            for backlog in backlogs
            for is_turn, cut in ((False, backlog.window()), (True, backlog.turn()))
            if cut
        }
        self._places = {key: place for key, place in self._places.items() if key in cuts}
        for backlog, is_turn in cuts:
            self._places.setdefault((backlog, is_turn), self._decodes + (TURN_PATIENCE if is_turn else 0))
        if not cuts:
            return None
        first = min(self._places, key=self._places.__getitem__)
        del self._places[first]
        self._decodes += 1
        first[0].take(cuts[first])
        return first[0], cuts[first]
