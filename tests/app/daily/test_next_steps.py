"""A finished Daily has a next step."""

import pytest

from pages import export, figures, import_text, play
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import solve


def lose(game):
    while game.state == "playing":
        game = game.play(game.legal_moves[-1])
    assert game.state == "lost"
    return game


@pytest.fixture
def daily():
    """With today's Daily lost."""
    page = HeadlessPage(MemoryDevice(), link="#daily")
    play(page, *lose(page.app.state.play.game).moves)
    return page


def status(page, day="2026-12-25"):
    page.do("calendar")
    return {row["day"]["data-day"]: row["day"]["data-status"] for row in page["days"]["rows"]}[day]


def test_winning_a_lost_dailys_deal_marks_the_day_and_changes_no_result(daily):
    before, score = figures(daily), daily["score"]["text"]
    assert daily["daily-result"]["rows"][0]["fact"]["text"] == "The best win scores 161."
    assert status(daily) == "lost"
    daily.do("review")
    daily.do("retry")
    play(daily, *solve(daily.app.state.play.game).moves)
    assert daily.notice == "The Daily of 25 December 2026 is now marked as solved later."
    other = HeadlessPage(MemoryDevice(seed=2))
    import_text(other, export(daily))
    for each in (daily, other):
        each.do("open_link", link="#daily")
        assert (status(each), figures(each), each.state) == ("solved", before, "lost")
        assert each["daily-result"]["rows"][0]["fact"]["text"] == "Solved later."
        assert each["month-total"]["text"] == f"Played: 1. Won: 0. Points: {score}."


def test_another_deal_of_that_days_numbers_marks_nothing(daily):
    daily.do("open_link", link=f"#deal={daily.app.state.play.number + 1}")
    play(daily, *solve(daily.app.state.play.game).moves)
    assert (daily.state, status(daily)) == ("won", "lost")


def test_a_finished_daily_offers_a_missed_day_or_else_classic(daily):
    assert daily["next-step"]["text"] == "Next: 24 December 2026"
    daily.click(daily["next-step"])
    assert daily.app.state.play.tag == "2026-12-24"
    daily.device.day = "2027-01-01"
    daily.do("choose_day")
    daily.play_out()
    daily.click(daily["next-step"])
    assert daily["page"]["data-mode"] == "classic"


def test_the_link_from_a_finished_daily_opens_that_daily(daily):
    assert daily.do("copy_link")["copy"] == "#daily=2026-12-25"
