"""What shows, and what a tap does, while Python is held back."""

import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from screens import SHOW_ART
from support.browser import Table
from support.hands import centre, press, strike
from tripeaks import Deal, Game

GAME = Game(Deal.numbered(1)).play(26, 19)
VIEW = "tripeaks.last-view"
HOLD_PYTHON = """const compile = WebAssembly.compileStreaming;
const released = new Promise((resolve) => { window.release = resolve; });
if (location.host && !localStorage.hold) release();
WebAssembly.compileStreaming = (source) => released.then(() => compile(source));"""
LOOK = """() => [...document.querySelectorAll("header *, .table *")].map((each) =>
  each.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    ? [each.id, each.dataset.card, each.getBoundingClientRect().toJSON()] : [])"""

COUNT_REDRAWN = """() => {
  window.redrawn = 0;
  const observer = new MutationObserver((changes) => { redrawn += changes.length; });
  observer.observe(board, { subtree: true, attributeFilter: ["href"] });
}"""


@pytest.fixture
def table(context, server):
    context.add_init_script(HOLD_PYTHON)
    table = Table(context.new_page()).open(server.url())
    table.wait_until_offline_ready()
    table.set_up(GAME)
    table.page.wait_for_function(f"() => localStorage['{VIEW}']?.includes(' 2 5S 3')")
    table.page.evaluate("localStorage.hold = 1")
    return table


@contextmanager
def loading(context, url):
    table = Table(context.new_page())
    table.page.emulate_media(reduced_motion="no-preference")
    table.page.goto(url)
    assert table.state == "loading"
    yield table
    table.page.evaluate("release()")
    table.wait()


def test_the_players_own_table_shows_before_python_and_nothing_changes_after(
    table, server, context
):
    context.add_init_script(SHOW_ART)
    with loading(context, server.url()) as again:
        assert again.page.get_attribute("#waste", "data-card") == str(GAME.waste)
        assert (again.text("#score"), again.page.locator("[data-face=gone]").count()) == ("3", 2)
        again.page.evaluate("document.querySelector('.loading').hidden = true")
        again.settle()
        before = again.page.evaluate(LOOK)
        again.page.evaluate(COUNT_REDRAWN)
    assert again.page.evaluate("[document.getAnimations().length, redrawn]") == [0, 0]
    assert again.page.evaluate(LOOK) == before


def test_it_shows_in_its_own_layout(table, server, context):
    table.page.evaluate("location.hash = '#deal=1&layout=castle'")
    table.page.wait_for_function(f"() => localStorage['{VIEW}']?.includes('castle')")
    boxes = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
    drawn = table.page.locator("[data-slot], #mountains *").evaluate_all(boxes)
    with loading(context, server.url()) as again:
        assert again.page.locator("[data-slot], #mountains *").evaluate_all(boxes) == drawn


def test_it_is_never_shown_for_another_link_another_build_or_damaged(table, server, context):
    kept = table.page.evaluate(f"localStorage['{VIEW}']")
    table.page.close()
    page = context.new_page()
    for link, text, shown in (
        ("#classic", kept, 1),
        ("#deal=1", kept, 0),
        ("#daily", kept, 0),
        ("", kept.replace('"score"', '"board"'), 0),
        ("", kept[:-9], 0),
    ):
        page.goto(server.url("/sw.js"))
        page.evaluate(f"text => localStorage['{VIEW}'] = text", text)
        page.goto(server.url() + link)
        assert page.locator("#waste[data-card]").count() == shown
    page.evaluate(f"text => localStorage['{VIEW}'] = text", kept)
    page.add_init_script("Object.defineProperty(Comment.prototype, 'nodeValue', { value: 'new' })")
    page.goto("about:blank")
    page.goto(server.url())
    assert page.evaluate(f"[waste.dataset.card, localStorage['{VIEW}']]") == [None, None]


def test_settings_changed_while_python_loads_are_kept(table, server, context):
    with loading(context, server.url()) as again:
        again.page.select_option("#aces", "strict")
        again.choose_from_menu("Sound")
    again.page.evaluate("delete localStorage.hold")
    assert again.reload().page.input_value("#aces") == "strict"
    expect(again.page.locator("#sound")).not_to_be_checked()


def test_an_early_space_is_kept_as_a_tap_is_whatever_key_came_before(table, server, context):
    with loading(context, server.url()) as again:
        for key in ("x", "Control+b", "Space"):
            again.page.locator("#stock").press(key)
    assert again.text("#stock-count") == "22"


@pytest.mark.parametrize("how", ["mouse", "d", "Enter", " "])
def test_taps_made_before_the_table_answered_are_one_move_whenever_they_arrive(
    table, server, context, how
):
    with loading(context, server.url()) as again:
        made = time.time()
    again.page.focus("#stock")
    if how == "mouse":
        press(again.page, *centre(again.page, "#stock"), 1, 1, 1, pause=0, start=made)
    else:
        strike(again.page, how, how, how, pause=0, start=made)
    assert again.text("#stock-count") == "22"
    again.play("draw", "draw")
    assert again.text("#stock-count") == "20"


def test_the_first_paint_has_the_players_colours_whatever_the_link(table, server, context):
    table.page.click("#open-menu")
    table.page.select_option("#theme", "dark")
    table.page.get_by_role("radio", name="Plum").check()
    colour = "getComputedStyle(document.documentElement).backgroundColor"
    chosen = table.page.evaluate(colour)
    context.add_init_script(
        f"""new MutationObserver(() => document.body && (window.first ??= {colour}))
            .observe(document, {{ childList: true, subtree: true }})"""
    )
    with loading(context, server.url() + "#deal=7") as again:
        assert again.page.evaluate("first") == chosen
        assert again.page.get_attribute("[name=theme-color]", "content") == chosen
        assert again.page.locator("html[data-dark][data-felt=plum]").count() == 1
