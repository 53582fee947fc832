"""The commands as a user runs them, with SIPp as both the caller and the staff."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

from dutyline.downloads.debian import unpacked
from dutyline.processes import free_port
from dutyline.sandbox.caller_voices import synthetic_caller
from tests.calls.watching import CLINIC, CRISIS, PATIENT, Journal, until

DUTYLINE = Path(sys.executable).with_name("dutyline")


async def sipp(scenario, folder, *options):
    program = unpacked("sip-tester", programs=["sipp"]) / "run/sipp"
    options += ("-sf", Path(__file__).with_name("sipp") / scenario, "-i", "127.0.0.1", "-mi", "127.0.0.1")
    options += ("-ci", "127.0.0.1", "-nostdin", "-timeout", "40", "-timeout_error")
    return await asyncio.create_subprocess_exec(program, *map(str, options), cwd=folder, stdout=subprocess.DEVNULL)


async def test_sipp_reaches_a_clinician_through_the_sandbox(tmp_path):
    (tmp_path / "speech.alaw").write_bytes(synthetic_caller(CRISIS, "nl").to_alaw())  # and no packets after it
    staff_port, state = free_port(socket.SOCK_DGRAM), tmp_path / "my state"
    options = ["--state", state, "--staff-phones", f"127.0.0.1:{staff_port}"]
    sandbox = await asyncio.create_subprocess_exec(DUTYLINE, "sandbox", *options)
    try:
        await until((state / "sandbox.json").exists, seconds=900)
        addresses = json.loads((state / "sandbox.json").read_text())
        journal = Journal(addresses["database"])
        staff = await sipp("staff.xml", tmp_path, "-p", staff_port, "-m", 2)
        caller = await sipp("caller.xml", tmp_path, addresses["sip"], "-s", CLINIC, "-key", "caller", PATIENT, "-m", 1)
        assert (await caller.wait(), await staff.wait()) == (0, 0)
        row = await journal.finished()
        assert (row.route, row.outcome) == ("clinician", "human")
    finally:
        sandbox.terminate()
        assert await sandbox.wait() == 0
    assert not (state / "sandbox.json").exists()
    with pytest.raises(ProcessLookupError):
        os.kill(addresses["agent_pid"], 0)


def test_transcribe_goes_on_after_a_bad_file(tmp_path):
    speech = synthetic_caller("Ik wil mijn afspraak verzetten.", "nl").at(44100)
    soundfile.write(tmp_path / "good.wav", speech.samples, speech.rate)
    (tmp_path / "bad.wav").write_text("not sound")
    command = [DUTYLINE, "transcribe", "bad.wav", "good.wav", "--language", "nl"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert result.returncode == 1
    assert "bad.wav: not a sound file" in result.stderr
    assert json.loads(result.stdout)["text"] == "Ik wil mijn afspraak verzetten."
