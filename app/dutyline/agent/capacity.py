"""How many calls this host can listen to at once. More than that go to another agent, or to people."""

from dutyline.speech.recogniser import CORES

BEHIND_SECONDS = 1.0
"""While listening is further behind than this, no call is taken: others may be using the cores that were counted."""

# What a call costs each second, all else included, in decodes of one window. docs/performance.md has the measurement.
_DECODES_A_CALL = 0.65
_FEWEST = 2
MOST_CALLS = 100  # one process paces the audio of no more


def most_calls(decode_seconds: float) -> int:
    """From the processor time that one window takes."""
    return min(max(round(CORES / (_DECODES_A_CALL * decode_seconds)), _FEWEST), MOST_CALLS)
