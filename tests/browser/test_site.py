import json

import pytest

from tools.browser import DIST, Table
from tools.server import Server


def test_the_browser_itself_refuses_a_request_to_another_origin(page):
    with Server({"/": DIST}) as other:
        outcome = page.evaluate(
            "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", other.url()
        )
        assert (outcome, other.sent) == ("refused", [])


def test_the_manifest_and_the_licences_are_in_the_site(page):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert (manifest["url"], json.loads(manifest["data"])["id"]) == (
        f"{page.url}manifest.json",
        "/tripeaks/",
    )
    icons = json.loads(manifest["data"])["icons"]
    assert [(DIST / icon["src"]).read_bytes()[:4] for icon in icons] == [b"\x89PNG"] * 2
    notices = (DIST / page.get_attribute("#help a", "href")).read_text(encoding="utf-8")
    assert all(name in notices for name in ("MIT", "Mozilla Public", "PYTHON SOFTWARE FOUNDATION"))


@pytest.mark.parametrize(
    ("wanted", "day", "weekday"),
    [
        (["en-US"], "January 2, 2026", "Sun"),
        (["en-GB"], "2 January 2026", "Mon"),
        (["es"], "2 de enero de 2026", "Lun"),
        (["es-MX"], "2 de enero de 2026", "Dom"),
        (["de-AT", "en-US"], "2. Jänner 2026", "Mo"),
        (["en-US@posix"], "January 2, 2026", "Sun"),
    ],
)
def test_dates_and_the_weeks_first_day_follow_the_region(context, server, wanted, day, weekday):
    context.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})")
    table = Table(context.new_page()).open(server.url() + "#daily=2026-01-02")
    table.page.click("#day")
    assert (table.text("#day-name"), table.text("#weekdays > *")) == (day, weekday)
