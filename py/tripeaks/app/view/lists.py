"""The panels that list. Every statistic is counted from the results, so none can drift."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import TypeVar

from tripeaks.app.modes import Play
from tripeaks.app.state import Skill, State, Statistics
from tripeaks.app.storage.games import UNFINISHED_LIMIT
from tripeaks.app.storage.results import Result
from tripeaks.app.view.calendar import calendar_view
from tripeaks.app.view.screen import Elements, View, command, figure_rows
from tripeaks.words import panels as words
from tripeaks.words.catalogue import Catalogue, in_use
from tripeaks.words.formats import number

CHART_GAMES = 15

T = TypeVar("T")


def _once(view: Callable[[T], Elements]) -> Callable[[T | None], Elements]:
    """A list can be long, and seldom changes: draw it again only for another object or language."""
    last: tuple[T | None, Catalogue, Elements] = None, in_use(), {}

    def remembered(shown: T | None) -> Elements:
        nonlocal last
        if shown is not last[0] or in_use() is not last[1]:
            last = shown, in_use(), {} if shown is None else view(shown)
        return last[2]

    return remembered


def lists_view(state: State) -> View:
    calendar = _calendar_view(state.calendar)
    return [
        _statistics_view(state.statistics),
        _skill_view(state.skill),
        _unfinished_view(state.unfinished),
        calendar,
    ]


_calendar_view = _once(calendar_view)


@_once
def _statistics_view(shown: Statistics) -> Elements:
    choice: Elements = {
        "stats-mode": {"value": shown.mode.name},
        "stats-aces": {"value": shown.aces, "hidden": shown.mode.dated},
    }
    if shown.results is None:
        return choice | {
            "figures": {"rows": [], "data-busy": True},
            "recent": {"hidden": True},
            "no-results": {"hidden": True},
        }
    counts = _figures(shown.results)
    if shown.mode.dated:
        counts["days"] = shown.streak
    rows = figure_rows((words.figure(name), number(count)) for name, count in counts.items())
    latest = [result for result in shown.results if result.finished][-CHART_GAMES:]
    listed = [_result_row(each, shown.now) for each in reversed(shown.results) if each.cards]
    figures: Elements = {"figures": {"rows": rows, "data-busy": False}, "games": {"rows": listed}}
    return choice | figures | _chart(latest)


@_once
def _skill_view(shown: Skill) -> Elements:
    if shown.assessment is None:
        lines = [words.rating(shown.to_rate)]
    else:
        from tripeaks.words.skill import sentences  # It comes with the coach.

        lines = sentences(shown.assessment)
    result, move = shown.example or ("", 0)
    return {
        "skill": {
            "rows": [{"line": {"text": line}} for line in lines],
            "aria-busy": "true" if shown.assessment is None else None,
        },
        "habit-example": {
            "hidden": not shown.example,
            "data-command": command("review", result=result, move=move),
        },
    }


def _figures(oldest_first: Sequence[Result]) -> dict[words.Figure, int]:
    finished = [result for result in oldest_first if result.finished]
    wins = [result.ending == "won" for result in oldest_first]
    streaks = [sum(stretch) for _, stretch in groupby(wins)] or [0]
    return {
        "finished": len(finished),
        "won": sum(wins),
        "abandoned": len(oldest_first) - len(finished),
        "streak": streaks[-1],
        "best streak": max(streaks),
        "top score": max((result.score for result in finished), default=0),
        "longest run": max((result.longest_run for result in finished), default=0),
    }


def _result_row(result: Result, now: int) -> Elements:
    text = words.result_row(result.ending == "won", result.score, result.day, now - result.ended)
    return {"game": {"text": text, "data-command": command("review", result=result.id)}}


def _chart(latest: Sequence[Result]) -> Elements:
    top = max([1, *(result.score for result in latest)])
    bars = [
        {"bar": {"text": each.score, "--share": each.score / top, "data-outcome": each.ending}}
        for each in latest
    ]
    label = words.chart([(result.ending == "won", result.score) for result in latest])
    return {
        "recent": {"hidden": not latest},
        "no-results": {"hidden": bool(latest)},
        "score-chart": {"rows": bars, "aria-label": label},
    }


@_once
def _unfinished_view(shown: tuple[int, Sequence[Play]]) -> Elements:
    now, plays = shown
    return {
        "unfinished-games": {"rows": [_game_row(play, now) for play in plays]},
        "none-unfinished": {"hidden": bool(plays)},
        "unfinished-limit": {"text": words.unfinished_limit(UNFINISHED_LIMIT), "hidden": not plays},
    }


def _game_row(play: Play, now: int) -> Elements:
    title = play.mode.describe(play)
    progress = words.progress(play.game, now - play.played if play.played else None)
    return {
        "open": {"data-command": command("open_game", game=play.id)},
        "title": {"text": title},
        "progress": {"text": progress},
        "terms": {"text": words.terms(play.game.aces, counts=play.counts)},
        "delete": {
            "hidden": play.mode.dated,
            "aria-label": words.delete(title),
            "data-command": command("delete_game", game=play.id),
        },
    }
