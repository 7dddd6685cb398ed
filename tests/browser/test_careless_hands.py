import pytest
from playwright.sync_api import expect

from games import LOST, PERFECT_DEAL, PERFECT_MOVES, deal_with
from support.browser import Table, selector_of
from support.hands import centre, press, strike
from tripeaks import Game

ON_THE_TABLE = "[data-face=up]:focus-visible, #stock:focus-visible"
DOUBLE_TAP = 1, 2


@pytest.mark.parametrize(("pause", "score"), [(0.1, "3"), (0.6, "6")])
def test_a_double_tap_never_takes_the_card_just_turned_over_beneath_it(table, page, pause, score):
    table.set_up(Game(deal_with({28: 0, 18: 1, 19: 2, 9: 3})).play(18))
    box = page.locator(selector_of(19)).bounding_box()
    press(page, box["x"] + box["width"] * 0.2, box["y"] + 8, *DOUBLE_TAP, pause=pause)
    assert table.text("#score") == score


def test_quick_draws_taps_elsewhere_and_scripts_are_never_held_back(table, page):
    table.set_up(Game(PERFECT_DEAL))
    for move in PERFECT_MOVES[:3]:
        press(page, *centre(page, selector_of(move)), 1)
    press(page, *centre(page, selector_of(24)), *DOUBLE_TAP)
    page.evaluate("document.querySelector('[data-slot=\"23\"]').click()")
    assert table.text("#score") == "15"
    press(page, *centre(page, "#stock"), 1, 2, 3, pause=0.01)
    assert table.text("#stock-count") == "20"


def test_a_double_tap_opens_a_panel_and_closes_one_and_does_nothing_else(table, page):
    page.set_viewport_size({"width": 390, "height": 664})
    table.play("draw")
    press(page, *centre(page, "#open-menu"), *DOUBLE_TAP)
    page.locator("#menu").get_by_text("How to play").click()
    page.evaluate("addEventListener('click', ({ target }) => (window.hit ??= []).push(target.id))")
    press(page, *centre(page, "#help [data-opens='']"), *DOUBLE_TAP)
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert (len(page.evaluate("hit")), table.text("#stock-count")) == (1, "22")


def test_after_a_deal_or_a_move_by_key_the_focus_is_on_the_table_and_shows(table, page):
    for control, key in (("#new-game", "Enter"), ("#aces", "ArrowDown"), ("#open-menu", "d")):
        page.locator(control).press(key)
        expect(page.locator(ON_THE_TABLE)).to_have_count(1)
    page.keyboard.press("ArrowUp")
    assert (page.input_value("#aces"), table.text("#stock-count")) == ("strict", "22")


def test_back_closes_a_panel_then_the_review_and_only_then_leaves(new_context, server):
    table = Table(new_context().new_page()).open(server.url())
    page = table.page
    table.set_up(LOST)
    page.click("#review")
    expect(page.locator("#review-panel")).to_be_visible()
    table.choose_from_menu("How to play")
    for closed in ("#help", "#review-panel"):
        expect(page.locator(closed)).to_be_visible()
        page.go_back()
        expect(page.locator(closed)).to_be_hidden()
    assert table.state == "lost"
    for _ in range(2):
        page.click("#open-menu")
        page.keyboard.press("Escape")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_back_from_a_panel_keeps_the_deal_that_was_chosen_in_it(open_table):
    table = open_table(link="#deal=1")
    table.page.click("#choose")
    table.page.get_by_label("By number").fill("2")
    table.page.keyboard.press("Enter")
    table.page.click("#open-menu")
    table.page.go_back()
    expect(table.page.locator("#menu")).to_be_hidden()
    assert (table.page.url[-7:], table.reload().text("#caption")) == ("#deal=2", "Deal 2")


def test_a_second_or_held_enter_or_space_never_plays_on_a_new_deal(table, page):
    page.evaluate("addEventListener('click', ({ target }) => hit.push(target.id))")
    for control, keys, timing, clicks in (
        ("#new-game", ("Enter", "Enter"), {}, 1),
        ("#new-game", (" ", " "), {}, 1),
        ("#new-game", ("Enter", " "), {}, 1),
        ("#new-game", ("Enter",) * 3, {"held": True, "pause": 0.5}, 1),
        ("#new-game", ("Enter", "Enter"), {"pause": 0.5}, 2),
        ("#new-game", ("Enter", "ArrowLeft", "Enter"), {}, 2),
        ("#stock", ("Enter", " ", "Enter"), {}, 3),
    ):
        page.keyboard.press("Shift")
        page.evaluate("hit = []")
        page.focus(control)
        strike(page, *keys, **timing)
        assert len(page.evaluate("hit")) == clicks, (keys, timing)


def test_undo_is_the_games_shortcut_and_the_others_are_the_browsers(open_table):
    table = open_table(link="#deal=1")
    table.page.evaluate("addEventListener('keydown', (event) => ours = event.defaultPrevented)")
    table.play("draw")
    for keys, stock, ours in (("Control+z", 23, 1), ("Meta+Shift+Z", 22, 1), ("Control+d", 22, 0)):
        table.page.locator("#aces").press(keys)
        assert (int(table.text("#stock-count")), table.page.evaluate("ours")) == (stock, ours)
