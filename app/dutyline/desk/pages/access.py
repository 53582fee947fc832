"""Who has an account, and who opened or changed what."""

from starlette.responses import Response

from dutyline.desk.routing import Pages, admin
from dutyline.desk.visit import Visit
from dutyline.store.access import read_access
from dutyline.store.accounts import all_accounts
from dutyline.store.sessions import count_sessions, sign_out_everywhere

PAGE = 50

pages = Pages()


@pages.get("/access", admin, menu="Access")
def access(visit: Visit) -> Response:
    before = visit.field("before")[:18]
    entries = read_access(
        visit.db, visit.lines, PAGE + 1, visit.field("staff"), int(before) if before.isdecimal() else None
    )
    return visit.page(
        "access.html",
        accounts=all_accounts(visit.db),
        sessions=count_sessions(visit.db),
        entries=entries[:PAGE],
        has_older=len(entries) > PAGE,
    )


@pages.post("/access/sign-out", admin)
def revoke(visit: Visit) -> Response:
    staff = visit.field("staff")
    sign_out_everywhere(visit.db, staff)
    visit.record("Ended the sessions of", staff)
    return visit.back(visit.t("{staff} is signed out everywhere.", staff=staff))
