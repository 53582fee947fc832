"""Calls in a real journal, and a barge line that trains in a moment."""

import os
import shutil
import sys
from pathlib import Path

import yaml

from dutyline.examples.file import Case, Example
from dutyline.examples.virtual import VirtualRunner
from dutyline.lines import barge
from dutyline.store.journal import save

ZEEMEEUW = "+31610000001"
PHRASES = "alarms: {gas: [gaslucht], danger: [brand], leak: [lekkage]}\nintents: {human: [planner spreken]}\n"
TRAINING = {
    "gas": ["ik ruik gas aan boord", "er ontsnapt damp uit de tank"],
    "danger": ["het schip zinkt", "man overboord"],
    "leak": ["de pomp lekt olie", "er druppelt product op het dek"],
    "availability": ["we zijn leeg en beschikbaar", "het schip is vrij voor een nieuwe reis", "wij zijn beschikbaar"],
    "delay": ["we lopen flinke vertraging op", "het wordt later door de mist", "er is vertraging"],
    "other": [
        "goedemorgen allemaal",
        "mooi weer vandaag",
        "dank u wel",
        "nee",
        "aan de steiger",
        "textarea img src onerror alert rook",
        "de vogel zit stil in de kooi",
    ],
}
ROUTES = {"gas": "captain", "danger": "captain", "availability": "agent", "delay": "planner"}
EXAMPLE = {"name": "Mist", "line": "barge", "from": ZEEMEEUW, "says": "We zijn leeg en beschikbaar voor morgen."}


def install_tiny_barge(folder, monkeypatch):
    """In place of the real one, also for child processes. Its models have a cache folder of their own."""
    line, real = folder / "tiny_barge", Path(barge.__file__).parent
    for each in ("nl/training", "examples", "../tiny_barge-1.dist-info"):
        (line / each).mkdir(parents=True)
    (folder / "tiny_barge-1.dist-info/METADATA").write_text("Name: tiny-barge\nVersion: 1\n")
    (folder / "tiny_barge-1.dist-info/entry_points.txt").write_text("[dutyline.lines]\nbarge = tiny_barge:Tiny\n")
    (line / "__init__.py").write_text("from dutyline.lines.barge.flow import Barges\nclass Tiny(Barges): ...\n")
    settings = yaml.safe_load((real / "line.yaml").read_text())
    settings["routes"] = ROUTES | {"leak": settings["routes"]["leak"]}
    (line / "line.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
    shutil.copy(real / "nl/sentences.yaml", line / "nl")
    (line / "nl/phrases.yaml").write_text(PHRASES)
    for label, sentences in TRAINING.items():
        (line / f"nl/training/{label}.txt").write_text("\n".join(sentences))
    (line / "examples/calls.yaml").write_text(yaml.safe_dump([EXAMPLE | {"expect": {"route": None, "board": 1}}]))
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    sys.modules.pop("tiny_barge", None)
    return line


def rehearse(stage, loaded, *says, caller=ZEEMEEUW, **more):
    """The entries of a call for each opening."""
    runner, example = VirtualRunner(loaded, stage, by_audio=False), {"name": "", "line": loaded.line.name, **more}
    return [
        runner.run(Case(Example.model_validate(example | {"from": caller, "says": each}), Path(), 1)).entries
        for each in says
    ]


def journal(database, calls):
    database.execute("DELETE FROM calls")
    for entries in calls:
        save(database, entries)
    return [entries[0].call for entries in calls]


def forget_teaching(database):
    database.execute("DELETE FROM lessons; DELETE FROM site_examples")
