import itertools
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from dutyline.backends.cargo import dcsa
from dutyline.backends.cargo.dcsa import DcsaFeed, History
from dutyline.backends.cargo.dcsa_events import Reading
from dutyline.backends.cargo.settings import DcsaSettings
from dutyline.backends.cargo.status import Commercial, Customs, FeedDownError, Status, Terminal
from dutyline.sandbox.stand_ins.base import Reply
from dutyline.sandbox.stand_ins.cargo import PORT, CargoStandIn, Shipment, published, retraction

ZONE = ZoneInfo("Europe/Amsterdam")
NOW = datetime(2027, 1, 12, 9, tzinfo=ZONE)
BOX, CMR = "DUTU1000017", "NL12345678"
OURS, THEIRS = Shipment(BOX, CMR), Shipment(BOX, "DE47110815")
SETTINGS = DcsaSettings(url="http://127.0.0.1", ports=[PORT])
READY = Status(Customs.CLEARED, Commercial.RELEASED, Terminal.RELEASED, False, False, None, None, None, None, NOW)


def hour(number):
    return NOW + timedelta(hours=number - 24)


def changed(event, **fields):
    """A field that is None is left out."""
    return event | {"payload": {key: value for key, value in (event["payload"] | fields).items() if value is not None}}


def unlabelled(event):
    return changed(event, references=[{"type": "EQ", "value": BOX}], relatedDocumentReferences=None)


def releases(at, shipment=OURS):
    return [shipment.move("CUSR", at), shipment.document("RELS", "TRD", at), shipment.move("AVPU", at)]


def read(*events):
    history = History()
    history.add(json.dumps(events).encode())
    return Reading(history.voyage(BOX, CMR), SETTINGS, ZONE, NOW).status()


CLEARED, RELEASED, AVAILABLE = RELEASES = releases(hour(5))
LOADED = OURS.move("LOAD", hour(0), port="SGSIN")


@pytest.fixture
def server():
    with CargoStandIn() as stand_in:
        stand_in.put(BOX, CMR, READY)
        yield stand_in


def ask(server, container=BOX, cmr=CMR):
    return server.settings().feed(Path(), ZONE).status(container, cmr, NOW)


def test_the_states_stay_apart_also_through_json():
    assert Commercial.RELEASED != Terminal.RELEASED
    assert not replace(READY, terminal=Commercial.RELEASED).is_ready
    adapter, status = TypeAdapter(Status), replace(READY, eta=NOW, slot=(hour(1), hour(2)))
    assert adapter.validate_json(adapter.dump_json(status)) == status


def test_every_state_comes_back_as_it_was_put_to_callers_at_once(server):
    feed, statuses = server.settings().feed(Path(), ZONE), {}
    for number, states in enumerate(itertools.product(Customs, Commercial, Terminal)):
        slot = (hour(28), hour(30)) if number % 2 else None
        status = Status(*states, number % 4 == 1, number % 5 < 2, hour(70), "14", "Delta Noord", slot, NOW)
        statuses[f"DUTU{number:07}"] = status
        server.put(f"DUTU{number:07}", CMR, status)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda box: feed.status(box, CMR, NOW), statuses)) == list(statuses.values())
    assert sum(status.is_ready for status in statuses.values()) == 1
    assert any("cursor" in query for query in server.requests)


def test_a_hold_on_the_bill_of_lading_is_found_at_the_next_question(server):
    feed = server.settings().feed(Path(), ZONE)
    assert feed.status("dutu 100001-7", "nl 1234 5678", NOW) == READY
    server.put(BOX, CMR, replace(READY, commercial=Commercial.HELD))
    server.events_per_page = 100
    assert b"HOLD" not in server.page(f"{server.path}?equipmentReference={BOX}").body
    assert feed.status(BOX, CMR, NOW).commercial is Commercial.HELD


def test_documents_lead_to_the_cmr_number_and_to_further_documents(server):
    moves = [changed(each, references=None) for each in (CLEARED, AVAILABLE)]
    server.events[BOX, CMR] = [*moves, RELEASED, OURS.document("SUBM", "CUC", hour(1))]
    assert ask(server) == READY
    hold = changed(OURS.document("HOLD", "CUC", hour(2)), references=None, relatedDocumentReferences=None)
    server.events[BOX, CMR].append(hold)
    assert ask(server).customs is Customs.HELD


@pytest.mark.parametrize(
    "clearance",
    [
        OURS.move("CUSR", hour(5), "EST"),
        OURS.move("CUSR", hour(5), "PLN"),
        OURS.move("CUSR", hour(25)),
        OURS.move("CUSR", hour(5), port="SGSIN"),
        OURS.document("RELS", "CUC", hour(5)),
        THEIRS.move("CUSR", hour(5)),
        Shipment("DUTU1000022", CMR).move("CUSR", hour(5)),
        unlabelled(CLEARED),
        changed(CLEARED, eventLocation=None),
        changed(CLEARED, equipmentReference=None),
        changed(CLEARED, emptyIndicatorCode="EMPTY"),
    ],
)
def test_a_doubtful_clearance_is_none(clearance):
    assert read(LOADED, RELEASED, AVAILABLE, clearance) == replace(READY, customs=Customs.PENDING)


