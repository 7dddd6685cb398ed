"""What Safari does differently, as far as Chromium can show it."""

from datetime import date

import pytest
from playwright.sync_api import expect

from games import LOST
from scenes import click
from support.browser import selector_of
from support.history import first_move_game
from tripeaks import Game
from tripeaks.app.daily import DAILY

REFUSE_HISTORY = """for (const name of ["pushState", "replaceState"]) {
  const write = history[name].bind(history);
  history[name] = (...entry) => {
    if (window.refusing) throw new DOMException("More than 100 times", "SecurityError");
    write(...entry);
  };
}"""
SHARE_SHEET = """window.shared = [];
navigator.share = async ({ text }) => {
  shared.push(text);
  if (window.refusal) throw new DOMException("", refusal);
};
const match = matchMedia;
window.matchMedia = (query) => query.includes("coarse") ? { matches: touch } : match(query);"""
NESTED_RULES = """() => {
  const nested = (rule) => rule instanceof CSSStyleRule
    ? (rule.cssRules.length ? [rule.selectorText] : [])
    : [...(rule.cssRules ?? [])].flatMap(nested);
  return [...document.styleSheets].flatMap(nested);
}"""


def test_the_styles_have_no_nesting(page):
    assert page.evaluate(NESTED_RULES) == []


def test_a_refused_history_is_written_later_and_nobody_notices(open_table):
    table = open_table(REFUSE_HISTORY, link="#deal=1")
    page = table.page
    page.evaluate("refusing = true")
    click(table, "#new-game", "#stock", "#open-menu")
    assert (table.state, table.text("#stock-count"), page.url[-7:]) == ("playing", "22", "#deal=1")
    page.evaluate("refusing = false")
    page.wait_for_function("() => history.state.cover && location.hash !== '#deal=1'")
    page.go_back()
    expect(page.locator("#menu")).to_be_hidden()
    assert page.url.endswith(table.text("#caption").replace("Deal ", "#deal="))


@pytest.mark.parametrize("standalone", [True, False])
def test_an_export_is_offered_unless_the_game_is_on_a_home_screen(open_table, standalone):
    table = open_table(
        f"navigator.standalone = {int(standalone)}; navigator.storage.persist = async () => false"
    )
    table.set_up(Game(LOST.deal))
    click(table, *map(selector_of, LOST.moves), "#deal-again")
    assert table.page.is_visible("#notice-export") != standalone
    if not standalone:
        with table.page.expect_download():
            table.page.click("#notice-export")


def test_share_opens_a_touch_devices_sheet_and_copies_only_if_that_fails(open_table):
    table = open_table(SHARE_SHEET, link="#daily=2026-01-01")
    click(table, *map(selector_of, first_move_game(DAILY.of(date(2026, 1, 1)).game.deal).moves))
    for touch, refusal, sheets, copies in (
        (True, None, 1, False),
        (True, "AbortError", 1, False),
        (True, "NotAllowedError", 1, True),
        (False, None, 0, True),
    ):
        table.page.evaluate("all => { [touch, refusal, shared] = all }", [touch, refusal, []])
        click(table, "#share-daily")
        offered = [text[-17:] for text in table.page.evaluate("shared")]
        assert offered == ["#daily=2026-01-01"] * sheets
        assert table.page.is_visible("#share") == copies
        table.page.keyboard.press("Escape")
