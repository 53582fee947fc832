import json
from dataclasses import replace

import pytest

from dutyline.agent.line_folder import load_line
from dutyline.agent.site_lines import SiteLines
from dutyline.errors import DutylineError
from dutyline.examples.file import read_cases
from dutyline.examples.virtual import VirtualRunner
from dutyline.learning.draft import draft_of
from dutyline.learning.site_examples import SITE_EXAMPLE, as_yaml, rehearsed
from dutyline.learning.teaching import teach
from dutyline.privacy.gate import amended
from dutyline.sandbox.world import LINES
from dutyline.speech.voices import Voices
from dutyline.store.audit import find_ids
from dutyline.store.lessons import add_example, lessons, live_text
from tests.learning.recorded import EXAMPLE, forget_teaching, journal, rehearse

ODD = "De kanarie ligt stil in zijn kooi."
TEACH = ("review", "teach", "--line", "barge", "--language", "nl", "--as", "planner", "--label")


def test_the_first_calls_of_a_day_come_least_sure_first_and_keep_their_mark(tiny, stage, database, dutyline):
    says = ("Er is brand!", "We zijn leeg en beschikbaar.", ODD, "Mooi weer vandaag.")
    loaded = load_line("barge")
    calls = [rehearse(stage, loaded, text, at=f"2027-01-11 0{hour}:00")[0] for hour, text in enumerate(says)]
    dutyline("review", "mark", str(journal(database, calls)[2])[:8], "wrong", "--as", "planner")
    listed = dutyline("review", "list", "--line", "barge", "--day", "2027-01-11", "--json").stdout.splitlines()
    rows = [(row["words"], row["marked"]) for row in map(json.loads, listed)]
    assert rows == [(ODD, "wrong"), (says[1], None), (says[0], None)]


@pytest.mark.parametrize("line", LINES)
def test_calls_become_examples_that_pass_and_that_the_audit_accepts(
    line, lines, shipped_calls, stage, database, tmp_path
):
    runner, made = VirtualRunner(lines[line], stage, by_audio=False), []
    for name, entries in list(shipped_calls(line).items())[::12]:
        draft = draft_of(lines[line].line, amended([each.step for each in entries]))
        example, result = rehearsed(draft, runner, stage.world)
        assert (result.differences(), example.expect["outcome"]) == ([], entries[-1].summary.outcome), name
        made.append(example)
        add_example(database, line, SITE_EXAMPLE.dump_python(example), "reception")
    finds = find_ids(database, [])
    forget_teaching(database)
    assert not finds
    (tmp_path / "calls.yaml").write_text(as_yaml(made, stage.world))
    assert not any(runner.run(case).differences() for case in read_cases([tmp_path], stage.world))


def test_an_example_holds_nothing_of_the_real_caller(lines, stage):
    answers = {"birth_date": "Ik ben geboren op 12 mei 1967."}
    [entries] = rehearse(
        stage, lines["clinic"], "Ik wil mijn afspraak annuleren.", caller="+32499123456", answers=answers
    )
    draft = draft_of(lines["clinic"].line, amended([each.step for each in entries]))
    typed = replace(draft.replies[0], said=draft.replies[0].said + " 85073003328")
    draft = replace(draft, replies=[typed, *draft.replies[1:]])
    example, result = rehearsed(draft, VirtualRunner(lines["clinic"], stage, by_audio=False), stage.world)
    written = as_yaml([example], stage.world)
    assert not result.differences()
    assert "geboren op 19 augustus 1961" in written
    assert not [each for each in ("499123456", "1967", "mei", "8507") if each in written]


def test_a_model_goes_live_only_if_the_examples_pass_and_the_agent_takes_it_up(
    tiny, stage, database, url, dutyline, tmp_path
):
    files, agent = sorted(tiny.rglob("*.txt")), SiteLines(url, ["barge"], False, lambda line: None)
    voices, before = Voices(["nl"]), [each.read_text() for each in files]
    dutyline(*TEACH, "gas", ODD)
    dutyline(*TEACH, "delay", EXAMPLE["says"])
    failed = dutyline("retrain", "--line", "barge")
    assert (failed.exit_code, live_text(database, "barge")) == (1, [])
    assert "route: expected null, got planner" in failed.stdout

    dutyline("review", "forget", lessons(database, "barge")[1].number, "--line", "barge")
    assert dutyline("retrain", "--line", "barge").exit_code == 0
    for alarm in (None, "gas"):  # a change counts once it has been seen twice
        agent.catch_up(stage.backends.pool, voices)
        assert agent.lines["barge"].understander.turn(ODD).alarm == alarm
    (tmp_path / "odd.yaml").write_text(json.dumps([EXAMPLE | {"says": ODD, "expect": {"route": "captain"}}]))
    assert dutyline("test", tmp_path / "odd.yaml").exit_code == 0
    assert [each.read_text() for each in files] == before


def test_a_sentence_is_masked_checked_and_relabelled(tiny, database):
    for label in ("delay", "other"):
        teach(database, "barge", "nl", label, "Mijn nummer is 111222333 hoor", "planner")
    assert [(each.label, each.sentence) for each in lessons(database, "barge")] == [("other", "Mijn nummer is hoor")]
    for language, label, text in (("nl", "gass", ODD), ("xx", "gas", ODD), ("nl", "gas", "?"), ("nl", "gas", ODD * 20)):
        with pytest.raises(DutylineError):
            teach(database, "barge", language, label, text, "planner")
    teach(database, "barge", "nl", "other", "Man overboord!", "planner")
    with pytest.raises(DutylineError, match="only one is an alarm"):
        load_line("barge", [each.example for each in lessons(database, "barge")])
