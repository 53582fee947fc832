"""A site's own JSON export, from a file or URL, with its fields and words mapped by the settings."""

import json
import re
import ssl
import threading
import time
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TypeVar
from zoneinfo import ZoneInfo

import httpx

from dutyline.backends.cargo.settings import JsonSettings, Paths
from dutyline.backends.cargo.status import ANSWER_SECONDS, CLOCK_SKEW, WAIT_SECONDS, FeedDownError, Status, plain

LARGEST_EXPORT = 20_000_000
DOWNLOAD_SECONDS = 10.0
LONGEST_NAME = 40

_FLAGS = {
    **dict.fromkeys(("true", "1", "yes", "y", "ja", "j"), True),
    **dict.fromkeys(("false", "0", "no", "n", "nee", "nein"), False),
}

T = TypeVar("T")


@dataclass(frozen=True)
class _Export:
    content: bytes
    top: object
    rows: dict[tuple[str, str], list[object]]


class MappedFeed:
    def __init__(self, settings: JsonSettings, folder: Path, timezone: ZoneInfo) -> None:
        self._settings, self._folder, self._timezone = settings, folder, timezone
        self._tls = ssl.create_default_context()
        self._lock = threading.Lock()
        self._loading: Future[_Export] | None = None
        self._export: _Export | None = None
        self._download: tuple[str, bytes] = ("", b"")

    def status(self, container: str, cmr: str, now: datetime) -> Status:
        try:
            export = self._latest().result(WAIT_SECONDS)
            rows = export.rows.get((plain(container), plain(cmr)), ())
            statuses = {self._status(export.top, row, now) for row in rows}
            if len(statuses) == 1:
                return statuses.pop()
            cause = "it lists the consignment twice, differently" if rows else "it does not know the consignment"
        except FeedDownError as error:
            cause = str(error)
        except TimeoutError:
            cause = f"it could not be read within {WAIT_SECONDS:g} s"
        except OSError as error:
            cause = f"its file cannot be read ({error.strerror})"
        except httpx.HTTPError as error:
            cause = f"the request failed ({type(error).__name__})"
        raise FeedDownError(f"The cargo export gave no status: {cause}")

    def _latest(self) -> Future[_Export]:
        """A read from a network share can hang, so one thread reads for all who are waiting."""
        with self._lock:
            if self._loading is None or self._loading.done():
                self._loading = Future()
                threading.Thread(target=self._load, args=(self._loading,), name="cargo export", daemon=True).start()
            return self._loading

    def _load(self, loading: Future[_Export]) -> None:
        try:
            # A file's time and size can stay the same through a change, so the content is compared.
            content = self._read(self._settings.file) if self._settings.file else self._fetch()
            if len(content) > LARGEST_EXPORT:
                raise FeedDownError(f"it is over {LARGEST_EXPORT // 1_000_000} MB")
            if self._export is None or content != self._export.content:
                self._export = _parse(content, self._settings.paths)
            loading.set_result(self._export)
        except Exception as error:
            loading.set_exception(error)

    def _read(self, path: Path) -> bytes:
        with (self._folder / path).open("rb") as file:
            return file.read(LARGEST_EXPORT + 1)

    def _fetch(self) -> bytes:
        deadline = time.monotonic() + DOWNLOAD_SECONDS
        etag, known = self._download
        headers = self._settings.headers | ({"If-None-Match": etag} if etag else {})
        url = str(self._settings.url)
        with httpx.stream(
            "GET", url, headers=headers, verify=self._tls, trust_env=False, timeout=ANSWER_SECONDS
        ) as answer:
            if answer.status_code == 304 and etag:
                return known
            if answer.status_code != 200:
                raise FeedDownError(f"its server answered HTTP {answer.status_code}")
            content = bytearray()
            for chunk in answer.iter_bytes():
                content += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
                if len(content) > LARGEST_EXPORT:
                    break
        etag = answer.headers.get("ETag", "")
        self._download = etag if etag.isascii() else "", bytes(content)
        return self._download[1]

    def _status(self, top: object, row: object, now: datetime) -> Status:
        settings, paths = self._settings, self._settings.paths
        as_of = self._time(row if isinstance(top, list) else top, paths.exported_at)
        if as_of is None:
            raise FeedDownError(f"it has no time of export at {paths.exported_at!r}")
        age = now.astimezone(UTC) - as_of
        if age > timedelta(minutes=settings.stale_minutes):
            raise FeedDownError(f"it is stale: over {settings.stale_minutes} minutes old")
        if age < -CLOCK_SKEW:
            raise FeedDownError("its time of export is in the future; check its clock and time zone")
        start, end = self._time(row, paths.slot_start), self._time(row, paths.slot_end)
        if (start or end) and not (start and end and start < end):
            raise FeedDownError(f"a slot needs {paths.slot_start!r} and a later {paths.slot_end!r}")
        return Status(
            customs=_meaning(row, paths.customs, settings.customs),
            commercial=_meaning(row, paths.commercial, settings.commercial),
            terminal=_meaning(row, paths.terminal, settings.terminal),
            gated_out=_meaning(row, paths.gated_out, _FLAGS),
            discharged=_meaning(row, paths.discharged, _FLAGS),
            eta=self._time(row, paths.eta),
            lane=_name(row, paths.lane),
            gate=_name(row, paths.gate),
            slot=(start, end) if start and end else None,
            as_of=as_of,
        )

    def _time(self, row: object, path: str) -> datetime | None:
        if not (text := _text(row, path).upper()):
            return None
        try:
            moment = datetime.fromisoformat(text)
            if re.search(r"[T ]\d", text):  # a date alone would be spoken as midnight
                return moment.replace(tzinfo=moment.tzinfo or self._timezone).astimezone(self._timezone)
        except (ValueError, OverflowError):
            pass
        raise FeedDownError(f"{path!r} is not a date and time like 2027-01-31T08:00:00+01:00")


