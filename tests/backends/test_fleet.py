import base64
import queue
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutyline.backends.fleet import autena, cache, webhook
from dutyline.backends.fleet.autena import Autena
from dutyline.backends.fleet.cache import ManifestCache
from dutyline.backends.fleet.manifest import (
    Cargo,
    FleetDownError,
    Manifest,
    read_class,
    read_description,
    read_tonnes,
    read_un,
)
from dutyline.backends.fleet.webhook import load_notes
from dutyline.errors import DutylineError
from dutyline.processes import LOOPBACK
from dutyline.sandbox.stand_ins.base import Reply, envelope
from dutyline.sandbox.stand_ins.fleet import FleetStandIn, manifest_envelope

PROPANE = Cargo("1978", "2", 900.5, "propaan")
UNKNOWN = Cargo(None, None, None, None)
CARGOES = {
    "ORN": [PROPANE],
    "ALB": [Cargo("1114", "3", 600, "benzène & <co>"), Cargo("1830", "8", 1400, None), UNKNOWN],
    "ZMW": [],
    "A&<B>": [PROPANE],
}
CODE = "<BargeCode>ORN</BargeCode>"
GAS = "<UNNumber>1978</UNNumber><ADNClass>2F</ADNClass>"
GAS_READ = Cargo("1978", "2", None, None)


@pytest.fixture
def fleet():
    with FleetStandIn(CARGOES) as stand_in:
        yield stand_in


def client(fleet, **options):
    return Autena(fleet.url, fleet.user, fleet.password, **options)


def answered(fleet, reply):
    fleet.reply = lambda _: reply
    return client(fleet).manifest("ORN").cargoes


@pytest.mark.parametrize(
    ("read", "spellings"),
    [
        (read_class, {"2": ["2F", "klasse 2", "2.1", " 2,3 ", "ADN-klasse 2", "Class: 2 TC"], "6.1": ["6.1", "6,1"]}),
        (read_class, {"3": ["3", "3 F1"], "1": ["1.4S"], None: ["", "6", "12", "2.4", "3/2", "3 of 2", "n.v.t."]}),
        (read_un, {"1978": ["1978", "UN 1978", "un1978"], "0081": ["81"], None: ["", "0", "19780", "1202/1978"]}),
        (read_tonnes, {1200.5: ["1200,5", "1200.50", "1.200,5", "1,200.5", "1 200,5"], 900: ["900", "900,000"]}),
        (read_tonnes, {0.25: ["0,250"], None: ["", "1.200", "NaN", "-5", "1e9", "1.200.5", "vol"]}),
    ],
)
def test_spellings_are_normalised_or_unknown(read, spellings):
    for value, texts in spellings.items():
        assert {text: read(text) for text in texts} == dict.fromkeys(texts, value)


@pytest.mark.parametrize(
    ("text", "cargo"),
    [
        ("UN 1978 propaan", Cargo("1978", None, None, "propaan")),
        ("propaan, UN1978, klasse 2F, 900,5 t", PROPANE),
        ("UN 1202 klasse 3 1200 ton gasolie", Cargo("1202", "3", 1200, "gasolie")),
        ("1 200 ton gasolie", Cargo(None, None, 1200, "gasolie")),
        ("1978", Cargo(None, None, None, "1978")),
        ("", UNKNOWN),
    ],
)
def test_a_description_gives_what_it_surely_holds(text, cargo):
    assert read_description(text) == [cargo]


@pytest.mark.parametrize(
    ("text", "uns"),
    [
        ("UN 1202 klasse 3; UN 1978", ["1202", "1978", None]),
        ("UN 1202/1978 klasse 3", ["1202", None]),
        ("UN 1202 klasse 3 en 2", ["1202", None]),
        ("klasse 3, klasse 2", [None]),
    ],
)
def test_a_description_of_several_cargoes_never_passes_for_one_harmless_cargo(text, uns):
    assert [(cargo.un, cargo.adn_class) for cargo in read_description(text)] == [(un, None) for un in uns]


@given(st.lists(st.sampled_from(["UN", "klasse", "1978", "2", ",", ".", "t", " "]) | st.text(max_size=3)).map("".join))
def test_any_description_is_at_least_one_cargo(text):
    assert read_description(text)


