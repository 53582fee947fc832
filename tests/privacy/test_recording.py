from dataclasses import replace
from uuid import uuid4

import pytest
from cryptography.fernet import Fernet

from dutyline.agent.housekeeping import keep_house
from dutyline.agent.recorder import Recorder
from dutyline.audio import PHONE_RATE
from dutyline.backends.context import Context
from dutyline.call import events
from dutyline.errors import DutylineError
from dutyline.privacy.gate import Gate
from dutyline.privacy.tape import Tape
from dutyline.store.recordings import RecordingSettings, read_recording, set_enrolment
from tests.call.talk import Talk
from tests.call.virtual import MONDAY, clinic
from tests.lines.test_port import port

KEY, CALLER = Fernet.generate_key().decode(), "+3211000001"
TURNS = ["Ik wil iets vragen", "het is 111 222", "333", "", "vrijdag om 10 uur"]


def taped(*before):
    """Second 2n holds turn n, and every second has a byte of its own."""
    tape, gate = Tape(), Gate()
    tape.feed(b"".join(bytes([second]) * PHONE_RATE for second in range(2 * len(TURNS))))
    heard = [events.Heard(text, "turn", seconds=(2 * n + 0.2, 2 * n + 0.8)) for n, text in enumerate(TURNS)]
    tape.steps = [gate.step(0, event, []) for event in (*before, *heard, events.HearingEnded())]
    return tape


@pytest.mark.parametrize(
    ("consent", "told", "enrolled", "kept"),
    [
        ("notice", True, False, True),
        ("notice", False, True, False),
        ("enrolment", False, True, True),
        ("enrolment", True, False, False),
    ],
)
def test_with_consent_only_turns_with_no_id_number_are_kept_and_encrypted(
    stage, database, consent, told, enrolled, kept
):
    set_enrolment(database, CALLER, enrolled=enrolled)
    recorder, call = Recorder(RecordingSettings(key=KEY, lines={"clinic": consent}), {"clinic": clinic()}), uuid4()
    recorder.keep(
        Context(stage.backends, call, CALLER, MONDAY), "clinic", taped(*[events.Spoken("greeting.recorded")] * told)
    )
    with pytest.raises(DutylineError, match="another key" if kept else "no recording"):
        read_recording(database, Fernet.generate_key().decode(), call)
    assert not kept or set(read_recording(database, KEY, call)) == {0, 8, 0xD5}


def test_the_port_line_refuses_recording():
    with pytest.raises(DutylineError, match="port line is never recorded"):
        Recorder(RecordingSettings(key=KEY, lines={"port": "notice"}), {"port": port().line})


@pytest.mark.usefixtures("talking")
def test_the_jobs_run_when_due_and_not_again(stage, database, tmp_path, caplog):
    url, config = stage.backends.pool.conninfo, tmp_path / "dutyline.toml"
    database.execute("DELETE FROM jobs")
    config.write_text(f'database = "{url}"')
    (tmp_path / "other.log").write_text("bsn 111222333\n")
    for deleted in (True, False):
        talk = Talk(line=replace(clinic(), keep_days=1)).hang_up()
        talk.intents()
        database.execute("UPDATE calls SET connected_at = now() - interval '2 days'")
        keep_house(url, config, {"clinic": 1})
        assert database.execute("SELECT FROM calls").rowcount == (not deleted)
    assert caplog.text.count("other.log") == 1
