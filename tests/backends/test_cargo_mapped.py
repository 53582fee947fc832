import json
import os
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from unittest.mock import Mock
from zoneinfo import ZoneInfo

import pytest
import tomli_w
from pydantic import ValidationError

from dutyline.backends.cargo import mapped
from dutyline.backends.cargo.settings import CargoSettings
from dutyline.backends.cargo.status import Commercial, Customs, FeedDownError, Status, Terminal
from dutyline.sandbox.stand_ins.base import Reply
from dutyline.sandbox.stand_ins.cargo import CargoStandIn

ZONE = ZoneInfo("Europe/Amsterdam")
NOW = datetime(2027, 1, 12, 9, tzinfo=ZONE)
BOX, CMR = "DUTU1000017", "NL12345678"
STATES = {"customs": "cleared", "commercial": "released", "terminal": "released"}
ROW = {"container": BOX, "cmr": CMR, **STATES, "gated_out": False, "discharged": True}
READY = Status(Customs.CLEARED, Commercial.RELEASED, Terminal.RELEASED, False, True, None, None, None, None, NOW)
OWN_WORDS = """
[json]
file = "export.json"
paths = {consignments = "data.zendingen", exported_at = "data.tijd", customs = "douane.code", lane = "baan"}
customs = {VRIJ = "cleared", 30 = "held", "" = "pending"}
terminal = {true = "released", false = "pending"}
"""
DCSA = {"url": "https://tnt.example.org", "ports": ["NLRTM"]}


def export(*rows, at="2027-01-12T08:00:00Z"):
    return json.dumps({"exported_at": at, "consignments": rows}).encode()


@pytest.fixture
def file(tmp_path):
    return tmp_path / "export.json"


@pytest.fixture
def feed(file):
    return CargoSettings(json={"file": file.name}).feed(file.parent, ZONE)


@pytest.mark.parametrize(("code", "customs"), [(" vrij", Customs.CLEARED), (30, Customs.HELD), (None, Customs.PENDING)])
def test_a_site_maps_its_own_fields_and_words(file, code, customs):
    row = ROW | {"container": "dutu 100001-7", "douane": {"code": code}, "terminal": True, "gated_out": "Nee"}
    row |= {"baan": 14.0, "gate": "-", "slot_start": "2027-01-12 13:00", "slot_end": "2027-01-12T14:00Z", "eta": ""}
    file.write_text(json.dumps({"data": {"tijd": "2027-01-12 09:00", "zendingen": [None, {}, row, row]}}), "utf-8-sig")
    feed = CargoSettings.model_validate(tomllib.loads(OWN_WORDS)).feed(file.parent, ZONE)
    slot = NOW.replace(hour=13), NOW.replace(hour=15)
    assert feed.status(BOX, CMR, NOW) == replace(READY, customs=customs, lane="14", slot=slot)


def test_in_a_bare_list_each_row_has_its_own_time(file, feed):
    file.write_text(json.dumps([ROW | {"exported_at": NOW.isoformat()}]))
    assert feed.status(BOX, CMR, NOW) == READY


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *((export({key: ROW[key] for key in ROW if key != name}), name) for name in ROW),
        (export(ROW | {"customs": "not cleared"}), "none of: cleared, pending, held"),
        (export(ROW | {"terminal": ["released"]}), "not text"),
        (export(ROW | {"cmr": "NL20305060"}), "does not know"),
        (export(ROW, ROW | {"terminal": "held"}), "twice"),
        (export(ROW).replace(b'"customs"', b'"customs": "held", "customs"'), "same key twice"),
        (export(ROW | {"eta": "2027-01-14"}), "'eta' is not a date and time"),
        (export(ROW | {"eta": "01/02/2027 08:00"}), "'eta' is not a date and time"),
        (export(ROW | {"slot_start": "2027-01-12 13:00"}), "a slot needs"),
        (export(ROW | {"lane": "x" * 41}), "not a name"),
        (export(ROW, at=None), "no time of export"),
        (export(ROW, at="2027-01-12 08:44"), "stale"),
        (export(ROW, at="2027-01-12T09:00Z"), "future"),
        (export(ROW)[:-9], "not valid JSON"),
        (b"{}", "no list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_export_gives_no_status_even_after_a_good_one(file, feed, content, cause):
    file.write_bytes(export(ROW))
    assert feed.status(BOX, CMR, NOW) == READY
    file.write_bytes(content)
    with pytest.raises(FeedDownError, match=cause):
        feed.status(BOX, CMR, NOW)


def test_a_file_can_be_missing_too_large_or_left_to_age(file, feed, monkeypatch):
    with pytest.raises(FeedDownError, match="No such file"):
        feed.status(BOX, CMR, NOW)
    file.write_bytes(export(ROW))
    assert feed.status(BOX, CMR, NOW + timedelta(minutes=15)) == READY
    with pytest.raises(FeedDownError, match="stale"):
        feed.status(BOX, CMR, NOW + timedelta(minutes=16))
    monkeypatch.setattr(mapped, "LARGEST_EXPORT", 100)
    with pytest.raises(FeedDownError, match="MB"):
        feed.status(BOX, CMR, NOW)


def test_it_parses_once_per_change_even_one_that_keeps_the_size_and_time(file, feed, monkeypatch):
    monkeypatch.setattr(mapped, "_parse", parse := Mock(wraps=mapped._parse))
    file.write_bytes(export(ROW, *(ROW | {"cmr": f"DE{number:08}"} for number in range(10_000))))
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda number: feed.status(BOX, f"DE{number:08}", NOW), range(40))) == {READY}
    before = file.stat()
    file.write_bytes(file.read_bytes().replace(b"cleared", b"pending", 1))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert feed.status(BOX, CMR, NOW).customs is Customs.PENDING
    assert parse.call_count == 2


