"""What the panels, the notices and an import say, each with the figures that belong in it."""

from datetime import date

import pytest

from games import LOST, WON
from tripeaks.app.words import calendar, importing, next_steps, notices, panels

DAY = date(2026, 3, 5)


@pytest.mark.parametrize(
    ("game", "best", "streak", "line"),
    [
        (WON, None, 1, "cleared, 477 points."),
        (LOST, 142, 0, "1 card left, 46 points (the best win scores 142)."),
        (WON, None, 2, "cleared, 477 points. 2-day streak."),
    ],
)
def test_a_daily_is_shared_with_what_is_known_of_it(game, best, streak, line):
    assert panels.share_line(DAY, game, best, streak) == f"TriPeaks Daily, 5 March 2026: {line}"


def test_a_single_game_and_one_of_unknown_age_have_words_of_their_own():
    assert panels.chart([(False, 46)]) == "The last game: lost with 46"
    assert panels.progress(LOST, None) == "50 moves, 27 of 28 cards taken, some time ago"
    assert (
        panels.terms("strict", counts=False) == "Aces do not wrap. A second go: it doesn't count."
    )


def test_a_month_counts_every_day_that_was_finished():
    days = ["won", "won", "lost", "solved", "unfinished", "missed", "open", "to come"]
    assert calendar.total(days, 1200) == "Played: 4. Won: 2. Points: 1,200."
    assert calendar.day(DAY, "solved") == "5 March 2026, solved later"
    assert next_steps.after_a_daily(None) == "Next: a game of Classic"


@pytest.mark.parametrize(
    ("copy", "words"),
    [
        ("unconfirmed", "not confirmed yet"),
        ("mending", "being made again"),
        ("no room", "no room"),
        ("none", "no offline copy"),
    ],
)
def test_each_state_of_the_offline_copy_is_told_apart(copy, words):
    assert words in notices.offline_copy(copy)


def test_a_notice_has_its_day_or_its_limit():
    assert notices.day_to_come(DAY).startswith("The Daily of 5 March 2026 opens on that day.")
    assert "limit of 200 unfinished games" in notices.list_is_full(200)


def test_a_report_has_a_line_for_each_kind_of_news():
    tables = [lambda: "Classic", lambda: "Daily"]
    assert importing.report(1200, 5, tables, 2, 4, True, 6).splitlines() == [
        "Imported 1,200 results and 5 games.",
        "2 are on the Classic and Daily tables.",
        "3 are under Unfinished games, in the menu.",
        "2 games went two ways, and both are kept.",
        "4 games that were under way here have ended or been given up there.",
        "Your best score is now the file's.",
        "6 damaged records were left out.",
    ]


@pytest.mark.parametrize(
    ("news", "first"),
    [
        ({"results": 1}, "Imported 1 result."),
        ({"games": 2}, "Imported 2 games."),
        ({"ended": 1}, "1 game that was under way here has ended or been given up there."),
        ({"new_best": True}, "Your best score is now the file's."),
        ({"damaged": 1}, "That file adds nothing to what is here already."),
    ],
)
def test_a_report_starts_with_its_main_news(news, first):
    nothing = dict.fromkeys(["results", "games", "parted", "ended", "new_best", "damaged"], 0)
    assert importing.report(tables=[], **nothing | news).splitlines()[0] == first
