from dataclasses import replace

import pytest

from dutyline.errors import DutylineError
from dutyline.learning.replay import first_difference, line_without_classifier
from dutyline.sandbox.world import LINES
from dutyline.store.journal import read_steps
from tests.learning.recorded import journal, rehearse


@pytest.mark.parametrize("line", LINES)
def test_every_shipped_example_replays_from_the_journal(line, shipped_calls, database):
    calls, plain = shipped_calls(line), line_without_classifier(line)
    stored = dict(zip(calls, journal(database, calls.values()), strict=True))
    assert len(stored) > 50
    assert not [name for name, call in stored.items() if first_difference(plain, read_steps(database, call))]


def test_numbers_in_a_report_that_is_quoted_to_staff_replay(lines, stage, database):
    says = [
        "Brand aan boord, bel me op nul zes twaalf vierendertig zesenvijftig achtenzeventig.",
        "Er lekt 200 liter gasolie uit tank 3 bij kilometer 981.",
        "Gaslucht! Mijn BSN is 111222333 en ik ben geboren op 3 maart 1985.",
        "We hebben twee uur vertraging, boeking 12 34.",
    ]
    for position in ("Bij kilometer 981, boei 12.", "51 graden 48 noord, 4 graden 40 oost", "Steiger drie."):
        calls = rehearse(
            stage,
            lines["barge"],
            *says,
            answers={"position": position},
            staff={"captain-1": "no_answer", "captain-2": "no_answer"},
        )
        for call in journal(database, calls):
            assert first_difference(lines["barge"].line, read_steps(database, call)) is None


def test_a_number_that_a_note_quotes_is_masked_and_the_call_replays(lines, stage, database):
    away = dict.fromkeys(("captain-1", "captain-2", "planner"), "no_answer")
    calls = rehearse(stage, lines["barge"], ["Het is 345.", "We hebben flinke vertraging, en dan 12."], staff=away)
    steps = read_steps(database, *journal(database, calls))
    assert "We hebben flinke vertraging, en dan #." in [step.event.get("text") for step in steps]
    assert any("dan #" in each.get("note", "") for each in steps[-1].commands)
    assert first_difference(lines["barge"].line, steps) is None


def test_a_sandbox_call_at_night_replays(lines, stage, database):
    clinic = lines["clinic"]
    sandboxed = replace(clinic, line=replace(clinic.line, rings_when_closed=True))
    [entries] = rehearse(stage, sandboxed, "Ik wil iemand spreken.", at="2027-01-11 23:00")
    assert entries[-1].summary.route == "reception"
    assert first_difference(clinic.line, read_steps(database, *journal(database, [entries]))) is None


def test_the_command_explains_a_call_and_shows_the_first_difference(lines, stage, database, dutyline):
    [call] = journal(database, rehearse(stage, lines["clinic"], "Ik wil dood."))
    result = dutyline("replay", str(call)[:6])
    assert (result.exit_code, "Ik wil dood." in result.output, "Verified" in result.output) == (0, True, True)

    database.execute("UPDATE journal SET event = jsonb_set(event, '{understood,alarm}', 'null') WHERE event ? 'span'")
    result = dutyline("replay", call)
    assert result.exit_code == 1
    assert '"type": "Escalate"' in result.output.partition("DIFFERENT at step")[2]

    database.execute("DELETE FROM journal WHERE step = 1")
    assert "step 1 is missing" in dutyline("replay", call).output


@pytest.mark.parametrize(("start", "cause"), [("f", "No call"), ("0", "More than one"), ("0%", "not a call's id")])
def test_a_start_that_names_no_single_call_is_refused(start, cause, database, dutyline):
    for number in (1, 2):
        query = (
            "INSERT INTO calls (id, connected_at, line, language, deadline_missed) VALUES (%s, now(), '', '', false)"
        )
        database.execute(query, [f"{number:032}"])
    with pytest.raises(DutylineError, match=cause):
        dutyline("replay", start)
