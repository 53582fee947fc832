import re
import shutil
import threading
import time
from pathlib import Path

import httpx
import pytest
from cryptography.fernet import Fernet
from playwright.sync_api import expect, sync_playwright

from dutyline.config import Config, DeskSettings
from dutyline.desk.app import desk_server
from dutyline.desk.visit import TOKEN_COOKIE, Visit
from dutyline.processes import free_port
from dutyline.store import accounts
from dutyline.store.recordings import RecordingSettings
from dutyline.store.sessions import open_session
from tests.desk.scenes import Scene

PASSWORD = "correct horse battery"
ACCOUNTS = [
    accounts.Account("reception", False, {"clinic": ["reception"]}),
    accounts.Account("clinician-1", False, {"clinic": ["clinician"]}),
    accounts.Account("planner", False, {"barge": ["planner"]}),
    accounts.Account("desk", False, {"port": ["desk"]}),
    accounts.Account("director", True, {"clinic": ["manager"], "barge": ["director"], "port": ["desk"]}),
]
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
WIDE, PHONE = {"width": 1360, "height": 860}, {"width": 390, "height": 800}

expect.set_options(timeout=15_000)


def launch(playwright):
    program = shutil.which("chromium")
    assert program, "Install chromium, or run scripts/test."
    return playwright.chromium.launch(executable_path=program, args=FLAGS)


# Not for the session: Playwright keeps an event loop running, in which no async test could start its own.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def served(shared_stage):
    config = Config(
        database=shared_stage.backends.pool.conninfo,
        desk=DeskSettings(port=free_port()),
        recording=RecordingSettings(key=Fernet.generate_key().decode()),
    )
    with desk_server(config, Path("dutyline.toml")) as server:
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        while not server.started:
            assert thread.is_alive()
            time.sleep(0.01)
        yield server.config.app.state.desk
        server.should_exit = True
        thread.join()


@pytest.fixture
def desk(served, database, monkeypatch):
    """With `ACCOUNTS`. The test fails if a page shows a text that is in no catalogue."""
    monkeypatch.setattr(accounts, "SCRYPT_COST", 2)
    for table in ("accounts", "sign_in_attempts", "access_record", "acknowledgements", "health", "recordings"):
        database.execute(f"DELETE FROM {table}")
    for account in ACCOUNTS:
        accounts.add_account(database, account, PASSWORD)
    asked, translate = set(), Visit.t
    monkeypatch.setattr(
        Visit, "t", lambda visit, text, /, **values: asked.add(text) or translate(visit, text, **values)
    )
    yield served
    assert not {text for text in asked - served.catalogue.entries.keys() if not re.fullmatch(r"[a-z\d_.-]*", text)}


@pytest.fixture
def browse(desk, database, chromium):
    """Opens a page, signed in. The test fails on an error in a script, or a breach of the content security policy."""
    contexts, errors, address = [], [], desk.config.desk.address

    def open_page(staff, path="/", *, language="en", viewport=WIDE):
        context = chromium.new_context(base_url=address, locale=language, viewport=viewport)
        contexts.append(context)
        if staff:
            context.add_cookies([{"name": TOKEN_COOKIE, "value": open_session(database, staff), "url": address}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def client(desk, database):
    """Makes a signed-in HTTP client, whose `submit` posts a form with its token."""
    clients = []

    def sign_in(staff):
        cookies = {TOKEN_COOKIE: open_session(database, staff)} if staff else {}
        made = httpx.Client(base_url=desk.config.desk.address, cookies=cookies, trust_env=False)
        csrf = re.search(r'name="csrf" value="(\w+)"', made.get("/sign-in").text)[1]
        made.submit = lambda path, **fields: made.post(path, data={"csrf": csrf, **fields})
        clients.append(made)
        return made

    yield sign_in
    for each in clients:
        each.close()


@pytest.fixture
def scene(served, stage):
    return lambda line="clinic", *more, **options: Scene(stage, served.lines[line], *more, **options)
