import pytest
from playwright.sync_api import expect

from games import LOST, PERFECT_DEAL, PERFECT_MOVES
from support.browser import Table, selector_of
from tripeaks import Game
from tripeaks.game.layout import PLACES

RECORD_BEEPS = """
window.beeps = [];
window.audioContexts = 0;
window.AudioContext = class extends AudioContext { constructor() { super(); audioContexts++; } };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
  beeps.push(this.frequency.value);
  start.call(this, when);
};
"""


def faces(page):
    return page.eval_on_selector_all("[data-slot]", "cards => cards.map(card => card.dataset.face)")


def test_it_opens_on_a_fresh_classic_deal(table, page):
    assert (table.state, page.get_attribute("body", "data-mode")) == ("playing", "classic")
    assert faces(page) == ["down"] * 18 + ["up"] * 10
    assert [table.text(hook) for hook in ("#score", "#stock-count", "#best")] == ["0", "23", "0"]
    assert page.locator("#aces option").all_text_contents() == ["Wrap round kings", "Do not wrap"]
    assert page.input_value("#aces") == "wrap"


def test_a_won_game_sets_a_best_score_that_outlives_a_reload(table, page):
    table.set_up(Game(PERFECT_DEAL).play(*PERFECT_MOVES[:-1]))
    table.play(PERFECT_MOVES[-1])
    assert (table.state, table.text("#score"), table.text("#best")) == ("won", "477", "477")
    expect(page.locator("#ending")).to_contain_text("You won")
    expect(page.locator("#new-best")).to_be_visible()
    assert "won" in table.text("[role=status]")
    page.click("#new-game")
    assert table.reload().text("#best") == "477"


def test_a_lost_game_leaves_its_cards_in_view(table, page):
    table.set_up(Game(LOST.deal).play(*LOST.moves[:-1]))
    table.play(LOST.moves[-1])
    assert (table.state, table.text("#best")) == ("lost", str(LOST.score))
    assert "no moves" in table.text("[role=status]")
    for slot in LOST.board:
        expect(page.locator(selector_of(slot))).to_be_visible()


def test_each_take_is_one_beep_and_the_sound_switch_is_remembered(context, server):
    context.add_init_script(RECORD_BEEPS)
    table = Table(context.new_page()).open(server.url())
    table.set_up(Game(PERFECT_DEAL))
    assert table.page.evaluate("audioContexts") == 0
    table.play(*PERFECT_MOVES[:3], 18, "draw")
    assert table.page.evaluate("[audioContexts, beeps]") == [1, [465, 510, 555]]

    table.choose_from_menu("Sound")
    table.reload().set_up(Game(PERFECT_DEAL))
    table.play(PERFECT_MOVES[0])
    assert (table.text("#score"), table.page.evaluate("beeps")) == ("1", [])


def test_the_game_plays_on_without_audio(context, server):
    context.add_init_script("delete window.AudioContext")
    table = Table(context.new_page()).open(server.url())
    table.set_up(Game(PERFECT_DEAL))
    table.play(*PERFECT_MOVES[:2])
    assert (table.state, table.text("#score")) == ("playing", "3")


def test_changing_aces_deals_again_at_once(table, page):
    def cards():
        return page.eval_on_selector_all("[data-card]", "all => all.map(one => one.dataset.card)")

    table.play("draw")
    before = cards()
    page.select_option("#aces", "strict")
    assert table.text("#stock-count") == "23"
    assert cards() != before
    assert table.reload().page.input_value("#aces") == "strict"


def test_the_run_label_shows_from_a_run_of_two(table, page):
    table.set_up(Game(PERFECT_DEAL))
    table.play(PERFECT_MOVES[0])
    expect(page.locator("#run")).to_have_attribute("hidden", "")
    table.play(PERFECT_MOVES[1])
    expect(page.locator("#run")).to_be_visible()
    assert table.text("#run") == "Run 2"
    table.play("draw")
    expect(page.locator("#run")).to_be_hidden()


def test_cards_lie_where_the_slot_table_says(page):
    board = page.locator("#board").bounding_box()
    boxes = [page.locator(selector_of(slot)).bounding_box() for slot in range(28)]
    row_step = boxes[3]["y"] - boxes[0]["y"]
    assert row_step > 0
    for box, (row, column) in zip(boxes, PLACES, strict=True):
        centre = box["x"] + box["width"] / 2 - board["x"]
        assert centre == pytest.approx((column + 0.5) * board["width"] / 10, abs=0.5)
        assert box["y"] - board["y"] == pytest.approx(row * row_step, abs=0.5)
    stock, waste, aces = (
        page.locator(hook).bounding_box() for hook in ("#stock", "#waste", "#aces")
    )
    assert stock["x"] < waste["x"]
    assert board["y"] + board["height"] < stock["y"] == waste["y"] < aces["y"] - stock["height"]
