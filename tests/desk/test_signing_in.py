import json
import re

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from dutyline.cli.main import app
from dutyline.desk.pages import ALL
from dutyline.desk.routing import LARGEST_FORM
from dutyline.store.audit import find_ids
from dutyline.store.sessions import IDLE, LONGEST, MOST_ATTEMPTS
from tests.desk.conftest import PASSWORD


def test_signing_in_by_keyboard_and_ending_a_colleagues_session(browse, client):
    planner, page = client("planner"), browse(None, "/access")
    expect(page.get_by_label("Name")).to_be_focused()
    page.keyboard.type("director")
    page.keyboard.press("Tab")
    page.keyboard.type(PASSWORD + "\n")
    expect(page.locator("#record")).to_contain_text("Signed in")
    page.get_by_role("row", name="barge: planner").get_by_role("button").click()
    expect(page.locator("#record")).to_contain_text("Ended the sessions of planner")
    assert planner.get("/").status_code == 303
    page.get_by_role("button", name="Sign out", exact=True).click()
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text("Sign in")


def test_every_address_needs_a_session_and_every_change_a_token(client):
    stranger, director = client(None), client("director")
    for route in (route for pages in ALL for route in pages.routes):
        path = re.sub(r"{.*?}", "1", re.sub(r"{\w+:uuid}", "00000000-0000-0000-0000-000000000000", route.path))
        if "POST" in route.methods:
            assert director.post(path, data={"csrf": "é"}).status_code in (400, 403), path
        if path not in ("/sign-in", "/language"):
            answer = stranger.submit(path) if "POST" in route.methods else stranger.get(path)
            assert answer.headers["location"].startswith("/sign-in"), path


def test_refusals(client):
    reception = client("reception")
    assert reception.get("/access").status_code == 403
    assert reception.get("/", headers={"Host": "desk.example"}).status_code == 400
    assert reception.submit("/language", language="x" * LARGEST_FORM).status_code == 413
    assert "script-src 'self';" in reception.get("/nothing").headers["content-security-policy"]
    reception.headers["Sec-Fetch-Site"] = "same-site"
    assert reception.submit("/sign-out").status_code == 400


@pytest.mark.parametrize("wanted", ["//desk.example", "/\\desk.example", "https://desk.example", "/\t/desk.example"])
def test_signing_in_never_leads_to_another_site(client, wanted):
    answer = client(None).submit("/sign-in", name="desk", password=PASSWORD, next=wanted)
    assert re.fullmatch(r"/(\w.*)?", answer.headers["location"])
    assert "HttpOnly" in answer.headers["set-cookie"]


def test_attempts_are_limited_and_leave_nothing_for_the_audit(client, database):
    stranger = client(None)
    stranger.submit("/sign-in", name="111222333", password="")
    tries = [stranger.submit("/sign-in", name="planner", password="wrong").status_code for _ in range(MOST_ATTEMPTS)]
    assert set(tries) == {401}
    assert stranger.submit("/sign-in", name="planner", password=PASSWORD).status_code == 429
    client("director").submit("/access/sign-out", staff="111222333")
    assert find_ids(database, []) == []
    database.execute("UPDATE sign_in_attempts SET at = at - interval '16 minutes'")
    assert stranger.submit("/sign-in", name="planner", password=PASSWORD).status_code == 303


@pytest.mark.parametrize(("column", "limit"), [("seen_at", IDLE), ("began_at", LONGEST)])
def test_sessions_expire(client, database, column, limit):
    planner = client("planner")
    assert planner.get("/").status_code == 200
    database.execute(f"UPDATE sessions SET {column} = now() - %s", [limit])
    assert planner.get("/").status_code == 303


def test_accounts_by_command(client, desk, tmp_path):
    config = tmp_path / "dutyline.toml"
    config.write_text(f"database = {json.dumps(desk.config.database)}")

    def run(*words, typed=""):
        result = CliRunner().invoke(app, ["accounts", *words, "--config", str(config)], input=typed + "\n")
        return result.output + str(result.exception or "")

    assert "Choose from barge:captain" in run("add", "captain-1", "--role", "barge:clinician")
    assert "12 to 200 characters" in run("add", "captain-1", "--role", "barge:captain", typed="short")
    assert "nobody with the id" in run("add", "stranger", "--admin", typed=PASSWORD)
    password = run("add", "captain-1", "--role", "barge:captain", "--generate").split()[-1]
    captain = client(None)
    captain.submit("/sign-in", name="captain-1", password=password)
    assert '"captain-1", "roles": "barge:captain", "admin": false, "sessions": 1' in run("list", "--json")
    run("password", "captain-1", typed=PASSWORD)
    assert captain.get("/").status_code == 303
    run("remove", "captain-1")
    assert client(None).submit("/sign-in", name="captain-1", password=PASSWORD).status_code == 401
