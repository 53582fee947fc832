"""Strikes live SIP calls with each fault, with a call in each stage, and counts the harm. See docs/faults.md.

python scripts/bad_night.py [FAULT...]   every fault, or those named; `hour` and `none` run only when named
python scripts/bad_night.py --controls   breaks the product on purpose, and passes if the counts show it
"""

import argparse
import asyncio
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from night import stages
from night.controls import CONTROLS
from night.faults import FAULTS, ON_REQUEST, Fault
from night.people import Town, speech
from night.rig import Rig
from night.rounds import Round, audit, play
from night.verdict import COUNTS, Story

from dutyline.processes import LOOPBACK
from dutyline.sandbox.foreground import prepare
from dutyline.sandbox.site import Site, running_site
from dutyline.speech.recogniser import RecogniserName

OWN_MOUNTS = "BAD_NIGHT_HAS_OWN_MOUNTS"


async def night(site: Site, faults: dict[str, Fault]) -> list[Round]:
    town, rounds = Town(site), []
    witness, _ = await asyncio.get_running_loop().create_datagram_endpoint(lambda: town, (LOOPBACK, 0))
    rig = Rig(site, witness.get_extra_info("sockname")[1])
    async with rig.running(), town.connected():
        for name, fault in faults.items():
            began = time.monotonic()
            rounds.append(await play(name, fault, rig, town))
            print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr, flush=True)
        await audit(rounds, rig)
    return rounds


def report(rounds: list[Round]) -> None:
    titles = ["calls", "in stage", *COUNTS, "unwritten", "booked", "at desk", "on line", "call-back"]
    print(f"{'fault':30}", *(f"{title:>9}" for title in titles))
    everything = [story for each in rounds for story in each.stories]
    for each in (*rounds, Round("all", everything, sum(each.unwritten for each in rounds))):
        stories, alarms = each.stories, [story for story in each.stories if story.alarm]
        cells = [
            len(stories),
            sum(story.is_in_stage for story in stories),
            *(sum(map(counts, stories)) for counts in COUNTS.values()),
            each.unwritten,
            sum(story.entries for story in stories),
            sum(bool(story.intents) and not story.entries for story in stories),
            _longest([story for story in alarms if not story.left]),
            _longest([story for story in alarms if story.left]),
        ]
        print(f"{each.fault:30}", *(f"{cell:>{max(9, len(title))}}" for title, cell in zip(titles, cells, strict=True)))
    explain(everything)


def explain(stories: list[Story]) -> None:
    for story in stories:
        harm = [name for name, counts in COUNTS.items() if counts(story)] + ["not in stage"] * (not story.is_in_stage)
        if harm:
            print(f"\n{', '.join(harm)}: {story}")


def _longest(stories: list[Story]) -> str:
    waits = [each.waited for each in stories if each.waited is not None]
    return f"{max(waits):.1f} s" if waits else "-"


@contextlib.contextmanager
def small_disk(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True)
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256m,mode=700", "none", folder], check=True)
    try:
        yield
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def main() -> None:
    known = FAULTS | ON_REQUEST
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help=", ".join(known))
    parser.add_argument("--controls", action="store_true")
    parser.add_argument("--state", type=Path, help="a new folder, to keep the logs and the database in")
    options = parser.parse_args()
    if unknown := [name for name in options.faults if name not in known]:
        parser.error(f"there is no fault {unknown[0]}; choose from {', '.join(known)}")
    if options.state and options.state.exists():
        parser.error(f"{options.state} exists already")
    faults = {name: known[name] for name in options.faults or FAULTS}
    faults = {name: fault for name, (fault, _) in CONTROLS.items()} if options.controls else faults
    if "disk-full" in faults and OWN_MOUNTS not in os.environ:
        if os.geteuid():
            parser.error("disk-full mounts a small disk, which takes root; name the other faults to run without it")
        os.execvpe("unshare", ["unshare", "--mount", *sys.orig_argv], os.environ | {OWN_MOUNTS: "yes"})
    prepare(RecogniserName.PARAKEET)
    for text in stages.SPOKEN:
        speech(text)
    with contextlib.ExitStack() as running:
        state = options.state or Path(running.enter_context(tempfile.TemporaryDirectory(prefix="dutyline-")))
        if "disk-full" in faults:
            running.enter_context(small_disk(state / "postgres"))
        rounds = asyncio.run(night(running.enter_context(running_site(state)), faults))
    report(rounds)
    harm = {
        each.fault: {(name, story.stage) for story in each.stories for name, counts in COUNTS.items() if counts(story)}
        for each in rounds
    }
    if options.controls:
        sys.exit(any(harm[name] != expected for name, (_, expected) in CONTROLS.items()))
    is_whole = all(story.is_in_stage for each in rounds for story in each.stories)
    sys.exit(any(harm.values()) or any(each.unwritten for each in rounds) or not is_whole)


if __name__ == "__main__":
    main()
