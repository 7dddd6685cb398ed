from datetime import date, timedelta

import pytest

from games import random_play
from pages import figures, new_tab, play
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import Deal, Game, solve, winnable
from tripeaks.app.daily import DAILY

MIDNIGHT = "A new Daily comes at midnight."
TODAYS = DAILY.of(date(2026, 12, 25))


@pytest.fixture
def page():
    return HeadlessPage(MemoryDevice(), link="#daily")


def test_a_daily_is_the_first_winnable_deal_of_its_date():
    skipped = 0
    for day in (date(2026, 1, 1) + timedelta(days) for days in range(100)):
        first, number = int(f"{day:%Y%m%d}00"), DAILY.of(day).number
        answers = [winnable(Game(Deal.numbered(each))) for each in range(first, number + 1)]
        assert answers == [False] * (number - first) + [True]
        skipped += number - first
    assert skipped


def test_the_result_stands_beside_the_best_possible_and_shares_no_card(page):
    solution = solve(TODAYS.game)
    play(page, *solution.moves)
    best = solution.best_score
    facts = [row["fact"]["text"] for row in page["daily-result"]["rows"]]
    assert facts == [f"{best} is the best possible!", "1-day streak", MIDNIGHT]
    assert page.do("share_daily")["copy"] == (
        f"TriPeaks Daily, 25 December 2026: cleared, {best} points (the best win scores {best}). "
        "#daily=2026-12-25"
    )
    assert page["best"]["text"] == 0


def test_the_first_try_is_the_result(page):
    page.play_out()
    assert [row["fact"]["text"] for row in page["daily-result"]["rows"]][-2:] == [
        "1-day streak",
        MIDNIGHT,
    ]
    ending = page.state, page["score"]["text"]
    page.do("new_game")
    page.do("retry")
    play(page, *solve(TODAYS.game).moves)
    page.do("new_game")
    page.do("open_link", link=f"#deal={TODAYS.number}")
    page.play_out()
    assert [figures(page, mode=mode)["Finished"] for mode in ("daily", "practice")] == ["1", "0"]
    page = new_tab(page, link="#daily")
    assert (page.state, page["score"]["text"]) == ending


def test_a_game_that_passes_midnight_stays_that_days(page):
    play(page, "draw")
    page.device.day = "2026-12-26"
    assert page.do("refresh")["place"]["shown"] == "#daily=2026-12-25"
    assert new_tab(page)["day"]["data-day"] == "2026-12-25"
    page.play_out()
    assert "tripeaks.v4.result.dw.2026-12-25" in page.device.storage
    page.do("choose_mode", mode="daily")
    assert (page["day"]["data-day"], page["caption"]["text"]) == ("2026-12-26", "1-day streak")


def test_a_future_day_waits_unless_it_was_begun_before_flying_west(page):
    page.do("choose_day", day="2026-12-26")
    assert "opens on that day" in page.notice
    assert page["day"]["data-day"] == "2026-12-25"
    play(page, "draw")
    page.device.day = "2026-12-24"
    page = new_tab(page, link="#daily=2026-12-25")
    assert (page["day"]["data-day"], page["stock-count"]["text"]) == ("2026-12-25", 22)


def test_a_streak_is_days_in_a_row_and_a_missed_day_can_be_played_later(page):
    streaks = []
    for day in (25, 23, 24):
        page.do("choose_day", day=f"2026-12-{day}")
        page.play_out()
        streaks.append(figures(page)["Days in a row"])
    for day in (24, 26, 27):
        page.device.day = f"2026-12-{day}"
        streaks.append(figures(page)["Days in a row"])
    assert streaks == ["1", "1", "3", "3", "3", "0"]


def test_no_streak_of_no_days_is_shown_and_a_past_day_shares_none(page):
    page.do("choose_day", day="2026-12-01")
    page.play_out()
    assert "streak" not in str([page["daily-result"], page["caption"]])
    for day in (25, 24):
        page.do("choose_day", day=f"2026-12-{day}")
        page.play_out()
    assert "streak" not in page.do("share_daily")["copy"]
    page.do("choose_day")
    assert "2-day streak" in page.do("share_daily")["copy"]


@pytest.mark.parametrize("under_way", [False, True])
def test_the_link_to_the_daily_gives_todays_and_a_reload_keeps_a_game_in_play(page, under_way):
    if under_way:
        play(page, "draw")
    page.device.day = "2026-12-26"
    assert page.reloaded()["day"]["data-day"] == ("2026-12-25" if under_way else "2026-12-26")
    page.do("open_link", link="#daily")
    assert page["day"]["data-day"] == "2026-12-26"


def test_a_past_daily_under_way_stays_on_its_table_and_hides_the_streak(page):
    page.play_out()
    page.do("choose_day", day="2026-12-01")
    play(page, "draw")
    for mode in ("classic", "daily"):
        page.do("choose_mode", mode=mode)
    assert (page["day"]["data-day"], "streak" in page["caption"]["text"]) == ("2026-12-01", False)


def test_a_lost_daily_leads_with_another_go_and_a_won_one_with_sharing(page):
    def main():
        return [name for name in ("practise-this", "share-daily") if page[name].get("class")]

    play(page, *random_play(TODAYS.game, 1, draw_chance=1).moves)
    assert (page.state, main(), page["practise-this"]["hidden"]) == (
        "lost",
        ["practise-this"],
        False,
    )
    page.do("retry")
    assert (page.app.state.play.game, main()) == (TODAYS.game, [])
    play(page, *solve(TODAYS.game).moves)
    page.do("choose_day")
    assert main() == ["share-daily"]
