"""One caller's cuts that wait for the recogniser, and the order in which their reports come out."""

from dataclasses import dataclass

from dutyline.speech.cutting import WINDOW, Cut, Piece, TurnCut, WindowCut
from dutyline.speech.hearing import Failed, Hearing, SpeechStarted, Turn, Window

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
    def __init__(self) -> None:
        self._waiting: list[_Waiting] = []
        self._last_window: tuple[WindowCut, str] | None = None
        self._late = False

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, pieces: list[Piece], now: float) -> list[Hearing]:
        """`now` is the seconds of audio fed so far."""
        for piece in pieces:
            if not (isinstance(piece, WindowCut) and self._merge(piece)):
                self._waiting.append(_Waiting(piece, now))
        return self._overdue(now) + self._settle()

    def window(self) -> WindowCut | None:
        """The next window to decode."""
        return next((each.piece for each in self._waiting if isinstance(each.piece, WindowCut)), None)

    def turn(self) -> TurnCut | None:
        """The next turn to decode, once the windows that were cut before it are done."""
        return first if self._waiting and isinstance(first := self._waiting[0].piece, TurnCut) else None

    def take(self, cut: Cut) -> None:
        """The recogniser has begun on `cut`, so nothing more can be merged into it."""
        next(each for each in self._waiting if each.piece is cut).taken = True

    def decoded(self, cut: Cut, result: str | Failed) -> list[Hearing]:
        waiting = next((each for each in self._waiting if each.piece is cut), None)
        if not waiting:
            return []  # given up in the meantime
        self._waiting.remove(waiting)
        if isinstance(result, Failed):
            return [result, *_reports(cut, ""), *self._settle()]
        if isinstance(cut, WindowCut):
            self._last_window = cut, result
        return _reports(cut, result) + self._settle()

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
            reports += _reports(self._waiting.pop(0).piece, "")
        return reports

    def _settle(self) -> list[Hearing]:
        """Reports what needs no decode. A start waits for the turn before it, so that the two always alternate."""
        reports: list[Hearing] = []
        for each in [each for each in self._waiting if not isinstance(each.piece, WindowCut)]:
            if isinstance(each.piece, SpeechStarted):
                reports.append(each.piece)
            elif self._last_window and self._last_window[0].frames == each.piece.frames:
                reports += _reports(each.piece, self._last_window[1])
            else:
                break
            self._waiting.remove(each)
        return reports


def _reports(piece: SpeechStarted | Cut, text: str) -> list[Hearing]:
    if isinstance(piece, SpeechStarted):
        return [piece]
    if isinstance(piece, TurnCut):
        return [Turn(text, piece.start, piece.end)]
    return [Window(text, piece.start, piece.end)] if text else []
