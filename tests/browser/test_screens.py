import json

from games import LOST, PERFECT_DEAL, PERFECT_MOVES
from scenes import follow
from screens import MISFITS, SHOW_ART, resize
from support.browser import Table, selector_of
from tripeaks import Game
from tripeaks.game.layout import PEAKS


def test_new_game_is_far_from_the_stock(page):
    resize(page, (320, 568))
    stock, new_game = (page.locator(each).bounding_box() for each in ("#stock", "#new-game"))
    assert stock["y"] - new_game["y"] > 180


def test_large_cards_turn_the_board_and_are_remembered(table, page):
    resize(page, (390, 664))
    table.choose_from_menu("Large cards")
    table.reload()
    boxes = [page.locator(selector_of(slot)).bounding_box() for slot in range(28)]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 50
    by_screen = sorted(range(28), key=lambda slot: (boxes[slot]["x"], boxes[slot]["y"]))
    assert [PEAKS.places[slot] for slot in by_screen] == list(PEAKS.places)


def test_it_works_at_200_percent_zoom_in_forced_colours(new_context, server):
    zoomed = {"viewport": {"width": 683, "height": 325}, "device_scale_factor": 2}
    table = Table(new_context(forced_colors="active", **zoomed).new_page()).open(server.url())
    table.set_up(Game(LOST.deal))
    table.page.evaluate(SHOW_ART)
    table.settle()
    assert table.page.evaluate(MISFITS) == []
    inks = table.page.eval_on_selector_all(
        ".face", "all => all.map(one => getComputedStyle(one).color)"
    )
    assert len(set(inks)) == 2
    table.play(*LOST.moves[:3])
    assert table.text("#score") == "3"


def test_28_taps_30_ms_apart_all_count(new_context, server):
    phone = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
    table = Table(new_context(reduced_motion="no-preference", **phone).new_page()).open(
        server.url()
    )
    page = table.page
    page.evaluate(SHOW_ART)
    table.set_up(Game(PERFECT_DEAL))
    boxes = [page.locator(selector_of(slot)).bounding_box() for slot in PERFECT_MOVES]
    for box in boxes:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(30)
    assert (table.state, table.text("#score")) == ("won", "477")
    assert page.evaluate("visualViewport.scale") == 1
    assert page.evaluate("getComputedStyle(stock).touchAction") == "manipulation"
    assert "scalable" not in page.get_attribute("meta[name=viewport]", "content")


MOVED_BY_CLICK = """async (selector) => {
  await document.querySelector(selector).click();
  await new Promise(requestAnimationFrame);
  return document.getAnimations()
    .filter((each) => each.effect.target.closest(".card"))
    .flatMap((each) => each.effect.getKeyframes().flatMap(Object.keys))
    .filter((key) => !["offset", "computedOffset", "easing", "composite"].includes(key));
}"""


def test_cards_move_by_transforms_alone_and_not_at_all_under_reduced_motion(table, page):
    page.evaluate(SHOW_ART)
    for motion, expected in (("no-preference", {"transform"}), ("reduce", set())):
        page.emulate_media(reduced_motion=motion)
        table.set_up(Game(PERFECT_DEAL))
        for target in (selector_of(27), selector_of(26), selector_of(0), "#stock", "#new-game"):
            table.settle()
            assert set(page.evaluate(MOVED_BY_CLICK, target)) == expected


def test_a_game_in_another_layout_is_dealt_when_it_comes_back(table, page):
    follow(table, "#deal=1&layout=crown", "practice")
    page.emulate_media(reduced_motion="no-preference")
    table.settle()
    assert "transform" in page.evaluate(MOVED_BY_CLICK, "#mode-classic")


def test_zoom_leaves_the_cards_as_large_in_screen_pixels(page):
    for screen in ((1366, 650), (1440, 900), (1920, 1000)):
        widths = []
        for zoom in (1, 1.1, 1.25, 1.5, 1.75, 2):
            resize(page, [round(side / zoom) for side in screen])
            widths.append(page.locator(selector_of(0)).bounding_box()["width"] * zoom)
        assert min(widths) > 0.97 * widths[0], screen


def test_the_peaks_and_the_piles_are_one_table_that_fills_the_screen(page):
    for screen in ((390, 720), (820, 1180), (844, 340), (1440, 900)):
        resize(page, screen)
        board, stock = (page.locator(each).bounding_box() for each in ("#board", "#stock"))
        assert board["width"] > 0.78 * screen[0]
        assert stock["y"] - board["y"] - board["height"] < stock["height"] / 3


def test_a_draw_restyles_the_piles_and_not_the_whole_table(browser, table, page):
    """A container that is laid out at two sizes restyles all that it holds, at every layout."""
    page.evaluate(SHOW_ART)
    table.play("draw")
    table.settle()
    browser.start_tracing(page=page, categories=["disabled-by-default-blink.debug"])
    table.play("draw")
    table.settle()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    tried = [each["args"].get("selector_stats", {}).get("selector_timings", []) for each in events]
    restyled = sum(it["match_count"] for each in tried for it in each if it["selector"] == ".card")
    assert 0 < restyled < len(PEAKS.places)
