import asyncio
import contextlib
import json

from playwright.async_api import async_playwright, expect

from dutyline.sandbox.foreground import keep_running
from dutyline.sandbox.phones import Habit
from dutyline.store.audit import find_ids
from dutyline.store.database import connect
from tests.calls.watching import PATIENT, until
from tests.desk.conftest import launch


@contextlib.asynccontextmanager
async def announced(site, agent):
    running = asyncio.create_task(keep_running(site, agent, None))
    try:
        await until(lambda: (site.state / "sandbox.json").exists() or (running.done() and running.result()), 150)
        yield json.loads((site.state / "sandbox.json").read_text())
    finally:
        running.cancel()
        await asyncio.wait([running])


async def test_a_sip_call_appears_on_the_sandboxs_desk(site, agent, office):
    expect.set_options(timeout=30_000)
    office.phones.habits |= dict.fromkeys(["clinician-1", "clinician-2", "reception"], Habit.NO_ANSWER)
    async with announced(site, agent) as sandbox, async_playwright() as playwright:
        page = await (await launch(playwright)).new_page(locale="en")
        await page.goto(sandbox["desk"])
        await page.get_by_label("Name").fill(sandbox["desk_user"])
        await page.get_by_label("Password").fill(sandbox["desk_password"])
        await page.keyboard.press("Enter")
        for part in ("Agent", "Agenda", "Fleet system", "Lock plan"):
            await expect(page.locator(".health .good", has_text=part)).to_be_visible()

        await office.crisis_call()
        card = page.locator("article", has_text=PATIENT)
        await expect(card).to_contain_text("mezelf iets aandoen")
        await expect(card).to_contain_text("clinician-2 is being rung")
        await card.get_by_role("link").click()
        await office.accept(await office.ringing("clinician-2"))
        await expect(page.locator(".why")).to_contain_text("clinician-2 had the caller")
    with connect(site.database) as connection:
        assert find_ids(connection, [site.state / "desk.log"]) == []