def test_the_types_load_without_the_soap_libraries():
    code = "import sys, dutyline.backends.fleet.cache, dutyline.backends.locks.plan; print(*sys.modules)"
    assert not {"zeep", "exchangelib"} & set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


@pytest.mark.parametrize("most", ["1", "unbounded"])
def test_any_number_of_cargoes_is_read_from_mtom_whatever_the_wsdl_allows(fleet, most, monkeypatch):
    monkeypatch.setenv("http_proxy", fleet.fault_url)
    monkeypatch.setenv("no_proxy", "")
    fleet.wsdl = fleet.wsdl.replace('maxOccurs="1"', f'maxOccurs="{most}"')
    system = client(fleet)
    assert {vessel: list(system.manifest(vessel).cargoes) for vessel in CARGOES} == CARGOES
    fleet.cargoes["ZMW"].append("UN 1978 propaan")
    assert system.manifest("ZMW").cargoes == (Cargo("1978", None, None, "propaan"),)


@pytest.mark.parametrize(
    ("result", "cargoes"),
    [
        (f"{CODE}<Draught>2,8</Draught><Cargo><Tank>4</Tank>{GAS}</Cargo>", [GAS_READ]),
        (f"{CODE}<Draught>1,1</Draught><Cargoes/><ErrorCode>0</ErrorCode>", []),
        (f"<Cargo>{GAS}</Cargo>", [GAS_READ]),
        (f"{CODE}<Cargo><Cargo>{GAS}</Cargo><Cargo/></Cargo>", [GAS_READ, UNKNOWN]),
        (f"{CODE}<Cargo/><Tanks><Residue>{GAS}</Residue></Tanks>", [UNKNOWN, GAS_READ]),
        (f"{CODE}<Cargo><string>UN 1978 klasse 2</string><string/></Cargo>", [GAS_READ, UNKNOWN]),
        (f"{CODE}<Cargo><Stof>1978</Stof></Cargo>", [UNKNOWN]),
        (f"{CODE}<Cargo><ADNClass>3</ADNClass><ADNClass>2</ADNClass><Tonnage>?</Tonnage></Cargo>", [UNKNOWN]),
        ("UN 1978 klasse 2", [GAS_READ]),
    ],
)
def test_no_cargo_is_dropped_from_an_odd_answer(fleet, result, cargoes):
    assert list(answered(fleet, Reply(manifest_envelope(result)))) == cargoes


def test_the_envelope_need_not_be_the_first_part(fleet):
    body = b"--b\r\n\r\nscan\r\n--b\r\nContent-ID: <e>\r\nContent-Transfer-Encoding: base64\r\n\r\n%s\r\n--b--\r\n"
    body %= base64.b64encode(manifest_envelope(f"<Cargo>{GAS}</Cargo>"))
    assert answered(fleet, Reply(body, content_type='Multipart/Related; boundary=b; start="<e>"')) == (GAS_READ,)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(manifest_envelope(f"<BargeCode>ZMW</BargeCode><Cargo>{GAS}</Cargo>")), "another vessel"),
        (Reply(manifest_envelope("")), "does not clearly say"),
        (Reply(manifest_envelope(f"{CODE}propaan")), "does not clearly say"),
        (Reply(manifest_envelope("Database offline")), "does not clearly say"),
        (Reply(manifest_envelope(f"{CODE}<ErrorText>Locked</ErrorText>")), "does not clearly say"),
        (Reply(manifest_envelope(CODE + "<Cargo/>" * 1001)), "over 1000 cargoes"),
        (Reply(manifest_envelope(CODE), 500), "HTTP 500"),
        (Reply(envelope("")), "GetLoadManifestResult"),
        (Reply(b""), "well-formed"),
        (Reply(b"--x--", content_type='multipart/related; boundary=b; start="<e>"'), "no envelope"),
        (Reply(b"", 503), "HTTP 503"),
        (Reply(b" " * (autena.LARGEST_ANSWER + 1)), "over 8 MB"),
    ],
)
def test_an_unreadable_answer_is_an_error_and_never_an_empty_ship(fleet, reply, cause):
    with pytest.raises(FleetDownError, match=cause):
        answered(fleet, reply)


