"""Signing in and out, and choosing a language."""

from starlette.responses import RedirectResponse, Response

from dutyline.desk.routing import Pages, give_token, public, signed_in
from dutyline.desk.visit import LANGUAGE_COOKIE, TOKEN_COOKIE, Visit, own_path
from dutyline.desk.words import choose_language
from dutyline.store.sessions import TooManyAttempts, sign_in, sign_out

YEAR = 365 * 24 * 3600

pages = Pages()


@pages.get("/sign-in", public)
def form(visit: Visit, status: int = 200, mistake: str = "") -> Response:
    visit.is_recorded = True
    is_first_start = not visit.db.execute("SELECT FROM accounts LIMIT 1").rowcount
    page = visit.page("sign_in.html", status, mistake=mistake, is_first_start=is_first_start)
    return give_token(visit, page, visit.token)


@pages.post("/sign-in", public)
def enter(visit: Visit) -> Response:
    visit.is_recorded = True
    address = visit.request.client.host if visit.request.client else ""
    try:
        token = sign_in(visit.db, visit.field("name"), str(visit.form.get("password", "")), address)
    except TooManyAttempts:
        return form(visit, 429, visit.t("Too many attempts. Try again in a quarter of an hour."))
    if not token:
        return form(visit, 401, visit.t("The name or the password is wrong."))
    sign_out(visit.db, visit.token)
    return give_token(visit, RedirectResponse(own_path(visit.field("next")), 303), token)


@pages.post("/sign-out", signed_in)
def leave(visit: Visit) -> Response:
    sign_out(visit.db, visit.token)
    visit.record("Signed out")
    response = RedirectResponse("/sign-in", 303)
    response.delete_cookie(TOKEN_COOKIE)
    return response


@pages.post("/language", public)
def language(visit: Visit) -> Response:
    visit.is_recorded = True
    response = visit.back()
    response.set_cookie(LANGUAGE_COOKIE, choose_language(visit.field("language"), ""), max_age=YEAR, httponly=True)
    return response
