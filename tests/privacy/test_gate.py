import datetime as dt
from dataclasses import dataclass, field, replace
from uuid import uuid4

import pytest

from dutyline.call import events
from dutyline.call.call import Summary
from dutyline.call.commands import Consult, Finish, LeaveCallBack, Outcome, Ring, Say, SendText
from dutyline.call.flow import quote
from dutyline.language.meaning import Details
from dutyline.language.spoken.saying import digit_by_digit
from dutyline.privacy.gate import Entry, Gate, Step, amended, recorded, stored_text
from dutyline.store import journal
from tests.call.talk import BOOK, Talk
from tests.call.virtual import MONDAY, clinic, replayed


@dataclass(frozen=True)
class LookUp:
    heard: tuple[str, ...] = field(repr=False)
    remark: str = ""


def turns(*texts, gate=None):
    gate = gate or Gate()
    return [gate.step(0, events.Heard(text, "turn") if text else events.HearingEnded(), []) for text in texts]


def texts(steps):
    return [step.event.get("text") for step in steps]


def save(connection, call, steps):
    journal.save(connection, [Entry(call, MONDAY, Summary("clinic"), step) for step in steps])


def test_a_doubtful_number_is_stored_masked_and_amended_once_it_is_harmless(database):
    call, steps = uuid4(), turns("ik woon op nummer 12", "ja", "goed", "dank u")
    save(database, call, steps[:3])
    assert texts(journal.read_steps(database, call))[0] == "ik woon op nummer #"
    for _ in range(2):
        save(database, call, steps)
        assert journal.read_steps(database, call) == amended(steps)
    assert texts(amended(steps))[0] == "ik woon op nummer 12"


def test_the_end_of_the_call_clears_what_was_held():
    gate = Gate()
    last = gate.step(0, events.Heard("nummer 12", "turn"), [Finish(Outcome.HANDLED)])
    assert texts([last, *amended([last])]) == ["nummer #", "nummer 12"]


@pytest.mark.parametrize(
    ("said", "most"),
    [
        (["123", "Hebt u dat?", "456", "Hallo?", "Ja", "789"], 0),
        (["123", "ja", "ja", "ja", "456", "ja", "ja", "ja", "789"], 3),
        (["Ik geef mijn BSN", "123 euro", "456 ton", "789 euro"], 0),
        (["123 euro", "456 euro", "789 euro"], 6),
        (["123.456 euro", "789"], 6),
        (["1112 ton", "UN 2233"], 4),
        (["1200 ton", "UN 1202", "bij kilometer 862"], 11),
    ],
)
def test_parts_that_are_far_apart_do_not_add_up(said, most):
    assert sum(map(str.isdigit, "".join(texts(amended(turns(*said, None)))[:-1]))) == most


def test_a_time_stays_readable_after_an_id_number():
    assert texts(turns("mijn BSN is 111222333", "vrijdag om 10 uur 30")) == ["mijn BSN is #", "vrijdag om 10 uur 30"]


@pytest.mark.parametrize("answer", [None, {"reference": "NL12345678", "container": "MSKU7654321"}])
def test_only_a_confirmed_reference_is_readable(answer):
    gate, details = Gate(), Details(references=("NL12345679",))
    read_back = [Say("", f"{each}, klopt dat?", "nl") for each in ("NL12345678", digit_by_digit("NL12345678", "nl"))]
    steps = [
        gate.step(
            0, events.Heard("NL 1234 5679", "turn", details=details), [Consult(1, "FindConsignment", LookUp(("5679",)))]
        ),
        gate.step(1, events.Answered(1, answer), read_back),
    ]
    heard, answered = amended(steps)
    assert heard.recorded_event() == events.Heard("NL # #", "turn", details=Details(references=("NL########",)))
    assert heard.event.get("reference") == (answer and "NL12345678")
    assert [each["text"] == say.text for each, say in zip(answered.commands, read_back, strict=True)] == [
        bool(answer)
    ] * 2
    assert answered.event["answer"] == (answer and answer | {"container": "MSKU#######"})
    assert "5679" not in repr(steps)


def test_free_text_is_masked_wherever_it_is_and_typed_values_survive():
    typed = {"at": "2027-01-15T10:30:00+01:00", "day": "2027-01-15", "id": str(uuid4()), "tonnes": "1200.5", "n": 1200}
    free = {"deep": [{"111222333": "het is 111 222 333"}], "number": 111222333, "born": "2011-12-23"}
    commands = [
        Consult(1, "New", LookUp((), "111222333")),
        LeaveCallBack(2, "closed", "reception", "zei 111 en later nog eens 222333", MONDAY),
        Ring(1, "locum", "clinician", "PJSIP/0470123456@trunk", 30),
    ]
    step = Gate().step(0, events.Answered(1, typed | free), commands)
    assert typed.items() <= step.event["answer"].items()
    assert not [piece for piece in ("111222", "111 ", "222333", "2011") if piece in repr(step).replace(typed["id"], "")]
    assert dt.datetime.fromisoformat(step.commands[1]["due"]) == MONDAY
    assert step.commands[2]["phone"] == "PJSIP/0470123456@trunk"
    assert step.commands == recorded(commands)


@pytest.mark.parametrize(
    ("said", "quoted"),
    [
        (["Het is 4821."], "Het is #"),
        (["Ik geef mijn BSN.", "Om 11 uur 10."], "Om # # #"),
        (["We lopen drie uur uit."], "We lopen drie uur uit"),
        (["Het is 4821.", "ja", "ja", "ja"], "Het is 4821"),
        (["ja " * 29 + "48 21"], "ja " * 29 + "#"),
    ],
)
def test_a_quote_shows_what_the_turn_shows(said, quoted):
    gate, words = Gate(), quote(max(said, key=lambda text: any(map(str.isdigit, text))))
    gate.step(0, events.Heard(" ".join(words.split()[:3]), "window"), [])
    turns(*said, gate=gate)
    text = f"Orion meldt: {words}. Lading: 900 ton."
    quoting = [
        Say("briefing", text, "nl", 1),
        LeaveCallBack(1, "", "", text, MONDAY),
        SendText(2, "", (), text, MONDAY),
    ]
    stored = gate.step(0, events.CallerLeft(), quoting).commands
    assert {each.get("text") or each["note"] for each in stored} == {f"Orion meldt: {quoted}. Lading: 900 ton."}


def test_stored_text_keeps_the_references_that_it_is_given():
    assert stored_text("Patiënt 2024117 noemde 111222333", ["2024117"]) == "Patiënt 2024117 noemde #"


def test_the_journal_refuses_what_the_gate_did_not_make(database):
    [made], [changed] = turns("hallo"), turns("hallo")
    changed.event["text"] = "111222333"
    for step in (Step(0, 0, made.event, []), replace(made, event=changed.event), changed):
        with pytest.raises(TypeError, match="the gate"):
            save(database, uuid4(), [step])


@pytest.mark.usefixtures("talking")
def test_a_wrong_birth_date_is_stored_nowhere_and_the_call_replays():
    talk = Talk(BOOK, "13 augustus 1971.", "Dertien augustus eenenzeventig.")
    talk.send(events.LegAnswered(1), events.LegKeyPressed(1, "1"))
    assert [say for say in talk.of(Say) if "1971" in say.text]
    assert not [piece for piece in ("1971", "augustus", "zeventig", "-08-") if piece in repr(talk.steps)]
    for steps in (talk.steps, amended(talk.steps)):
        assert replayed(clinic(), steps) == [step.commands for step in steps]
