import json
import tomllib

import pytest

from builder.shell import ROOT
from screens import SHOW_ART
from support.browser import DIST
from support.server import Server


def test_the_browser_itself_refuses_a_request_to_another_origin(page):
    with Server({"/": DIST}) as other:
        outcome = page.evaluate(
            "url => fetch(url, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", other.url()
        )
        assert (outcome, other.sent) == ("refused", [])


def test_the_manifest_and_the_licences_are_in_the_site(page):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["id"] == "/tripeaks/"
    icons = json.loads(manifest["data"])["icons"]
    assert [(DIST / icon["src"]).read_bytes()[:4] for icon in icons] == [b"\x89PNG"] * 2
    notices = (DIST / page.get_attribute("#help a", "href")).read_text(encoding="utf-8")
    assert all(name in notices for name in ("MIT", "Mozilla Public", "PYTHON SOFTWARE FOUNDATION"))


def test_the_menu_shows_the_packages_version(page):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    page.click("#open-menu")
    assert f"TriPeaks {version}" in page.inner_text("#menu")


def test_a_forced_dark_theme_leaves_the_cards_alone(open_table):
    table = open_table(SHOW_ART)
    table.page.emulate_media(color_scheme="dark")  # As on any device that forces it.
    table.page.click("#open-menu")
    table.page.select_option("#theme", "light")
    table.page.keyboard.press("Escape")
    table.settle()
    before = table.page.locator("#board").screenshot()
    tools = table.page.context.new_cdp_session(table.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert table.page.locator("#board").screenshot() == before


def test_a_browser_may_translate_the_words_but_no_rank(open_table):
    table = open_table(link="#helper")
    ranks = table.page.locator("[data-slot], #waste, [data-rank], #unseen, #plan")
    assert set(ranks.evaluate_all("all => all.map((each) => each.translate)")) == {False}
    assert table.page.evaluate("note.translate")


def test_the_page_still_speaks_once_a_browser_has_changed_its_language_tag(table, page):
    page.evaluate("root.lang = 'it'")
    table.page.click("#mode-practice")
    table.choose_from_menu("Copy a link")
    page.wait_for_selector("#share-state:not(:empty)")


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
def test_dates_and_the_weeks_first_day_follow_the_region(open_table, wanted, day, weekday):
    region = f"Object.defineProperty(navigator, 'languages', {{ value: {wanted} }})"
    table = open_table(region, link="#daily=2026-01-02")
    table.page.click("#day")
    assert (table.text("#day-name"), table.text("#weekdays > *")) == (day, weekday)