@pytest.mark.parametrize(
    ("events", "change"),
    [
        ([OURS.move("CUSS", hour(4))], {}),
        ([OURS.move("CUSS", hour(5))], {"customs": Customs.HELD}),
        ([published(OURS.move("CUSS", hour(4)), hour(9))], {}),
        ([THEIRS.move("CUSI", hour(6))], {"customs": Customs.HELD}),
        ([OURS.document("HOLD", "VCE", hour(1))], {"customs": Customs.HELD}),
        ([unlabelled(THEIRS.document("HOLD", "CUC", hour(-9)))], {"customs": Customs.HELD}),
        ([OURS.document("HOLD", "INV", hour(1))], {"commercial": Commercial.HELD}),
        ([OURS.document("HOLD", "INV", hour(1)), OURS.document("RELS", "INV", hour(2))], {}),
        ([changed(OURS.document("HOLD", "TRD", hour(6)), references=[{"type": "EQ", "value": "DUTU1000022"}])], {}),
        ([OURS.document("HOLD", "CRO", hour(6))], {"terminal": Terminal.HELD}),
        ([hold := OURS.document("HOLD", "CRO", hour(6)), retraction(hold)], {}),
        ([retraction(AVAILABLE)], {"terminal": Terminal.PENDING}),
        ([OURS.document("VOID", "TRD", hour(5))], {"commercial": Commercial.PENDING}),
        ([OURS.document("CANC", "CUC", hour(6))], {"customs": Customs.PENDING}),
        ([OURS.move("GTOT", hour(1), port="SGSIN")], {}),
        ([changed(OURS.move(code, hour(1)), isTransshipmentMove=True) for code in ("DISC", "GTOT")], {}),
        ([unlabelled(OURS.move("GTOT", hour(6))), THEIRS.move("CUSI", hour(9))], {"gated_out": True}),
        ([THEIRS.document("HOLD", "TRD", hour(-9)), THEIRS.move("GTOT", hour(-8)), THEIRS.arrival(hour(-10))], {}),
        ([THEIRS.move("GTOT", hour(-8)), THEIRS.document("HOLD", "INV", hour(6))], {}),
        ([unlabelled(THEIRS.document("HOLD", "CUC", hour(-9))), unlabelled(THEIRS.move("GTOT", hour(-8)))], {}),
    ],
)
def test_what_further_events_do_to_a_ready_consignment(events, change):
    assert read(LOADED, *RELEASES, *events) == replace(READY, **change)


def test_an_invoice_for_two_voyages_does_not_join_them():
    papers = [paper for each in (LOADED, THEIRS.arrival(NOW)) for paper in each["payload"]["relatedDocumentReferences"]]
    invoice = changed(OURS.document("ISSU", "INV", hour(1)), relatedDocumentReferences=papers)
    assert read(*releases(hour(-9), THEIRS), LOADED, invoice) == read(LOADED)


def test_a_scan_at_the_port_of_loading_ends_with_its_release_there():
    scan = OURS.move("CUSS", hour(1), port="SGSIN")
    assert read(scan).customs is Customs.HELD
    assert read(scan, OURS.move("CUSR", hour(2), port="SGSIN")).customs is Customs.PENDING


def test_the_newest_estimate_for_our_port_is_the_eta_until_the_vessel_is_in():
    estimates = [published(OURS.arrival(hour(50)), hour(1)), published(OURS.arrival(hour(40)), hour(2))]
    assert read(*estimates, OURS.arrival(hour(9), port="BEANR")).eta == hour(40)
    assert read(*estimates, OURS.arrival(hour(1), "ACT")).eta == hour(1)


HOURS = st.integers(0, 12).map(hour)
PAPERS = st.sampled_from(["TRD", "DEO", "CRO", "CUC", "BKG", "INV"])
SHIPMENTS = st.sampled_from([OURS, OURS, THEIRS])
CLASSIFIERS = st.sampled_from(["ACT", "ACT", "EST", "PLN"])
MOVES = st.sampled_from(["CUSR", "CUSR", "AVPU", "CUSS", "DISC", "GTOT", "PICK", "INSP"])
EVENTS = st.one_of(
    st.builds(Shipment.move, SHIPMENTS, MOVES, HOURS, CLASSIFIERS, st.sampled_from([PORT, PORT, "SGSIN"])),
    st.builds(Shipment.document, SHIPMENTS, st.sampled_from(["RELS", "RELS", "HOLD", "VOID"]), PAPERS, HOURS),
    st.builds(Shipment.arrival, SHIPMENTS, HOURS, CLASSIFIERS),
)
NOISE = st.lists(st.builds(published, EVENTS | EVENTS.map(unlabelled), HOURS), max_size=10)
HOLDS = st.one_of(
    st.builds(OURS.move, st.sampled_from(["CUSS", "CUSI"]), HOURS),
    st.builds(OURS.document, st.just("HOLD"), PAPERS, HOURS),
)