@pytest.fixture
def server():
    with CargoStandIn() as stand_in:
        stand_in.page = lambda path: Reply(export(ROW), headers={"ETag": '"1"'})
        stand_in.feed = CargoSettings(json={"url": stand_in.url, "token": stand_in.password}).feed(None, ZONE)
        assert stand_in.feed.status(BOX, CMR, NOW) == READY
        yield stand_in


def test_a_server_can_say_that_nothing_changed(server):
    server.page = lambda path: Reply(b"", 304)
    assert server.feed.status(BOX, CMR, NOW) == READY
    server.password = "changed"
    with pytest.raises(FeedDownError, match="HTTP 401"):
        server.feed.status(BOX, CMR, NOW)


@pytest.mark.parametrize(
    ("fault", "cause"), [("slow", "within"), ("drip", "within"), ("down", "failed"), ("malformed", "not valid JSON")]
)
def test_the_last_download_is_no_answer_while_the_server_is_broken(server, monkeypatch, fault, cause):
    if cause == "within":
        monkeypatch.setattr(mapped, "WAIT_SECONDS", 0.2)
    server.fault = fault
    with pytest.raises(FeedDownError, match=cause):
        server.feed.status(BOX, CMR, NOW)


@pytest.mark.parametrize("table", [tomllib.loads(OWN_WORDS), {"dcsa": DCSA | {"api_key": "s3cret"}}])
def test_settings_survive_toml_and_show_no_secret(table):
    settings = CargoSettings.model_validate(table)
    written = tomli_w.dumps(settings.model_dump(mode="json", exclude_none=True, by_alias=True))
    assert CargoSettings.model_validate(tomllib.loads(written)) == settings
    assert "s3cret" not in repr(settings)
    assert "json" in CargoSettings.model_json_schema()["properties"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({}, "either"),
        ({"dcsa": DCSA, "json": {"file": "a"}}, "either"),
        ({"json": {}}, "file or url"),
        ({"json": {"file": "a", "customs": {" ": "cleared"}}}, "empty value"),
        ({"json": {"file": "a", "customs": {"ok": "released"}}}, "'cleared', 'pending' or 'held'"),
        ({"json": {"file": "a", "customs": {"v": "cleared", "V": "held"}}}, "two meanings"),
        ({"json": {"file": "a", "paths": {"terminal": "customs"}}}, "of their own"),
        ({"dcsa": DCSA | {"url": "https://user:s3cret@tnt.example.org"}}, "password"),
        ({"dcsa": DCSA | {"token": "s3cret\n"}}, "token"),
        ({"dcsa": DCSA | {"ports": ["Rotterdam"]}}, "ports"),
        ({"dcsa": DCSA | {"lane_pattern": "lane"}}, "one group"),
    ],
)
def test_wrong_settings_are_refused(table, cause):
    with pytest.raises(ValidationError, match=cause) as raised:
        CargoSettings.model_validate(table)
    assert "s3cret" not in str(raised.value)
