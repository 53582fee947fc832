"""One request, with everything that a page needs to answer it."""

import datetime as dt
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID
from zoneinfo import ZoneInfo

from jinja2 import Environment
from markupsafe import Markup
from psycopg_pool import ConnectionPool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from dutyline.call.line import Line
from dutyline.config import Config
from dutyline.desk.words import LANGUAGES, Catalogue, choose_language
from dutyline.store.access import note_access
from dutyline.store.accounts import Account
from dutyline.store.calls import CallRow, alarms_not_taken
from dutyline.store.database import Connection

TOKEN_COOKIE, LANGUAGE_COOKIE = "dutyline", "dutyline-language"
ALARMS_SHOWN = 3
NOBODY = Account("", is_admin=False, roles={})


@dataclass(frozen=True)
class Desk:
    config: Config
    config_file: Path
    lines: dict[str, Line]
    pool: ConnectionPool[Connection]
    templates: Environment
    catalogue: Catalogue
    notices: dict[str, tuple[str, str]] = field(default_factory=dict)  # by token: the tone and text for its next page
    faults: set[str] = field(default_factory=set)  # of its own work between requests


@dataclass
class Visit:
    desk: Desk
    request: Request
    form: FormData
    token: str
    account: Account = NOBODY
    is_recorded: bool = False
    db: Connection = field(init=False)

    @property
    def language(self) -> str:
        accepted = self.request.headers.get("accept-language", "")
        return choose_language(self.request.cookies.get(LANGUAGE_COOKIE), accepted)

    @property
    def lines(self) -> list[str]:
        """Those whose calls this person may see."""
        return [line for line in self.account.lines if line in self.desk.lines]

    @property
    def timezone(self) -> ZoneInfo:
        return self.desk.lines[(self.lines or list(self.desk.lines))[0]].timezone

    @property
    def is_refresh(self) -> bool:
        return "x-refresh" in self.request.headers

    @property
    def csrf(self) -> str:
        return hmac.new(self.token.encode(), b"form", "sha256").hexdigest()

    def t(self, english: str, /, **values: object) -> str:
        text = self.desk.catalogue.translate(self.language, english)
        return text.format(**values) if values else text

    def field(self, name: str, default: str = "") -> str:
        """From the form, or else the query."""
        return str(self.form.get(name, self.request.query_params.get(name, default))).replace("\0", "").strip()

    def require(self, line: str, role: str | None = None) -> None:
        if not self.account.has(line, role):
            raise HTTPException(403)

    def require_call(self, call: UUID) -> str:
        """Its line. A call of another line looks like one that does not exist."""
        for (line,) in self.db.execute("SELECT line FROM calls WHERE id = %s AND line = ANY(%s)", [call, self.lines]):
            return str(line)
        raise HTTPException(404)

    def alarms(self) -> tuple[list[CallRow], int]:
        return alarms_not_taken(self.db, self.lines, ALARMS_SHOWN)

    def record(self, action: str, subject: object = "", *, line: str | None = None, call: UUID | None = None) -> None:
        """A refresh that shows the same thing again is recorded once."""
        entry = (self.token, action, str(subject), call)
        seen: set[object] = self.request.app.state.seen
        if not (self.is_refresh and entry in seen):
            note_access(self.db, self.account.staff, action, str(subject), line, call)
        if len(seen) > 10_000:
            seen.clear()
        seen.add(entry)
        self.is_recorded = True

    def page(self, template: str, status: int = 200, /, **values: Any) -> Response:
        shared = {
            **{"visit": self, "account": self.account, "t": self.t, "languages": LANGUAGES, "local": self.local},
            "csrf": Markup('<input type="hidden" name="csrf" value="{}">').format(self.csrf),
            "notice": None if self.is_refresh else self.desk.notices.pop(self.token, None),
            "say": lambda wording: wording.said(self.t),
            "status": status,
            "now": dt.datetime.now(dt.UTC),
        }
        return HTMLResponse(self.desk.templates.get_template(template).render(shared | values), status)

    def back(self, notice: str = "", *, to: str | None = None, tone: str = "good") -> Response:
        """To the page that the form was on."""
        if notice:
            self.desk.notices[self.token] = (tone, notice)
        came_from = urlsplit(self.request.headers.get("referer", "/"))
        return RedirectResponse(to or own_path(came_from._replace(scheme="", netloc="").geturl()), 303)

    def local(self, moment: dt.datetime, layout: str = "%Y-%m-%d %H:%M") -> str:
        return moment.astimezone(self.timezone).strftime(layout)


def own_path(path: str) -> str:
    """Browsers take `//host` and `/\\host` for another site."""
    return "/" + path.lstrip("/\\") if path.isprintable() else "/"


def roles_on(lines: Sequence[Line]) -> dict[str, list[str]]:
    """The roles that each line rings, texts or leaves a call-back for."""
    return {line.name: sorted(line.roles) for line in lines}
