import pytest
from playwright.sync_api import expect

from games import LOST
from scenes import hurry
from screens import SCREENS, assert_axe_finds_nothing, resize
from tripeaks.game.rules import rewound

FILLED_IN = "#verdict[data-verdict]:not([data-busy])"


@pytest.fixture
def table(table, server):
    """Offline, at the end of a lost game."""
    table.wait_until_offline_ready()
    server.stop()
    table.reload().set_up(rewound(LOST, len(LOST.moves) - 1))
    table.play(LOST.moves[-1])
    return table


def open_review(page):
    page.locator("#review").press("Enter")
    page.wait_for_selector(FILLED_IN)


def test_the_verdict_comes_only_when_asked_and_retry_opens_practice_before_the_turn(table, page):
    expect(page.locator("#verdict[data-verdict]")).to_have_count(0)
    open_review(page)
    expect(page.locator("#verdict[data-verdict=missed][data-move='24']")).to_be_visible()
    assert "24" in table.text("[role=status]")
    page.click("#drill")
    expect(page.locator("[data-mark]")).to_have_count(0)
    page.keyboard.press("d")
    expect(page.locator("#answer[data-right=false]")).to_be_visible()
    assert_axe_finds_nothing(table)
    page.click('[data-slot="21"]')
    expect(page.locator("#answer[data-right=true]")).to_be_visible()
    page.go_back()
    expect(page.locator("[data-mark]")).to_have_count(2)
    page.click("#retry")
    assert (page.get_attribute("body", "data-mode"), table.state) == ("practice", "playing")
    assert page.get_attribute("#waste", "data-card") == str(rewound(LOST, 23).waste)
    assert table.text("#best") == str(LOST.score)


def test_stepping_by_keys_buttons_and_the_chart(table, page):
    open_review(page)
    for figures in ("#chart", "#slips"):
        expect(page.locator(figures)).to_be_hidden()
    assert "%" not in page.inner_text("#review-panel")
    page.locator("#details").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#step-caption")).to_contain_text("25")
    page.click("#step-back")
    expect(page.locator("#step-caption")).to_contain_text("24")
    chart = page.locator(".chart").bounding_box()
    page.mouse.click(chart["x"] + chart["width"] * 0.8, chart["y"] + 10)
    expect(page.locator("#step-caption")).to_contain_text("41")
    assert page.get_attribute("#timeline", "aria-valuetext") == table.text("#step-caption")
    page.locator("#slips button").last.click()
    page.keyboard.press("Escape")
    expect(page.locator("#ending")).to_be_focused()


def test_the_best_line_plays_itself_out(table, page):
    open_review(page)
    hurry(table)
    page.click("#details")
    page.click("#watch")
    expect(page.locator("#score")).to_have_text("142")
    page.click("#watch")
    expect(page.locator("#step-caption")).to_contain_text("24")


def test_a_recent_game_opens_from_the_statistics_and_fits_every_screen(table, page):
    page.click("#new-game")
    table.choose_from_menu("Statistics")
    page.locator("#games button").click()
    page.wait_for_selector(FILLED_IN)
    page.click("#details")
    assert_axe_finds_nothing(table)
    for screen in SCREENS:
        resize(page, screen)
        for control in ("#retry", "#step-back", "#timeline", "#close-review"):
            expect(page.locator(control)).to_be_in_viewport(ratio=0.95)
        expect(page.locator("#verdict")).to_be_in_viewport(ratio=0.95)
        expect(page.locator("#slips button").last).to_be_in_viewport(ratio=0.95)
