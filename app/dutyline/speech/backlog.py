"""One caller's cuts that wait for the recogniser, and the order in which their reports come out."""

import math
from dataclasses import dataclass, replace

from dutyline.speech.cutting import WINDOW, Cut, Cutter, DraftCut, Mark, Piece, SecondCut, TurnCut, WindowCut
from dutyline.speech.decoding import Decoded
from dutyline.speech.hearing import Failed, Hearing, Interrupting, Turn, Window

LOST_SECONDS = 60
"""A cut that has waited this long, in audio fed since, is given up, which bounds memory."""

LONGEST_WINDOW = WINDOW * 5 // 2  # a decode cannot be interrupted, so a longer one would hold up the other calls

# The seconds after which a cut is due. The alarm hears windows and drafts, and has heard what is in a turn.
_DUE = {DraftCut: 0.0, WindowCut: 0.6, TurnCut: 1.0, SecondCut: 2.0}


@dataclass(eq=False)
class _Waiting:
    piece: Piece
    since: float
    taken: bool = False


class Backlog:
    def __init__(self, cutter: Cutter, late_seconds: float) -> None:
        """A cut that has waited `late_seconds` is reported as a failure. It is still decoded."""
        self._cutter, self._late_seconds = cutter, late_seconds
        self._waiting: list[_Waiting] = []
        self._drafted: tuple[DraftCut, str] | None = None
        self._late = False
        self.is_closed = False

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, pieces: list[Piece]) -> list[Hearing]:
        """To be called for every frame."""
        self._replace_stale_drafts()
        for piece in pieces:
            if not isinstance(piece, Interrupting):  # that cannot wait for a decode
                self._waiting.append(_Waiting(piece, self._cutter.seconds))
                self._merge(self._waiting[-1])
        return [*self._overdue(), *self._settle(), *(each for each in pieces if isinstance(each, Interrupting))]

    def next_cut(self) -> tuple[float, Cut] | None:
        """The oldest that is not being decoded, and the seconds until the most pressing of those is due."""
        cuts = [
            (each.since + _DUE[type(each.piece)] - self._cutter.seconds, each.piece)
            for each in self._waiting
            if isinstance(each.piece, Cut) and not each.taken and self._can_start(each)
        ]
        if not cuts:
            return None
        cuts.sort(key=lambda cut: isinstance(cut[1], SecondCut))
        # Time is counted in audio, which has stopped for a caller who hung up. Theirs may be last words.
        return -math.inf if self.is_closed else min(due for due, _ in cuts), cuts[0][1]

    def take(self, cut: Cut) -> None:
        """The recogniser has begun on `cut`, so nothing more can be merged into it."""
        next(each for each in self._waiting if each.piece is cut).taken = True

    def decoded(self, cut: Cut, result: Decoded | Failed) -> list[Hearing]:
        waiting = next((each for each in self._waiting if each.piece is cut), None)
        if not waiting:
            return []  # given up in the meantime
        self._waiting.remove(waiting)
        if isinstance(result, Failed):
            return [result, *self._reports(cut, Decoded()), *self._settle()]
        if isinstance(cut, DraftCut) and (not self._drafted or self._drafted[0].end <= cut.end):
            self._drafted = cut, result.words.text
        return self._reports(cut, result) + self._settle()

    def _can_start(self, waiting: _Waiting) -> bool:
        """A turn waits for all before it, since a draft may yet give its words."""
        return not isinstance(waiting.piece, TurnCut) or waiting is self._unheard()[0]

    def _unheard(self) -> list[_Waiting]:
        return [each for each in self._waiting if not isinstance(each.piece, SecondCut)]

    def _replace_stale_drafts(self) -> None:
        """The caller went on before the recogniser got to them. The alarm still has to hear their words."""
        for each in list(self._waiting):
            if isinstance(draft := each.piece, DraftCut) and not each.taken and not self._is_needed(draft):
                if draft.window:
                    each.piece = draft.window
                else:
                    self._waiting.remove(each)

    def _is_needed(self, draft: DraftCut) -> bool:
        turns = (each.piece for each in self._waiting if isinstance(each.piece, TurnCut))
        return self._cutter.stands(draft) or any(turn.frames is draft.frames for turn in turns)

    def _merge(self, new: _Waiting) -> None:
        """A window that still waits is heard with the next one, so a busy recogniser is late and misses nothing."""
        piece = new.piece
        window = piece.window if isinstance(piece, DraftCut) else piece
        old = next((each for each in reversed(self._waiting[:-1]) if type(each.piece) is WindowCut), None)
        if not isinstance(window, WindowCut) or not old or old.taken or not isinstance(old.piece, WindowCut):
            return
        if len((merged := old.piece.through(window)).frames) > LONGEST_WINDOW:
            return
        if isinstance(piece, DraftCut):
            if old.piece.start < piece.start:
                return
            new.piece = replace(piece, window=merged)
        else:
            new.piece = merged
        new.since = old.since
        self._waiting.remove(old)

    def _overdue(self) -> list[Hearing]:
        now = self._cutter.seconds
        was_late, self._late = self._late, any(now - each.since > self._late_seconds for each in self._unheard())
        reports: list[Hearing] = []
        if self._late and not was_late:
            reports.append(Failed(f"the recogniser is more than {self._late_seconds:g} s behind"))
        while self._waiting and now - self._waiting[0].since > LOST_SECONDS:
            reports += self._reports(self._waiting.pop(0).piece, Decoded())
        return reports

    def _settle(self) -> list[Hearing]:
        """Reports what needs no decode. A start waits for the turn before it, so that the two always alternate."""
        reports: list[Hearing] = []
        while each := next((each for each in self._waiting if not isinstance(each.piece, WindowCut | DraftCut)), None):
            if not isinstance(piece := each.piece, Cut):
                reports.append(piece)
            elif self._drafted and self._drafted[0].frames is piece.frames:
                reports.append(Turn(self._drafted[1], piece.start, piece.end, piece.is_faint))
            else:
                break
            self._waiting.remove(each)
        return reports

    def _reports(self, piece: Mark | Cut, result: Decoded) -> list[Hearing]:
        if not isinstance(piece, Cut):
            return [piece]
        if isinstance(piece, TurnCut):
            return [Turn(result.words.text, piece.start, piece.end, piece.is_faint)]
        window, text = piece.window if isinstance(piece, DraftCut) else piece, result.alarm_text
        if isinstance(piece, DraftCut):
            self._waiting += [
                _Waiting(turn, self._cutter.seconds) for turn in self._cutter.wait(piece, result.patience)
            ]
            text = _last_words(text, window.voiced / piece.voiced) if window else ""
        return [Window(text, window.start, window.end, window.is_faint)] if window and text else []


def _last_words(text: str, share: float) -> str:
    """Those that take about this share of the time."""
    return text[text.rfind(" ", 0, max(len(text) - math.ceil(share * len(text)), 0)) + 1 :]
