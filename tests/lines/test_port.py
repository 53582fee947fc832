"""The port line's call, with the real DCSA client on its stand-in."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from dutyline.agent.line_folder import load_line
from dutyline.backends.cargo.status import Commercial, Customs, Terminal
from dutyline.call.call import Call
from dutyline.privacy.gate import Gate, amended
from dutyline.store.dossiers import Consignment, replace_consignments
from tests.call.talk import Talk
from tests.call.virtual import MONDAY

DUTCH, GERMAN, BRITISH = "+31100000001", "+494210000001", "+442079460001"
STATUS = "Wat is de status van NL12345678?"
port = cache(lambda: load_line("port"))


@pytest.fixture(autouse=True)
def feed(talking, stage):
    stage.reset(MONDAY, "port")
    return stage.cargo


def call(*turns, caller=DUTCH, **options):
    return Talk(*turns, loaded=port(), caller=caller, **options)


@pytest.mark.parametrize(("language", "ready"), [("nl", "klaar voor"), ("de", "abholbereit"), ("en", "ready for")])
def test_only_all_three_releases_make_it_ready(stage, language, ready):
    released = stage.world.port.consignments[0].status(MONDAY)
    for customs, commercial, terminal, gone in product(Customs, Commercial, Terminal, (False, True)):
        status = replace(released, customs=customs, commercial=commercial, terminal=terminal, gated_out=gone)
        values = {
            "answers": [("X1", status)],
            "topics": {"status", "lane", "eta"},
            "today": MONDAY.date(),
            "is_named": False,
        }
        is_released = (customs.value, commercial.value, terminal.value, gone) == (
            "cleared",
            "released",
            "released",
            False,
        )
        assert (ready in port().line.render(language, "answer", values)) == is_released


def test_a_hold_in_mid_call_is_told_at_the_next_question(stage, feed):
    talk, consignment = call(STATUS, "Ja."), stage.world.port.consignments[0]
    assert "klaar voor afhaling" in talk.last.text
    feed.put(consignment.container, consignment.cmr, replace(consignment.status(MONDAY), customs=Customs.HELD))
    assert talk.reply("En welke baan?").last.text.startswith(
        "N L, 1 2 3 4, 5 6 7 8: U kunt nog niet afhalen. De douane"
    )


def test_a_cmr_whose_boxes_differ_goes_to_the_desk(stage, feed, database):
    ready, held = stage.world.port.consignments[:2]
    replace_consignments(database, [Consignment(ready.cmr, "C-NL", each.container) for each in (ready, held)])
    feed.put(held.container, ready.cmr, held.status(MONDAY))
    talk = call(STATUS, "Ja.")
    assert (talk.core.summary.route, "klaar" in " ".join(talk.said())) == ("desk", False)


@pytest.mark.parametrize("fault", ["down", "stale", "malformed"])
def test_with_no_current_feed_the_desk_gets_a_hand_over(feed, fault):
    feed.fault = fault
    talk = call(STATUS, "Ja.")
    talk.accept("desk")
    assert talk.said(1)[-1] == "Klant C-NL. Vraagt de status. N L, 1 2 3 4, 5 6 7 8. Er zijn geen actuele gegevens."


def test_unknown_and_someone_elses_sound_the_same():
    theirs, nobodys = (call(f"Wat is de status van {each}?", each) for each in ("DE47110815", "DE90909191"))
    assert (theirs.said(), theirs.core.summary.route) == (nobodys.said(), "desk")


def test_a_reference_in_pieces_is_joined_and_a_wrong_digit_repaired():
    talk = call("Ik wil de status van een zending weten.", "N L een twee drie vier", "vijf zes zeven negen")
    assert talk.last.text == "N L, 1 2 3 4, 5 6 7 8. Klopt dat?"


def test_a_bsn_is_not_stored_a_confirmed_reference_is_and_the_call_replays():
    talk = call("Het BSN van de chauffeur is 111222333. Wat is de status?", "NL 12 34 56 78", "Ja.", "Nee.").hang_up()
    steps, core, gate = amended(talk.steps), Call(port().line), Gate()
    assert ("222" in repr([(each.event, each.commands) for each in steps]), "NL12345678" in repr(steps)) == (
        False,
        True,
    )
    again = [gate.step(each.at, each.recorded_event(), core.step(each.at, each.recorded_event())) for each in steps]
    assert [each.commands for each in again] == [each.commands for each in steps]


def test_a_new_glossary_term_reaches_the_intents_and_the_recogniser(monkeypatch):
    understander, question = port().understander, "Hoe zit het met de zwabber?"
    assert understander.turn(question).intent != "eta"
    monkeypatch.setitem(understander._new_terms, "zwabber", "verwachte aankomsttijd")
    assert understander.turn(question).intent == "eta"
    assert "schap" in call().interpreter.expectation().vocabulary


@pytest.mark.parametrize(
    "more", ["En de andere, is die ook vrij?", "Is NL 2030 ook vrij?", "En is die van gisteren vrij?"]
)
def test_a_question_about_another_consignment_never_gets_the_last_ones_answer(more):
    assert "klaar" not in call(STATUS, "Ja.", more).last.text


def test_a_number_that_is_left_out_or_corrected_is_noticed():
    talk = call("Zijn NL12345678 en NL99990000 allebei vrij?")
    assert talk.last.text.startswith("Niet elk nummer")
    assert "terminal" in talk.reply("Nee, sorry, NL20305060.", "Ja.").last.text


def test_a_second_reference_can_be_keyed():
    talk = call(STATUS, "Ja.")
    talk.press("20305060#")
    assert talk.last.text == "N L, 2 0 3 0, 5 0 6 0. Klopt dat?"