def lifts(event, hold):
    event, hold = event["payload"], hold["payload"]
    if event["eventClassifierCode"] != "ACT" or event["eventDateTime"] <= hold["eventDateTime"]:
        return False
    if "documentReference" in hold:
        return event.get("shipmentEventTypeCode") == "RELS" and event["documentReference"] == hold["documentReference"]
    is_ours = event["references"][0]["value"] == CMR
    return (
        event.get("equipmentEventTypeCode") == "CUSR" and is_ours and event["eventLocation"]["UNLocationCode"] == PORT
    )


@settings(max_examples=300)
@given(HOLDS, HOURS, HOURS, NOISE, st.randoms(use_true_random=False))
def test_no_events_in_any_order_make_a_held_consignment_ready(hold, told, released, noise, random):
    events = [*releases(min(released, datetime.fromisoformat(hold["payload"]["eventDateTime"]))), *noise]
    events += [published(hold, told), *(retraction(each) for each in noise if lifts(each, hold))]
    random.shuffle(events)
    status = read(*events)
    assert not status.is_ready
    assert "held" in (status.customs, status.commercial, status.terminal)


@given(NOISE, NOISE, st.randoms(use_true_random=False))
def test_order_repeats_and_retracted_events_change_nothing(events, mistakes, random):
    mixed = [*RELEASES, *events, *events[::2], *mistakes, *map(retraction, mistakes)]
    random.shuffle(mixed)
    assert read(*mixed) == read(*RELEASES, *events)


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        (releases(hour(5), THEIRS), "does not know"),
        (releases(hour(-24 * 31)), "no news"),
        ([*RELEASES, OURS.move("BLOK", hour(6))], "does not define"),
        ([*RELEASES, {"metadata": LOADED["metadata"]}], "no payload"),
        ([*RELEASES, changed(OURS.document("HOLD", "TRD", hour(6)), documentReference=None)], "lacks a field"),
        ([*RELEASES, changed(LOADED, eventDateTime="2027-01-11T09:00:00")], "payload.eventDateTime"),
        ([*RELEASES, undone := retraction(LOADED), retraction(undone)], "retracted a retraction"),
    ],
)
def test_events_that_give_no_status(events, cause):
    with pytest.raises(FeedDownError, match=cause):
        read(*events)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("slow", "within"), ("drip", "within"), ("down", "failed"), ("malformed", "not a list"), ("stale", "stale")],
)
def test_a_fault_is_named_without_the_consignment_and_passes(server, monkeypatch, fault, cause):
    server.fault = fault
    with monkeypatch.context() as patch:
        if cause == "within":
            patch.setattr(dcsa, "WAIT_SECONDS", 0.2)
        with pytest.raises(FeedDownError, match=cause) as raised:
            ask(server)
    assert BOX not in str(raised.value)
    assert raised.value.__context__ is None
    server.fault = None
    assert ask(server) == READY


@pytest.mark.parametrize("failing", ["cursor", "documentReference"])
def test_part_of_the_answer_is_no_answer(server, failing):
    page = server.page
    server.page = lambda path: Reply(b"[]", 503) if failing in path else page(path)
    with pytest.raises(FeedDownError, match="HTTP 503"):
        ask(server)


def test_the_key_goes_to_no_other_server(server):
    with CargoStandIn() as other:
        for reply, cause in (
            (Reply(b"[]", headers={"Next-Page": other.url}), "another server"),
            (Reply(b"", 302, headers={"Location": other.url}), "HTTP 302"),
        ):
            server.page = lambda path, reply=reply: reply
            with pytest.raises(FeedDownError, match=cause):
                ask(server)
    assert not other.requests


@pytest.mark.parametrize(("body", "cause"), [(b"[]", "60 pages"), (b"[]" + b" " * 1_000_000, "4 MB")], ids=["n", "MB"])
def test_endless_paging_stops(server, body, cause):
    server.page = lambda path: Reply(body, headers={"Next-Page": "?cursor=again"})
    with pytest.raises(FeedDownError, match=cause):
        ask(server)


def test_a_bearer_token_serves_as_well_and_a_wrong_one_is_refused(server):
    def feed(token):
        return DcsaFeed(DcsaSettings(url=server.url, token=token, ports=[PORT]), ZONE)

    assert feed(server.password).status(BOX, CMR, NOW) == READY
    with pytest.raises(FeedDownError, match="HTTP 401"):
        feed("wrong").status(BOX, CMR, NOW)


@pytest.mark.parametrize(("container", "cmr"), [("DUTU1000022", CMR), (BOX, "NL00000000"), ("", CMR), (BOX, "")])
def test_an_unknown_consignment_has_no_status(server, container, cmr):
    with pytest.raises(FeedDownError, match="the consignment"):
        ask(server, container, cmr)
