"""Past calls, and one call."""

import datetime as dt
import io
import re
from urllib.parse import urlencode
from uuid import UUID

import soundfile
from starlette.exceptions import HTTPException
from starlette.responses import Response

from dutyline.audio import Audio
from dutyline.call.commands import Outcome
from dutyline.desk.routing import Pages, any_line
from dutyline.desk.visit import Visit
from dutyline.errors import DutylineError
from dutyline.store.calls import Search, acknowledgement, one_call, search_calls
from dutyline.store.explanation import explain
from dutyline.store.journal import read_steps
from dutyline.store.progress import progress_of
from dutyline.store.recordings import read_recording
from dutyline.store.timeline import moments

PAGE = 50

pages = Pages()


@pages.get("/calls", any_line, menu="Calls")
def calls(visit: Visit) -> Response:
    lines = [line for line in visit.lines if visit.field("line") in ("", line)]
    try:
        found, mistake = search_calls(visit.db, lines, _search(visit), PAGE + 1), ""
    except DutylineError as error:
        found, mistake = [], visit.t(str(error))
    query = dict(visit.request.query_params)
    older = urlencode(query | {"before": found[PAGE - 1].id}) if len(found) > PAGE else None
    return visit.page("calls.html", calls=found[:PAGE], older=older, mistake=mistake, outcomes=list(map(str, Outcome)))


@pages.get("/calls/{call:uuid}", any_line)
def one(visit: Visit, call: UUID) -> Response:
    row = one_call(visit.db, visit.lines, call)
    if not row:
        raise HTTPException(404)
    visit.record("Opened a call", call=call)
    steps, line = read_steps(visit.db, call), visit.desk.lines[row.line]
    progress = progress_of(steps, line)
    last = (dt.datetime.now(dt.UTC) - row.connected_at).total_seconds() if row.is_live else 0
    last = max([last, *(step.at for step in steps)])
    has_recording = bool(visit.db.execute("SELECT FROM recordings WHERE call_id = %s", [call]).rowcount)
    return visit.page(
        "call.html",
        call=row,
        progress=progress,
        moments=moments(steps),
        why=explain(steps, line),
        last=last,
        acknowledged=acknowledgement(visit.db, call),
        has_recording=has_recording,
    )


@pages.get("/calls/{call:uuid}/recording.wav", any_line)
def recording(visit: Visit, call: UUID) -> Response:
    visit.require_call(call)
    if not visit.desk.config.recording:
        raise HTTPException(404)
    sound, wav = Audio.from_alaw(read_recording(visit.db, visit.desk.config.recording.key, call)), io.BytesIO()
    soundfile.write(wav, sound.samples, sound.rate, format="WAV", subtype="PCM_16")
    visit.record("Played a recording", call=call)
    return _in_part(wav.getvalue(), visit.request.headers.get("range", ""))


def _search(visit: Visit) -> Search:
    day = before = None
    try:
        if visit.field("day"):
            start = dt.datetime.combine(dt.date.fromisoformat(visit.field("day")), dt.time(), visit.timezone)
            day = start, start + dt.timedelta(1)
        if visit.field("before"):
            before = one_call(visit.db, visit.lines, UUID(visit.field("before")))
    except (ValueError, OverflowError):
        raise DutylineError("That value cannot be used.") from None
    return Search(visit.field("number"), day, visit.field("outcome"), bool(visit.field("alarms")), before)


def _in_part(wav: bytes, wanted: str) -> Response:
    """Without ranges, Safari plays nothing and Chromium cannot seek."""
    asked = re.fullmatch(r"bytes=([0-9]{1,12})-([0-9]{0,12})", wanted)
    first, last = (int(asked[1]), min(int(asked[2] or len(wav)), len(wav) - 1)) if asked else (0, -1)
    if first > last:
        return Response(wav, media_type="audio/wav", headers={"Accept-Ranges": "bytes"})
    return Response(wav[first : last + 1], 206, {"Content-Range": f"bytes {first}-{last}/{len(wav)}"}, "audio/wav")
