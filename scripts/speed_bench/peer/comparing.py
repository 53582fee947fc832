"""pipecat on turns that Dutyline answered: the same audio and answers, through the same Asterisk, timed the same way.

With no agent, the dialplan rings reception, and that phone answers with the bot's RTP port.
"""

import asyncio
import os
import random
import socket
import subprocess
import sys
import time
import venv
from dataclasses import asdict, replace
from pathlib import Path

from dutyline.downloads.hub import fetch
from dutyline.downloads.once import built_once
from dutyline.errors import DutylineError
from dutyline.paths import cache
from dutyline.processes import free_port
from dutyline.speech.voice_list import listing
from speed_bench.bench import Bench
from speed_bench.caller import ANSWERED, UNANSWERED, Turn, time_reply
from speed_bench.parts import Results
from speed_bench.report import but_german, turns_of
from speed_bench.sip import Leg, until
from speed_bench.sounds import said

PIPECAT = "1.15.0"
# pipecat's default is distil-medium.en, which speaks only English and has a larger encoder than this one.
WHISPER = ("openai/whisper-small", "973afd24965f72e36ca33b3055d56a652f456b4d")

_HERE = Path(__file__).parent
_PATIENCE_SECONDS = 20.0
_IN_FLIGHT_SECONDS = 0.1  # for the last packet of the answer before
_WARM_UP = Turn("port", "en", "john", "greeting", "Is anybody there?", 0, answer="Yes, go ahead.")


def _python() -> Path:
    def build(folder: Path) -> None:
        venv.create(folder, symlinks=True, with_pip=True)
        packages = [f"pipecat-ai[whisper,piper]=={PIPECAT}", "safetensors"]
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *packages], check=True)

    return built_once(f"speed/pipecat-{PIPECAT}", build) / "bin/python"


def _whisper() -> Path:
    def build(folder: Path) -> None:
        names = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
        files = [fetch(*WHISPER, name) for name in names]
        subprocess.run([_python(), "-P", _HERE / "whisper.py", files[0].parent, folder], check=True)
        for each in files:
            each.unlink()

    return built_once(f"speed/whisper-{WHISPER[1][:8]}", build)


async def peers(bench: Bench, gap: Results, count: int) -> Results:
    answered = [Turn(**each) for each in but_german(turns_of(gap)) if each["outcome"] == ANSWERED]
    turns = random.Random(0).sample(answered, min(count, len(answered)))
    recognisers: dict[str, list[str | Path]] = {
        "pipecat, our recogniser": ["command", sys.executable, "-P", _HERE / "recogniser.py"],
        "pipecat, Whisper small": ["whisper", _whisper()],
    }
    measured, versions = {"Dutyline": turns}, ""
    for name, recogniser in recognisers.items():
        versions, measured[name] = await _measure(bench, recogniser, turns)
    return {"peers": {name: list(map(asdict, those)) for name, those in measured.items()}, "versions": versions}


async def _measure(bench: Bench, recogniser: list[str | Path], turns: list[Turn]) -> tuple[str, list[Turn]]:
    voice, port, log = listing("en"), free_port(socket.SOCK_DGRAM), cache() / f"speed/pipecat-{recogniser[0]}.log"
    *_, weights = (fetch(voice.repo, voice.revision, f"{voice.piper}.{kind}") for kind in ("onnx.json", "onnx"))
    threads = {"OMP_NUM_THREADS": str(len(os.sched_getaffinity(0)))}  # Whisper would take four, whatever the cores
    with log.open("w") as errors:
        command = [_python(), "-P", _HERE / "bot.py", str(port), weights]
        bot = await asyncio.create_subprocess_exec(
            *map(str, command + recogniser),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=os.environ | threads,
        )
    assert bot.stdin
    assert bot.stdout
    if not (versions := (await bot.stdout.readline()).decode().strip()):
        raise DutylineError(f"pipecat stopped while starting. See {log}.")

    async def to_the_bot(leg: Leg) -> None:
        bench.exchange.answer(leg, port)

    bench.exchange.when_rung = to_the_bot
    leg = await bench.dial("clinic", "nl")
    await until(lambda: leg.is_answered, _PATIENCE_SECONDS)
    measured = [replace(each, outcome=UNANSWERED, gap=None, longest_hole=None) for each in (_WARM_UP, *turns)]
    for turn in measured:
        bot.stdin.write(f"{turn.language} {turn.answer}\n".encode())
        await bot.stdout.readline()
        clip = said(turn.text, turn.language, turn.voice)
        await time_reply(leg, clip, turn, time.time() + _IN_FLIGHT_SECONDS, _PATIENCE_SECONDS)
        await until(lambda: not leg.media.is_speaking, _PATIENCE_SECONDS)
    bench.exchange.hang_up(leg)
    bot.stdin.close()
    await bot.wait()
    return versions, measured[1:]
