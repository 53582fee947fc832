"""One SVG of the reply gaps in a file of results: a bar to each median, and a line on to its 95th percentile."""

from collections.abc import Iterator
from html import escape

import numpy as np

from speed_bench.caller import RUNG_THROUGH
from speed_bench.report import Raw, but_german, gaps_of, most_served, turns_of

_WIDTH, _LEFT, _RIGHT, _TOP, _ROW = 800, 290, 130, 44, 28
_OWN, _OTHER = "#1f6f8b", "#9aa0a6"


def _rows(results: dict[str, Raw]) -> Iterator[tuple[str, list[Raw], str]]:
    for name, each in results.items():
        if name.startswith(("gap", "load")):
            calls = "one call" if each["at_once"] == 1 else f"{each['at_once']} calls at once"
            calls += (
                f", {most_served(each)} taken" if any(call["fate"] == RUNG_THROUGH for call in each["calls"]) else ""
            )
            yield f"Dutyline, {calls}{''.join(name.partition(',')[1:])}", turns_of(each), _OWN
    for each in results.values():
        for name, turns in list(each.get("peers", {}).items())[1:]:
            yield f"{name}, one call", turns, _OTHER


def chart(results: dict[str, Raw]) -> str:
    gaps = [(name, gaps_of(but_german(turns)), colour) for name, turns, colour in _rows(results)]
    rows = [(name, np.median(seconds), np.percentile(seconds, 95), colour) for name, seconds, colour in gaps if seconds]
    most = int(max((p95 for _, _, p95, _ in rows), default=0)) + 1
    scale, bottom = (_WIDTH - _LEFT - _RIGHT) / most, _TOP + _ROW * len(rows)
    shapes = [
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="12" y="24" font-weight="bold">From the caller\'s last sound to the answer: median, and p95</text>',
    ]
    for second in range(0, most + 1, most // 10 + 1):
        x = _LEFT + second * scale
        shapes.append(f'<path d="M{x:.0f} {_TOP - 4}V{bottom}" stroke="#e3e3e3"/>')
        shapes.append(f'<text x="{x:.0f}" y="{bottom + 16}" text-anchor="middle" fill="#555">{second} s</text>')
    for number, (name, median, p95, colour) in enumerate(rows):
        y, end = _TOP + _ROW * number + _ROW // 2, _LEFT + p95 * scale
        shapes += [
            f'<text x="{_LEFT - 8}" y="{y + 4}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{_LEFT}" y="{y - 8}" width="{median * scale:.0f}" height="16" fill="{colour}"/>',
            f'<path d="M{_LEFT} {y}H{end:.0f}m0 -5v10" stroke="{colour}" stroke-width="2" fill="none"/>',
            f'<text x="{end + 8:.0f}" y="{y + 4}">{1000 * median:,.0f} / {1000 * p95:,.0f} ms</text>',
        ]
    size = f'width="{_WIDTH}" height="{bottom + 28}" viewBox="0 0 {_WIDTH} {bottom + 28}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([opening, *shapes, "</svg>", ""])
