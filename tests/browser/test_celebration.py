import pytest
from playwright.sync_api import expect

from games import LOST, PERFECT_DEAL, PERFECT_MOVES, WON
from screens import SHOW_ART
from support.browser import SEND, selector_of
from support.hands import centre
from tripeaks import Game

# Makes a move, and stops what it sets going at its first frame.
FREEZE = """async (selector) => {
  document.querySelector(selector).click();
  await new Promise(requestAnimationFrame);
  window.frozen = document.getAnimations();
  for (const each of frozen) each.pause();
}"""
SEEK = """async (time) => {
  for (const each of frozen) each.currentTime = time;
  await new Promise(requestAnimationFrame);
}"""
CELEBRATION = "#effects :is(.card, .bonus)"


@pytest.fixture(autouse=True)
def _in_motion(page):
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(SHOW_ART)


def make_last_move(table, game):
    table.set_up(Game(game.deal).play(*game.moves[:-1]))
    table.settle()
    table.page.wait_for_selector("#effects:empty", state="attached")
    table.page.evaluate(FREEZE, selector_of(game.moves[-1]))


def test_the_points_and_their_sparks_grow_with_the_run(table, page):
    seen = []
    for run in (1, 5, 12):
        make_last_move(table, Game(PERFECT_DEAL).play(*PERFECT_MOVES[:run]))
        assert table.text("#effects") == f"+{run}"
        height = page.locator(".points").evaluate("label => label.offsetHeight")
        seen.append((height, page.locator("#effects .confetti").count()))
    assert all(first < second < third for first, second, third in zip(*seen, strict=True))


def test_a_cleared_peak_has_a_flag_that_cant_be_tapped_or_heard(table, page):
    table.set_up(Game(PERFECT_DEAL).play(*PERFECT_MOVES[:-1]))
    table.settle()
    flagged = """cards => cards.filter((card) => {
      const { content, visibility, pointerEvents } = getComputedStyle(card, "::before");
      return content === '""' && visibility === "visible" && pointerEvents === "none";
    }).map(({ id }) => id)"""
    assert page.locator("[data-slot]").evaluate_all(flagged) == ["slot-1", "slot-2"]
    assert page.locator("#board").get_by_role("button").count() == 1


def test_a_win_counts_up_its_bonus_over_true_figures_and_ends_by_itself(table, page):
    make_last_move(table, WON)
    assert (table.text("#score"), table.text("#best"), table.text(".bonus")) == ("477", "477", "+0")
    drawn = "uses => uses.map((use) => !!document.querySelector(use.getAttribute('href')))"
    assert set(page.locator("#effects .card use").evaluate_all(drawn)) == {True}
    page.evaluate(SEEK, 1000)
    assert 0 < int(table.text(".bonus")) < 71
    page.evaluate(SEEK, 2000)
    assert table.text(".bonus") == "+71"  # 25, and 2 for each of the 23 in the stock.
    page.evaluate("frozen.forEach((each) => each.play())")
    page.wait_for_selector("#effects:empty", state="attached")
    expect(page.locator("#waste .sheet")).to_have_count(1)


@pytest.mark.parametrize("how", ["tap", "key", "next deal"])
def test_any_input_skips_it_and_still_does_its_work(table, page, how):
    make_last_move(table, WON)
    page.evaluate(SEEK, 1500)
    assert page.locator(CELEBRATION).count() > 20
    if how == "tap":
        page.mouse.click(*centre(page, "#open-menu"))
        assert page.is_visible("#menu")
    elif how == "key":
        page.keyboard.press("Shift")
    else:
        page.mouse.click(*centre(page, "#deal-again"))
        assert table.state == "playing"
    assert page.locator(CELEBRATION).count() == 0


def test_a_deal_in_the_very_frame_of_the_win_leaves_none_of_it(table, page):
    table.set_up(Game(PERFECT_DEAL).play(*PERFECT_MOVES[:-1]))
    page.evaluate(
        f"""async () => {{
          document.querySelector("[data-face=up]").click();
          ({SEND})('{{"do":"new_game"}}');
          await new Promise(requestAnimationFrame);
        }}"""
    )
    assert (table.state, page.locator(CELEBRATION).count()) == ("playing", 0)


def test_a_new_best_is_celebrated_after_a_loss_too(table, page):
    make_last_move(table, LOST)
    assert str(LOST.score) in page.locator("#effects .points").all_text_contents()
    assert page.locator(CELEBRATION).count() == 0


def test_with_reduced_motion_a_win_shows_only_its_points(table, page):
    page.emulate_media(reduced_motion="reduce")
    make_last_move(table, WON)
    assert page.locator("#effects > *").all_text_contents() == ["+28"]
