from playwright.sync_api import expect

from tests.desk.conftest import PASSWORD


def test_signing_in_and_out_by_keyboard(browse, client):
    page = browse(None, "/sign-in?next=/sign-in")
    page.get_by_label("Name").fill("reception")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()
    assert client("planner").submit("/sign-out").status_code == 303
