"""Raw results as tables, in Markdown."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from speed_bench.caller import ANSWERED, CUT_IN, DROPPED, MISUNDERSTOOD, RUNG_THROUGH, SERVED, SILENT, UNANSWERED
from speed_bench.material import voice_kind

Raw = dict[str, Any]

LONG_SECONDS = 10
_LOG_LINES = 6
_STEPS = {
    "Request": ("greeting",),
    "Birth date": ("birth_date",),
    "Day or time": ("when", "offer"),
    "Reference": ("reference",),
    "Yes": ("read_back",),
    "No, nothing else": ("closing",),
}


def turns_of(results: Raw) -> list[Raw]:
    return [turn for call in results["calls"] for turn in call["turns"]]


def gaps_of(turns: Iterable[Raw]) -> list[float]:
    return [each["gap"] for each in turns if each["outcome"] == ANSWERED]


def but_german(turns: Iterable[Raw]) -> list[Raw]:
    return [each for each in turns if each["language"] != "de"]


def most_served(results: Raw) -> int:
    """At the same time."""
    served = [each for each in results["calls"] if each["fate"] == SERVED]
    return max((sum(each["began"] <= one["began"] < each["ended"] for each in served) for one in served), default=0)


def report(name: str, results: Raw) -> None:
    print(f"\n## {name}")
    if "failures" in results:
        _timings("To an INVITE", results["failures"])
        return
    if "peers" in results:
        _peers(results)
        return
    turns = turns_of(results)
    if name.startswith("pauses"):
        _cut_ins(turns, len(results["calls"]))
    elif turns:
        _gaps(_kinds(turns))
        holes = [each["longest_hole"] for each in turns if each["longest_hole"] is not None]
        print(f"\nLongest silence inside an answer: {1000 * max(holes, default=0):.0f} ms")
    amiss = Counter(f"{each['outcome']} ({each['sentence']})" for each in turns if each["outcome"] != ANSWERED)
    if amiss:
        print("Not answered, and what the agent said:", ", ".join(f"{count} {what}" for what, count in amiss.items()))
    if alarms := [call["alarm"] for call in results["calls"] if call["alarm"]]:
        kinds = {"At a pause": False, "In unbroken speech": True}
        rows = {kind: [each["seconds"] for each in alarms if each["is_unbroken"] is it] for kind, it in kinds.items()}
        _timings("Alarm word to INVITE", rows)
        if missed := Counter(
            " and ".join(each["roles_rung"]) or "nobody" for each in alarms if each["seconds"] is None
        ):
            print("\nRung for the missed ones:", ", ".join(f"{who} ({count})" for who, count in missed.items()))
    _calls(results)
    _usage(results["usage"])
    for line, count in Counter[str](results["complaints"]).most_common(_LOG_LINES):
        print(f"The agent's log, {count} times: {line}")


def _kinds(turns: list[Raw]) -> dict[str, list[Raw]]:
    others = but_german(turns)

    def those(test: Callable[[Raw], bool]) -> list[Raw]:
        return list(filter(test, others))

    kinds = {"All but German": others, "German": [each for each in turns if each["language"] == "de"]}
    for line in ("clinic", "barge", "port"):
        kinds[f"Line: {line}"] = [each for each in others if each["line"] == line]
    for voice in ("MBROLA", "Piper", "real"):
        kinds[f"Voice: {voice}"] = [each for each in others if voice_kind(each["voice"]) == voice]
    synthetic = those(lambda each: voice_kind(each["voice"]) != "real")
    for kind, steps in _STEPS.items():
        kinds[f"Turn: {kind}"] = [each for each in synthetic if each["step"] in steps]
    return kinds | {
        f"Turn: over {LONG_SECONDS} s": those(lambda each: each["seconds"] > LONG_SECONDS),
        "Answer: fixed": those(lambda each: each["is_fixed"] is True),
        "Answer: composed": those(lambda each: each["is_fixed"] is False),
        "English only": those(lambda each: each["language"] == "en"),
    }


def _gaps(kinds: dict[str, list[Raw]]) -> None:
    others = (MISUNDERSTOOD, CUT_IN, UNANSWERED)
    rows = []
    for kind, turns in kinds.items():
        outcomes = Counter(each["outcome"] for each in turns)
        rows += [[kind, outcomes[ANSWERED], *_spread(gaps_of(turns)), *(outcomes[each] for each in others)]] * bool(
            turns
        )
    _table(["Reply gap, ms", ANSWERED, "median", "p95", "worst", *others], rows)


def _cut_ins(turns: list[Raw], calls: int) -> None:
    others = but_german(turns)
    kinds = {"All": turns, "All but German": others}
    for place in sorted({each["place"] for each in turns}):
        kinds[f"Pause {place}"] = [each for each in turns if each["place"] == place]
    for least in (300, 500, 700):
        kinds[f"Pause of {least} to {least + 200} ms"] = [
            each for each in turns if least <= min(round(1000 * each["pause"]), 899) < least + 200
        ]
    for step in sorted({each["step"] for each in turns}):
        kinds[f"After {step}"] = [each for each in turns if each["step"] == step]
    rows = []
    for kind, those in kinds.items():
        cut = sum(each["outcome"] == CUT_IN for each in those)
        rows += [[kind, len(those), cut, f"{cut / len(those):.1%}", _spread(gaps_of(those))[0]]] if those else []
    _table(["Caller pauses", "turns", CUT_IN, "share", "median gap of the rest, ms"], rows)
    print(f"\nCalls that never came to their question: {calls - len(turns)}")


def _peers(results: Raw) -> None:
    for title, keeps in (("All but German", ("nl", "fr", "en")), ("English only", ("en",))):
        by_system = {
            name: [each for each in turns if each["language"] in keeps] for name, turns in results["peers"].items()
        }
        _gaps({f"{title}: {name}": turns for name, turns in by_system.items()})
        print()
        (own_name, own), *others = by_system.items()
        for name, turns in others:
            both = [(one["gap"], other["gap"]) for one, other in zip(own, turns, strict=True) if other["gap"]]
            if both:
                ours, theirs = np.median(both, axis=0)
                print(f"{name}: {theirs / ours:.1f} times {own_name}'s median, on the {len(both)} turns both answered")
    print(f"\n{results['versions']}")


def _timings(title: str, kinds: dict[str, list[float | None]]) -> None:
    rows = []
    for kind, seconds in kinds.items():
        timed = [each for each in seconds if each is not None]
        rows.append([kind, len(timed), *_spread(timed), len(seconds) - len(timed)])
    _table([f"{title}, ms", "rang", "median", "p95", "worst", "missed"], rows)


def _calls(results: Raw) -> None:
    calls, rows = results["calls"], []
    for fate in (SERVED, RUNG_THROUGH, DROPPED, SILENT):
        those = [each for each in calls if each["fate"] == fate]
        rows.append([fate, len(those), *_spread([each["waited"] for each in those if each["waited"] is not None])])
    title = f"{results['at_once']} at once for {results['seconds']:.0f} s"
    _table([title, "calls", "median wait for the greeting or INVITE, ms", "p95", "worst"], rows)
    print(f"\nMost calls served at the same time: {most_served(results)}")
    packets, late = (sum(each[key] for each in calls) for key in ("packets", "late_packets"))
    longest = max((each["longest_packet_gap"] for each in calls), default=0)
    if packets:
        print(f"RTP over 20 ms late: {late} of {packets} ({late / packets:.3%}); longest gap {1000 * longest:.0f} ms")
    print(f"The callers' own ticks over 20 ms late: {results['own_late_ticks']:.2%}")


def _usage(usage: Raw) -> None:
    samples = usage["memory"]
    shown = [samples[round(quarter * (len(samples) - 1) / 4)] for quarter in range(5)]
    rows = [
        [
            group,
            f"{usage['cores'][group]:.2f}" if group in usage["cores"] else "",
            *(f"{each.get(group, 0):.3f}" for each in shown),
            f"{max(each.get(group, 0) for each in samples):.3f}",
        ]
        for group in sorted(samples[0].keys() - {"calls"}, key=str.lower)
    ]
    _table(["Cores used; PSS in GB", "cores", *(f"{each['calls']} calls" for each in shown), "peak"], rows)


def _spread(seconds: Sequence[float]) -> list[str]:
    return [f"{1000 * each:.0f}" for each in np.percentile(seconds, [50, 95, 100])] if seconds else ["", "", ""]


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    cells = [[str(each) for each in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    print()
    for first, *others in cells:
        print("|", " | ".join([first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]), "|", flush=True)
