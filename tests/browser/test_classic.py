import pytest
from playwright.sync_api import expect

from games import LOST, PERFECT_DEAL, PERFECT_MOVES
from support.browser import selector_of
from tripeaks import Game
from tripeaks.game.layout import PEAKS


def test_a_game_shows_through_its_hooks_from_the_deal_to_either_end(table, page):
    faces = page.locator("[data-slot]").evaluate_all("all => all.map(card => card.dataset.face)")
    assert faces == ["down"] * 18 + ["up"] * 10
    assert [table.text(hook) for hook in ("#score", "#stock-count", "#best")] == ["0", "23", "0"]
    table.set_up(LOST)
    for slot in LOST.board:
        expect(page.locator(selector_of(slot))).to_be_visible()
    table.set_up(Game(PERFECT_DEAL).play(*PERFECT_MOVES[:-2]))
    expect(page.locator("#run:visible")).to_contain_text("26")
    table.play(*PERFECT_MOVES[-2:])
    assert (table.state, table.text("#score"), table.text("#best")) == ("won", "477", "477")
    expect(page.locator("#ending #new-best")).to_be_visible()


def test_cards_lie_where_the_slot_table_says(page):
    board = page.locator("#board").bounding_box()
    boxes = [page.locator(selector_of(slot)).bounding_box() for slot in range(28)]
    row_step = boxes[3]["y"] - boxes[0]["y"]
    assert row_step > 0
    for box, (row, column) in zip(boxes, PEAKS.places, strict=True):
        centre = box["x"] + box["width"] / 2 - board["x"]
        assert centre == pytest.approx((column + 0.5) * board["width"] / 10, abs=0.5)
        assert box["y"] - board["y"] == pytest.approx(row * row_step, abs=0.5)
    stock, waste, aces = (
        page.locator(hook).bounding_box() for hook in ("#stock", "#waste", "#aces")
    )
    assert stock["x"] < waste["x"]
    assert board["y"] + board["height"] < stock["y"] == waste["y"] < aces["y"] - stock["height"]
