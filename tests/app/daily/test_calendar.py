from datetime import date

import pytest

from games import random_play
from pages import new_tab, play
from support.headless import HeadlessPage, MemoryDevice
from tripeaks import solve
from tripeaks.app.daily import DAILY


@pytest.fixture
def page():
    return HeadlessPage(MemoryDevice(), link="#daily")


def cells(page):
    return {row["day"]["text"]: row["day"] for row in page["days"]["rows"]}


def cursor(page):
    [cell] = (cell for cell in cells(page).values() if cell["id"] == "day-cursor")
    return cell["data-day"]


def test_it_marks_each_day_and_adds_up_the_month(page):
    won, lost = (DAILY.of(date(2026, 12, day)).game for day in (1, 2))
    won, lost = won.play(*solve(won).moves), random_play(lost, 1, draw_chance=1)
    for day, moves in ((1, won.moves), (2, lost.moves), (3, ["draw"])):
        page.do("choose_day", day=f"2026-12-0{day}")
        play(page, *moves)
    page.do("calendar")
    days = cells(page)
    marks = [days[day]["data-status"] for day in (1, 2, 3, 24, 25, 26)]
    assert marks == ["won", "lost", "unfinished", "earlier", "open", "to come"]
    assert page["month-total"]["text"] == f"Played: 2. Won: 1. Points: {won.score + lost.score}."
    assert (cursor(page), days[2]["aria-label"]) == ("2026-12-03", "2 December 2026, lost")
    page.click(days[4])
    assert page["day"]["data-day"] == "2026-12-04"


def test_only_an_open_day_can_be_chosen_and_only_the_cursor_is_a_tab_stop(page):
    page.do("calendar")
    page.do("calendar_key", name="ArrowLeft")
    names = "tabindex", "disabled", "aria-current", "aria-hidden"
    assert [[cells(page)[day][name] for name in names] for day in ("", 24, 25, 26)] == [
        [-1, True, None, "true"],
        [0, False, None, None],
        [-1, False, "date", None],
        [-1, True, None, None],
    ]
    blank = cells(page)[""]
    assert (cells(page)[26]["data-command"], blank["data-day"], blank["aria-label"]) == (None,) * 3


@pytest.mark.parametrize(
    ("first", "weekdays", "blanks", "home", "end"),
    [
        (None, "Mon Tue Wed Thu Fri Sat Sun", 1, "2026-12-07", "2026-12-13"),
        (7, "Sun Mon Tue Wed Thu Fri Sat", 2, "2026-12-06", "2026-12-12"),
        (6, "Sat Sun Mon Tue Wed Thu Fri", 3, "2026-12-05", "2026-12-11"),
    ],
)
def test_its_six_weeks_start_on_the_regions_first_day(page, first, weekdays, blanks, home, end):
    page.device.first_weekday = lambda: first
    page.do("choose_language", catalogue={})
    page.do("choose_day", day="2026-12-10")
    page.do("calendar")
    assert " ".join(row["fact"]["text"] for row in page["weekdays"]["rows"]) == weekdays
    # 1 December 2026 is a Tuesday.
    days = [""] * blanks + [*range(1, 32)] + [""] * (11 - blanks)
    assert [row["day"]["text"] for row in page["days"]["rows"]] == days
    for key, day in (("Home", home), ("End", end)):
        page.do("calendar_key", name=key)
        assert cursor(page) == day


@pytest.mark.parametrize(
    ("start", "key", "day"),
    [
        ("2026-12-10", "ArrowLeft", "2026-12-09"),
        ("2026-12-10", "ArrowRight", "2026-12-11"),
        ("2026-12-10", "ArrowDown", "2026-12-17"),
        ("2026-12-04", "ArrowUp", "2026-11-27"),
        ("2026-01-10", "PageUp", "2025-12-10"),
        ("2026-01-31", "PageDown", "2026-02-28"),
        ("2026-12-25", "ArrowRight", "2026-12-25"),
        ("1900-01-03", "ArrowUp", "1900-01-01"),
    ],
)
def test_keys_move_between_the_first_daily_and_today(page, start, key, day):
    page.do("choose_day", day=start)
    page.do("calendar")
    assert page.do("calendar_key", name=key)["focus"] == "day-cursor"
    assert cursor(page) == day


def test_the_buttons_for_months_keep_their_focus_and_other_keys_are_the_browsers(page):
    page.do("calendar")
    assert "focus" not in page.do("calendar_key", name="PageUp", focus=False)
    assert page["month"]["text"] == "November 2026"
    assert page.do("calendar_key", name="Tab")["ignored"] is True


@pytest.mark.parametrize(
    ("day", "back", "on"),
    [("1900-01-09", "true", None), ("2026-11-30", None, None), ("2026-12-01", None, "true")],
)
def test_there_is_no_month_before_the_first_or_after_this_one(page, day, back, on):
    page.device.day = "2026-12-31"
    page.do("choose_day", day=day)
    page.do("calendar")
    assert (page["month-back"]["aria-disabled"], page["month-on"]["aria-disabled"]) == (back, on)


def test_an_open_calendar_follows_another_tab(page):
    page.do("calendar")
    play(new_tab(page, "#daily=2026-12-02"), "draw")
    page.do("refresh", panel="calendar")
    assert cells(page)[2]["data-status"] == "unfinished"


def test_only_a_day_since_the_player_came_is_missed(page):
    def seen():
        page.do("calendar")
        days = cells(page)
        missed = [day for day in days if days[day]["data-status"] == "missed"]
        return missed, page["missed-key"]["hidden"], days[1]["disabled"]

    assert seen() == ([], True, False)
    page.do("choose_mode", mode="classic")
    page.device.day = "2027-12-25"  # A wrong clock.
    play(page, "draw")
    page.device.day = "2026-12-25"
    play(page, "draw")
    page.device.day = "2026-12-28"
    assert seen() == ([25, 26, 27], False, False)


@pytest.mark.parametrize(
    ("won", "coming", "medals"),
    [
        (5, "1 more win for bronze.", []),
        (6, "8 more wins for silver.", ["Bronze: November 2026"]),
        (28, "1 more win for gold.", ["Silver: November 2026"]),
        (29, "Gold: every day is won.", ["Gold: November 2026"]),
    ],
)
def test_a_month_earns_medals_for_days_won_or_solved_later(page, won, coming, medals):
    for day in range(1, 31):
        ending = "w" if day <= won else "l"
        page.device.storage[f"tripeaks.v4.result.dw.2026-11-{day:02}"] = f'[1,"{ending}",60,3]'
    page.device.storage["tripeaks.v4.solved"] = '"2026-11-30"'
    page.do("calendar")
    assert [row["fact"]["text"] for row in page["medals"]["rows"]] == medals
    page.do("calendar_key", name="PageUp")
    assert page["next-medal"]["text"] == coming