def test_an_external_entity_is_refused(fleet, tmp_path):
    (tmp_path / "name").write_text("propaan")
    doctype = f'?><!DOCTYPE e [<!ENTITY name SYSTEM "{(tmp_path / "name").as_uri()}">]>'.encode()
    with pytest.raises(FleetDownError, match="document type"):
        answered(fleet, Reply(manifest_envelope("<Cargo>&name;</Cargo>").replace(b"?>", doctype)))


def test_a_wsdl_cannot_send_the_client_to_another_server(fleet):
    with FleetStandIn({}) as other:
        asked = []
        other.admits = asked.append
        fleet.wsdl = fleet.wsdl.replace("<types>", f'<import namespace="urn:x" location="{other.url}/x"/><types>')
        with pytest.raises(FleetDownError, match="HTTP 404"):
            client(fleet).manifest("ORN")
    assert not asked


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("slow", "within 0.6 s"), ("drip", "within 0.6 s"), ("down", "connection failed"), ("malformed", "well-formed")],
)
def test_a_broken_server_is_tried_twice_and_used_again_once_it_is_back(fleet, fault, cause):
    system = client(fleet, seconds=0.6 if fault in ("slow", "drip") else 3)
    system.manifest("ORN")
    fleet.requests.clear()
    fleet.fault = fault
    with pytest.raises(FleetDownError, match=cause):
        system.manifest("ORN")
    assert [request.operation for request in fleet.requests] == ["GetLoadManifest"] * 2
    fleet.fault = None
    assert system.manifest("ORN").cargoes == (PROPANE,)


def test_one_failure_is_hidden_by_the_retry(fleet):
    replies = [Reply(b"", 503), Reply(manifest_envelope(CODE))]
    fleet.reply = lambda _: replies.pop(0)
    assert client(fleet).manifest("ORN").cargoes == ()


@pytest.mark.parametrize("fault", ["down", "malformed"])
def test_a_server_that_is_broken_from_the_start_is_used_once_it_works(fleet, fault):
    fleet.fault = fault
    system = client(fleet)
    with pytest.raises(FleetDownError):
        system.manifest("ORN")
    fleet.fault = None
    assert system.manifest("ORN").vessel == "ORN"


def test_mistakes_in_the_settings_are_named(fleet):
    with pytest.raises(FleetDownError, match="user name or password"):
        Autena(f"{fleet.url}?WSDL", fleet.user, "wrong").manifest("ORN")
    with pytest.raises(FleetDownError, match="knows this vessel"):
        client(fleet).manifest("XXX")
    with pytest.raises(DutylineError, match="http://"):
        Autena("fleet.wsdl", "", "")


def test_the_fault_switch_works_over_http_for_those_who_know_the_password(fleet):
    with httpx.Client(auth=(fleet.user, fleet.password), trust_env=False) as http:
        assert http.put(fleet.fault_url, content="slow", auth=("x", "y")).status_code == 401
        assert http.put(fleet.fault_url, content="sunk").status_code == 400
        assert fleet.fault is None
        for word, fault in [("down\n", "down"), ("slow", "slow"), ("none", None)]:
            http.put(fleet.fault_url, content=word).raise_for_status()
            assert fleet.fault == fault


def test_fifty_simultaneous_look_ups_make_one_request(fleet):
    manifests = ManifestCache(client(fleet).manifest)
    fleet.fault = "slow"
    with ThreadPoolExecutor(50) as callers:
        futures = list(callers.map(manifests.get, ["ORN"] * 50))
    assert not futures[0].cancel()
    fleet.fault = None
    assert {future.result(5).cargoes for future in futures} == {(PROPANE,)}
    assert len(fleet.requests) == 1


class HeldFetches:
    def __init__(self):
        self.begun = queue.SimpleQueue()

    def __call__(self, vessel):
        answer = queue.SimpleQueue()
        self.begun.put(answer)
        cargo = answer.get(timeout=5)
        if isinstance(cargo, Exception):
            raise cargo
        return Manifest(vessel, (cargo,), datetime.now(UTC))

    def next(self):
        return self.begun.get(timeout=5)