def _parse(content: bytes, paths: Paths) -> _Export:
    try:
        top = json.loads(content, object_pairs_hook=_object)
    except (ValueError, RecursionError) as error:
        where = f", at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else " in UTF-8"
        raise FeedDownError(f"it is not valid JSON{where}") from None
    if not isinstance(listed := top if isinstance(top, list) else _at(top, paths.consignments), list):
        raise FeedDownError(f"it has no list at {paths.consignments!r}")
    rows = defaultdict(list)
    for row in listed:
        container, cmr = _at(row, paths.container), _at(row, paths.cmr)
        if container and cmr:
            rows[plain(str(container)), plain(str(cmr))].append(row)
    if listed and not rows:
        raise FeedDownError(f"no consignment has both {paths.container!r} and {paths.cmr!r}")
    return _Export(content, top, dict(rows))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(entries := dict(pairs)) < len(pairs):
        raise FeedDownError("an object has the same key twice, which could hide a hold")
    return entries


def _at(value: object, path: str) -> object:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(row: object, path: str) -> str:
    match value := _at(row, path):
        case None:
            return ""
        case str() | int():
            return str(value).strip()
        case float() if value.is_integer():
            return str(int(value))
    raise FeedDownError(f"{path!r} is not text, a whole number, true or false")


def _meaning(row: object, path: str, words: Mapping[str, T]) -> T:
    if (word := _text(row, path).casefold()) not in words:
        raise FeedDownError(f"{path!r} is missing, or is none of: {', '.join(words)}")
    return words[word]


def _name(row: object, path: str) -> str | None:
    name = " ".join(_text(row, path).split())
    if len(name) > LONGEST_NAME or not name.isprintable() or isinstance(_at(row, path), bool):
        raise FeedDownError(f"{path!r} is not a name of up to {LONGEST_NAME} characters")
    return name if plain(name) else None
