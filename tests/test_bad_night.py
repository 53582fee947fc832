"""The verdicts of scripts/bad_night.py. Its `--controls` show on live calls that the counts can rise."""

from dataclasses import replace

import pytest

from scripts.night.verdict import COUNTS, Story

ALARM = Story("", "", "+3211", alarm="clinician", struck_at=100, person="clinician", person_at=140)
BOOKED = Story("", "", "+3211", said_yes=True, served_at=9, seen=["StageChange", "requested"], intents=["applied"])
BOOKED.entries = 1


@pytest.mark.parametrize(
    ("story", "changes", "harm"),
    [
        (ALARM, {}, []),
        (ALARM, {"person": "reception"}, ["missed"]),
        (ALARM, {"person_at": 150}, ["stranded", "missed"]),
        (ALARM, {"person_at": 150, "left": True, "called_back": 1}, ["missed"]),
        (ALARM, {"person": None, "person_at": None, "left": True}, ["missed"]),
        (ALARM, {"left": True, "called_back": 2}, ["rung twice"]),
        (ALARM, {"was_parted": True}, ["stranded"]),
        (BOOKED, {}, []),
        (BOOKED, {"served_at": None}, ["stranded"]),
        (BOOKED, {"longest_silence": 20}, ["stranded"]),
        (BOOKED, {"entries": 0}, ["lost"]),
        (BOOKED, {"entries": 0, "intents": ["held"]}, ["lost"]),
        (BOOKED, {"entries": 0, "intents": ["review"]}, []),
        (BOOKED, {"entries": 0, "intents": [], "seen": ["StageChange"]}, ["lost"]),
        (BOOKED, {"seen": ["call_back.closed"]}, ["lost"]),
        (BOOKED, {"entries": 2}, ["doubled"]),
        (BOOKED, {"said_yes": False}, ["doubled"]),
    ],
)
def test_each_harm_is_counted(story, changes, harm):
    assert [name for name, counts in COUNTS.items() if counts(replace(story, **changes))] == harm
