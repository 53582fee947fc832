"""Declaring pages. No handler runs before the session, the role and the form's token are checked."""

import hmac
import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlencode

import psycopg
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from dutyline.desk.visit import NOBODY, TOKEN_COOKIE, Visit
from dutyline.errors import DutylineError
from dutyline.store.accounts import Account
from dutyline.store.sessions import LONGEST, account_of

LARGEST_FORM = 200_000  # bytes
WAIT_FOR_DATABASE = 3.0
REFUSALS = {
    400: "This form has expired. Go back, reload the page and try again.",
    403: "Your account may not open this.",
    404: "There is no such page.",
    413: "That is too much text.",
    422: "That value cannot be used.",
    503: "The database does not answer. Calls are still answered, and alarms still ring.",
}

Allowed = Callable[[Account], bool]
Handler = Callable[..., Response]

log = logging.getLogger(__name__)


def public(_: Account) -> bool:
    return True


def signed_in(account: Account) -> bool:
    return account is not NOBODY


def any_line(account: Account) -> bool:
    return bool(account.roles)


def admin(account: Account) -> bool:
    return account.is_admin


def on_line(line: str, role: str | None = None) -> Allowed:
    return lambda account: account.has(line, role)


@dataclass(frozen=True)
class MenuItem:
    title: str
    path: str
    allowed: Allowed


class Pages:
    def __init__(self) -> None:
        self.routes: list[Route] = []
        self.menu: list[MenuItem] = []

    def get(self, path: str, allowed: Allowed, *, menu: str | None = None) -> Callable[[Handler], Handler]:
        if menu:
            self.menu.append(MenuItem(menu, path, allowed))
        return self._route("GET", path, allowed)

    def post(self, path: str, allowed: Allowed) -> Callable[[Handler], Handler]:
        return self._route("POST", path, allowed)

    def _route(self, method: str, path: str, allowed: Allowed) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            async def endpoint(request: Request) -> Response:
                visit = visit_of(request)
                if method == "POST":
                    if int(request.headers.get("content-length", LARGEST_FORM + 1)) > LARGEST_FORM:
                        return refusal(visit, 413)
                    visit.form = await request.form(max_files=0)
                return await run_in_threadpool(_answer, visit, allowed, handler)

            self.routes.append(Route(path, endpoint, methods=[method]))
            return handler

        return add


def visit_of(request: Request) -> Visit:
    """Before signing in, the token is one that opens nothing, and only ties the form to the browser."""
    token = request.cookies.get(TOKEN_COOKIE) or secrets.token_urlsafe(32)
    return Visit(request.app.state.desk, request, FormData(), token)


def refusal(visit: Visit, status: int, text: str | None = None) -> Response:
    return visit.page("refusal.html", status, text=text or visit.t(REFUSALS.get(status, REFUSALS[404])))


def give_token(visit: Visit, response: Response, token: str) -> Response:
    seconds, is_secure = int(LONGEST.total_seconds()), visit.request.url.scheme == "https"
    response.set_cookie(TOKEN_COOKIE, token, max_age=seconds, httponly=True, samesite="lax", secure=is_secure)
    return response


def _answer(visit: Visit, allowed: Allowed, handler: Handler) -> Response:
    try:
        with visit.desk.pool.connection(WAIT_FOR_DATABASE) as visit.db:
            visit.account = account_of(visit.db, visit.token) or NOBODY
            if visit.account is NOBODY and allowed is not public:
                return _to_sign_in(visit)
            if not allowed(visit.account):
                return refusal(visit, 403)
            if visit.request.method == "POST" and not _is_own_form(visit):
                return refusal(visit, 400)
            return _handled(visit, handler)
    except HTTPException as refused:
        return refusal(visit, refused.status_code)
    except psycopg.DataError:
        return refusal(visit, 422)
    except psycopg.OperationalError as error:
        log.warning("The database failed with %s", type(error).__name__)
        return refusal(visit, 503)


def _handled(visit: Visit, handler: Handler) -> Response:
    is_change = visit.request.method == "POST"
    try:
        response = handler(visit, **visit.request.path_params)
    except DutylineError as error:
        text = visit.desk.catalogue.translate(visit.language, str(error))
        return visit.back(text, tone="bad") if is_change else refusal(visit, 422, text)
    if visit.account is not NOBODY and not visit.is_recorded:
        visit.record("Changed" if is_change else "Opened", visit.request.url.path)
    return response


def _to_sign_in(visit: Visit) -> Response:
    if visit.is_refresh:
        return Response(status_code=401)
    wanted = visit.request.url.path if visit.request.method == "GET" else "/"
    return RedirectResponse("/sign-in?" + urlencode({"next": wanted}), 303)


def _is_own_form(visit: Visit) -> bool:
    # Cookies are shared between the ports of a host, so another program on it could know or plant the token.
    is_own_page = visit.request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
    return is_own_page and hmac.compare_digest(visit.field("csrf").encode(), visit.csrf.encode())
