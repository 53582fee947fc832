import json
import sys
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest
from typer.testing import CliRunner

from dutyline.agent.agent import prepared_voices
from dutyline.agent.line_folder import load_line
from dutyline.audio import PHONE_RATE, Audio
from dutyline.cli.main import app
from dutyline.errors import DutylineError
from dutyline.examples.file import read_cases
from dutyline.examples.sip import sip_runner
from dutyline.examples.talking import SoundCard
from dutyline.examples.virtual import VirtualRunner
from dutyline.lines import clinic
from dutyline.sandbox.world import LINES, demo_world
from tests.call.virtual import loaded_clinic

FOLDER = Path(clinic.__file__).parent.parent


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)


def written(folder, text):
    (folder / "calls.yaml").write_text("- name: <A & B>\n  line: clinic\n" + text)
    return folder / "calls.yaml"


@pytest.mark.parametrize("line", LINES)
def test_every_example_passes_by_text(line):
    result = run("test", FOLDER / line / "examples")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("line", LINES)
def test_a_sample_of_the_examples_passes_by_audio(stage, line):
    """All of them take too long for this suite."""
    runner = VirtualRunner(load_line(line), stage, by_audio=True)
    results = [runner.run(case) for case in read_cases([FOLDER / line / "examples"], demo_world())[::10]]
    failed = [each.conversation() for each in results if each.differences()]
    assert len(failed) <= len(results) // 3, failed


def test_fault_26_a_call_by_sip_has_the_examples_date_and_the_whole_goodbye(tmp_path, stage):
    text = "  says: Ik wil een afspraak maken morgen om tien uur.\n"
    text += '  answers: {birth_date: {keys: "03031985"}, confirm: {keys: "1"}}\n'
    file = written(tmp_path, text + '  from: "+3211000001"\n  at: 2027-03-01 09:00')
    [case], line = read_cases([file], demo_world()), loaded_clinic().line
    with sip_runner({"clinic": loaded_clinic()}, stage) as runner:
        observed = runner.run(case).observed()
    assert (observed["outcome"], observed["agenda"]) == ("handled", [{"kind": "book", "start": "2027-03-02 10:00"}])
    assert prepared_voices([line]).speak("nl", line.render("nl", "goodbye", {}))[-800:] in runner.last_caller.heard


def test_a_failure_shows_the_conversation_and_what_differed(tmp_path):
    file = written(tmp_path, "  says: Ik wil dood.\n  expect: {route: null, never_said: gevaar}")
    result = run("test", file, "--junit", tmp_path / "out.xml")
    assert result.exit_code == 1
    assert all(
        each in result.stdout for each in ("caller: Ik wil dood.", "route: expected null, got clinician", "gevaar")
    )
    test = ElementTree.parse(tmp_path / "out.xml").find("testcase")
    assert test.get("name") == "<A & B>"
    assert "dialling clinician-1" in test.find("failure").text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  sais: Hallo", "line 3: .*nearest valid word is 'says'"),
        ("  expect:\n    outcome: handeld", "line 4: .*'handled'"),
        ("  expect: {route: clinican}", "line 3: .*'clinician'"),
        ("  answers: {birthdate: x}", "'birth_date'"),
        ("  says: {key: 9}", "'keys'"),
        ("  staff: {clinician1: busy}", "'clinician-1'"),
        ("  noise: dogs", "'dog'"),
        ("  says: {audio: no.wav}", "no file .*no.wav"),
        ("  at: 01/02/2027 09:00", "day or month first"),
        ("  from: 011000001", "country code"),
    ],
)
def test_a_mistake_has_its_file_line_and_nearest_word(tmp_path, text, message):
    with pytest.raises(DutylineError, match=rf"calls\.yaml, .*{message}"):
        read_cases([written(tmp_path, text)], demo_world())


def test_understand_gives_one_object_for_each_line():
    typed = b"\xef\xbb\xbfKan ik verzetten naar woensdag half drie?\r\n\n\xff\nIk wil dood, nummer 111222333\n"
    result = run("understand", "--line", "clinic", "--language", "nl", "--at", "2027-01-11 09:00", typed=typed)
    first, empty, broken, crisis = map(json.loads, result.stdout.splitlines())
    assert (first["intent"], first["route"], first["when"]) == (
        "reschedule",
        None,
        {"date": "2027-01-13", "time": "14:30"},
    )
    assert empty == {"intent": None, "route": None, "when": None, "stored": ""}
    assert (result.exit_code, "UTF-8" in broken["error"]) == (1, True)
    assert crisis == {"intent": "crisis", "route": "clinician", "when": None, "stored": "Ik wil dood, nummer #"}


def test_talk_by_keyboard():
    output = run("talk", "--line", "clinic", "--from", "+3211000001", typed="Ik wil annuleren\n03031985\nja\n").stdout
    assert "De annulering is aangevraagd" in output
    assert output.endswith("outcome: handled\n")


def test_the_sound_card_passes_frames_both_ways(monkeypatch):
    opened = {}
    card = SimpleNamespace(open=lambda **options: opened.update(options), terminate=opened.clear)
    monkeypatch.setitem(sys.modules, "pyaudio", SimpleNamespace(PyAudio=lambda: card, paFloat32=1, paContinue=0))
    heard, played, sound = np.full(160, 0.25, np.float32), np.full(160, 0.5, np.float32), SoundCard()
    with sound.opened():
        assert opened["stream_callback"](heard.tobytes(), 160, {}, 0) == (bytes(640), 0)
        assert sound.frame(Audio(played, PHONE_RATE)).samples.tolist() == heard.tolist()
        assert opened["stream_callback"](heard.tobytes(), 160, {}, 0) == (played.tobytes(), 0)
    assert not opened
