"""One caller's cuts that wait for the recogniser, and the order in which their reports come out."""

from collections.abc import Callable
from dataclasses import dataclass

from dutyline.speech.cutting import WINDOW, Cut, DraftCut, Mark, Piece, TurnCut, WindowCut
from dutyline.speech.hearing import Failed, Hearing, Interrupting, Turn, Window

LATE_SECONDS = 15
"""A cut that has waited this long, in audio fed since, is reported as a failure. It is still decoded."""
LOST_SECONDS = 60
"""A cut that has waited this long is given up, which bounds memory."""

LONGEST_WINDOW = WINDOW * 5 // 2  # a decode cannot be interrupted, so a longer one would hold up the other calls


@dataclass(eq=False)
class _Waiting:
    piece: Piece
    since: float
    taken: bool = False


class Backlog:
    def __init__(self, drafted: Callable[[DraftCut, str], list[Piece]]) -> None:
        """`drafted` gets the words of each draft, and returns the turn if that has now ended."""
        self.windows_fit_turns = True  # false while an answer is expected, since a window is decoded without hints
        self._drafted = drafted
        self._waiting: list[_Waiting] = []
        self._last: tuple[Cut, str] | None = None
        self._now = 0.0
        self._late = False

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, pieces: list[Piece], now: float) -> list[Hearing]:
        """`now` is the seconds of audio fed so far."""
        self._now, reports = now, []
        for piece in pieces:
            if isinstance(piece, Interrupting):
                reports.append(piece)  # it cannot wait for a decode
                continue
            if isinstance(piece, WindowCut):  # the caller went on, so the draft is out of date
                self._waiting = [each for each in self._waiting if not isinstance(each.piece, DraftCut)]
            if not (isinstance(piece, WindowCut) and self._merge(piece)):
                self._waiting.append(_Waiting(piece, now))
        return [*self._overdue(now), *self._settle(), *reports]

    def window(self) -> WindowCut | None:
        """The next window to decode."""
        return next((each.piece for each in self._waiting if isinstance(each.piece, WindowCut)), None)

    def turn(self) -> Cut | None:
        """The next turn or draft to decode, once the windows that were cut before it are done."""
        return first if self._waiting and isinstance(first := self._waiting[0].piece, TurnCut | DraftCut) else None

    def take(self, cut: Cut) -> None:
        """The recogniser has begun on `cut`, so nothing more can be merged into it."""
        next(each for each in self._waiting if each.piece is cut).taken = True

    def decoded(self, cut: Cut, result: str | Failed) -> list[Hearing]:
        waiting = next((each for each in self._waiting if each.piece is cut), None)
        if not waiting:
            return []  # given up in the meantime
        self._waiting.remove(waiting)
        if isinstance(result, Failed):
            return [result, *self._reports(cut, ""), *self._settle()]
        if self.windows_fit_turns or not isinstance(cut, WindowCut):
            self._last = cut, result
        return self._reports(cut, result) + self._settle()

    def _merge(self, window: WindowCut) -> bool:
        for each in reversed(self._waiting):
            if isinstance(each.piece, WindowCut):
                merged = each.piece.through(window)
                if each.taken or len(merged.frames) > LONGEST_WINDOW:
                    return False
                each.piece = merged
                return True
        return False

    def _overdue(self, now: float) -> list[Hearing]:
        was_late, self._late = self._late, bool(self._waiting) and now - self._waiting[0].since > LATE_SECONDS
        reports: list[Hearing] = []
        if self._late and not was_late:
            reports.append(Failed(f"the recogniser is more than {LATE_SECONDS} s behind"))
        while self._waiting and now - self._waiting[0].since > LOST_SECONDS:
            reports += self._reports(self._waiting.pop(0).piece, "")
        return reports

    def _settle(self) -> list[Hearing]:
        """Reports what needs no decode. A start waits for the turn before it, so that the two always alternate."""
        reports: list[Hearing] = []
        while each := next((each for each in self._waiting if not isinstance(each.piece, WindowCut)), None):
            text = ""
            if isinstance(each.piece, Cut):
                if not self._last or self._last[0].frames != each.piece.frames:
                    break
                text = self._last[1]
            self._waiting.remove(each)
            reports += self._reports(each.piece, text)
        return reports

    def _reports(self, piece: Mark | Cut, text: str) -> list[Hearing]:
        if not isinstance(piece, Cut):
            return [piece]
        if isinstance(piece, DraftCut):
            self._waiting += [_Waiting(turn, self._now) for turn in self._drafted(piece, text)]
            return []
        if isinstance(piece, TurnCut):
            return [Turn(text, piece.start, piece.end, piece.is_faint)]
        return [Window(text, piece.start, piece.end, piece.is_faint)] if text else []
