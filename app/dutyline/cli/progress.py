"""Progress on standard error: a bar at a terminal, and otherwise a line for each tenth."""

import contextlib
import sys
from collections.abc import Callable, Iterator

_BAR = 30


@contextlib.contextmanager
def progress_of(name: str) -> Iterator[Callable[[int, int], None]]:
    """With no thread, so that the work can fork."""
    shown, is_terminal = 0, sys.stderr.isatty()

    def show(done: int, total: int) -> None:
        nonlocal shown
        share = done / max(total, 1)
        if is_terminal:
            print(f"\r{name} [{'#' * int(share * _BAR):{_BAR}}] {done}/{total}", end="", file=sys.stderr, flush=True)
        elif int(share * 10) > shown:
            shown = int(share * 10)
            print(f"{name} {done}/{total}", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        print("\n" * is_terminal, end="", file=sys.stderr)