def test_a_manifest_is_kept_for_a_minute_and_a_failure_not_at_all():
    now, fetches = 0, HeldFetches()
    manifests = ManifestCache(fetches, lambda: now)
    first = manifests.get("ORN")
    fetches.next().put(PROPANE)
    first.result(5)
    now = 59
    assert manifests.get("ORN") is first
    now = 60
    failed = manifests.get("ORN")
    fetches.next().put(FleetDownError())
    assert isinstance(failed.exception(5), FleetDownError)
    again = manifests.get("ORN")
    fetches.next().put(UNKNOWN)
    assert again.result(5).cargoes == (UNKNOWN,)


def test_a_fetch_begun_before_a_refresh_does_not_fill_the_cache():
    fetches = HeldFetches()
    manifests = ManifestCache(fetches)
    before = manifests.get("ORN")
    overtaken = fetches.next()
    after = manifests.refresh("ORN")
    fetches.next().put(PROPANE)
    after.result(5)
    overtaken.put(UNKNOWN)
    before.result(5)
    assert manifests.get("ORN").result(0).cargoes == (PROPANE,)
    manifests.refresh("ORN")
    assert not manifests.get("ORN").done()
    fetches.next().put(PROPANE)


def test_look_ups_past_the_bound_wait_without_piling_up_and_fail_on_closing():
    fetches = HeldFetches()
    manifests = ManifestCache(fetches)
    for number in range(cache.MOST_AT_ONCE):
        manifests.get(str(number))
    running = [fetches.next() for _ in range(cache.MOST_AT_ONCE)]
    (waiting,) = {manifests.refresh("ORN") for _ in range(100)}
    manifests.close()
    for fetch in running:
        fetch.put(PROPANE)
    assert isinstance(waiting.exception(5), FleetDownError)
    assert isinstance(manifests.get("ALB").exception(0), FleetDownError)
    assert fetches.begun.empty()


def request(path="/load-note/ORN", authorization="Bearer sesame", length="2"):
    return f"POST {path} HTTP/1.1\r\nAuthorization: {authorization}\r\nContent-Length: {length}\r\n\r\n{{}}".encode()


@pytest.mark.parametrize(
    ("sent", "status", "vessels"),
    [
        (request(), b"202", ["ORN"]),
        (request("/load-note/A%20B"), b"404", ["A B"]),
        (request("/load-note/ALB"), b"500", ["ALB"]),
        (request("/other/ORN"), b"404", []),
        (request(authorization=""), b"401", []),
        (request(authorization="Bearer sésame"), b"401", []),
        (request(authorization="Basic sesame"), b"401", []),
        (request(length="1000001"), b"413", []),
        (request(length="-1"), b"411", []),
    ],
)
def test_a_load_note_needs_the_token_and_a_known_vessel(sent, status, vessels):
    heard = []

    def loaded(vessel):
        heard.append(vessel)
        return {"ORN": True, "A B": False}[vessel]

    with load_notes(LOOPBACK, 0, "sesame", loaded) as port, socket.create_connection((LOOPBACK, port), 5) as sender:
        sender.sendall(sent)
        assert (sender.recv(1000).split()[1], heard) == (status, vessels)


def test_a_sender_that_stalls_is_cut_off(monkeypatch):
    monkeypatch.setattr(webhook, "REQUEST_SECONDS", 0.05)
    heard = threading.Event()
    with (
        load_notes(LOOPBACK, 0, "sesame", lambda _: heard.set()) as port,
        socket.create_connection((LOOPBACK, port), 5) as sender,
    ):
        sender.sendall(request(length="3"))
        assert sender.recv(1000) == b""
    assert not heard.is_set()


def test_the_listener_refuses_an_empty_token_and_a_port_in_use():
    with pytest.raises(DutylineError, match="token"):
        load_notes(LOOPBACK, 0, "", bool)
    with load_notes(LOOPBACK, 0, "sesame", bool) as port, pytest.raises(DutylineError, match=f"port {port}"):
        load_notes(LOOPBACK, port, "sesame", bool).__enter__()
