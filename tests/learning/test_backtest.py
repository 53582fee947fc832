import datetime as dt
import json
from dataclasses import replace

import psycopg
import pytest

from dutyline.agent.interpreter import Interpreter
from dutyline.agent.line_folder import load_line
from dutyline.backends.adn.edition import STARTER
from dutyline.language.training_text import Example
from dutyline.learning.backtest import backtest, read_only
from dutyline.learning.reasons import described, worded
from dutyline.learning.second_hearing import Outlook, SecondHearing
from dutyline.sandbox.world import LINES
from dutyline.speech.hearing import Turn, Window
from dutyline.store.catalogue import tables
from tests.learning.recorded import PHRASES, journal, rehearse

FREE, LATE, LEAK = "We zijn leeg en beschikbaar.", "We lopen flinke vertraging op.", "We hebben een lekkage."


def found(tally):
    assert not tally.unreadable
    rows = map(described, tally.findings)
    return {row["words"]: (worded(row["then"]), worded(row["today"]), *map(worded, row["why"])) for row in rows}


def everything(database):
    return {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in tables(database)}


@pytest.mark.parametrize("line", LINES)
def test_no_shipped_call_differs_when_it_is_judged_afresh_from_masked_text(line, lines, shipped_calls, database, url):
    journal(database, shipped_calls(line).values())
    database.execute("UPDATE journal SET event = event - 'understood_by' WHERE step = 0")
    before, tally = everything(database), backtest(url, lines[line])
    assert (found(tally), everything(database)) == ({}, before)
    assert tally.calls > 50
    assert tally.partly_masked or line == "barge"


def test_its_connection_cannot_write(url):
    with read_only(url) as connection, pytest.raises(psycopg.errors.ReadOnlySqlTransaction):
        connection.execute("DELETE FROM calls")


def test_a_new_routing_table_moves_calls_both_ways_and_new_wording_moves_none(tiny, stage, database, url):
    loaded = load_line("barge")
    journal(database, rehearse(stage, loaded, FREE, LATE, LEAK))
    sentences = {"nl": {name: f"Let op. {text}" for name, text in loaded.line.sentences["nl"].items()}}
    assert not found(backtest(url, replace(loaded, line=replace(loaded.line, sentences=sentences))))

    routes = loaded.line.routes | {"availability": "planner", "leak": "captain"}
    rerouted = replace(loaded, line=replace(loaded.line, routes=routes))
    moved = found(backtest(url, rerouted))
    assert {words: each[:2] for words, each in moved.items()} == {
        FREE: ("the agent", "planner"),
        LEAK: ("alarm to planner", "alarm to captain"),
    }
    assert "routing table" in moved[FREE][2]
    assert backtest(url, rerouted, since=dt.date(2027, 1, 12)).calls == 0

    journal(database, rehearse(stage, rerouted, FREE))
    assert found(backtest(url, loaded))[FREE][:2] == ("planner", "the agent")


def test_phrases_are_applied_also_to_masked_text(tiny, stage, database, url):
    says = ("We zijn leeg en beschikbaar, met rook, nummer 123456789.", "We zijn leeg en beschikbaar na de brand.")
    journal(database, rehearse(stage, load_line("barge"), *says))
    (tiny / "nl/phrases.yaml").write_text(PHRASES.replace("brand", "rook"))
    moved = found(backtest(url, load_line("barge")))
    assert moved[says[0].replace("123456789", "#")] == (
        *("the agent", "alarm to captain", "Understood then: availability. Today: danger."),
        "The phrase “rook” raises an alarm.",
    )
    assert moved[says[1]][0::3] == ("alarm to captain", "The phrase “brand” no longer applies.")


def test_new_training_text_is_applied(tiny, stage, database, url):
    odd = "De kanarie ligt stil in zijn kooi."
    journal(database, rehearse(stage, load_line("barge"), odd, FREE))
    moved = found(backtest(url, load_line("barge", [Example("nl", "gas", odd)])))
    assert {words: each[:2] for words, each in moved.items()} == {odd: ("planner", "alarm to captain")}


def test_faint_words_and_windows_are_judged_as_they_were(lines):
    text, hearing = "Ik zie het allemaal niet meer zitten de laatste tijd", SecondHearing(lines["clinic"])
    for report in (Turn(text, 0, 1, is_faint=True), Window(text, 0, 1, is_faint=True), Window(text, 0, 1)):
        heard = Interpreter(lines["clinic"], "nl").event(report)
        unscored = replace(heard, understood=replace(heard.understood, score=0.0, alarm=None))
        assert hearing.judged(unscored, None, Outlook.UNEASY, new_phrases=False) == heard.understood


def test_another_adn_edition_judges_recorded_manifests_again(tiny, stage, database, dutyline, tmp_path):
    [call, _] = journal(database, rehearse(stage, load_line("barge"), LEAK, FREE))
    assert dutyline("backtest", "--adn", STARTER).stdout == "0 of 2 calls would go elsewhere.\n"
    (tmp_path / "adn.csv").write_text("UN,Class,Name\n1202,2,gasolie\n")
    result = dutyline("backtest", "--line", "barge", "--adn", tmp_path / "adn.csv", "--json")
    [row] = map(json.loads, result.stdout.splitlines())
    assert (row["call"], row["then"], row["today"]) == (str(call), "alarm to planner", "alarm to captain")
    assert row["why"] == ["UN 1202 was class 3, and is class 2."]
    assert "barge 2/2" in result.stderr


def test_many_calls_are_shared_out_and_a_broken_one_is_counted(tiny, stage, database, url, monkeypatch):
    monkeypatch.setattr("dutyline.learning.backtest._FEWEST_TO_SHARE", 2)
    monkeypatch.setattr("dutyline.learning.backtest._BATCH", 1)
    loaded, seen = load_line("barge"), []
    broken, *_ = journal(database, rehearse(stage, loaded, FREE, LATE, LEAK))
    database.execute("DELETE FROM journal WHERE call = %s AND step = 2", [broken])
    tally = backtest(url, loaded, progress=lambda *both: seen.append(both))
    assert (tally.unreadable, tally.findings, seen) == ([broken], [], [(0, 3), (1, 3), (2, 3), (3, 3)])
