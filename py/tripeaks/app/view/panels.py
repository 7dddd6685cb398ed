"""The panel that was last opened. Each statistic is counted from the results, so none can drift."""

from collections.abc import Sequence
from itertools import groupby

from tripeaks.app.modes import DAILY, AnyGame, HelperGame
from tripeaks.app.modes.mode import UNFINISHED_LIMIT
from tripeaks.app.state import Calendar, Chooser, Panel, Shared, Statistics, Unfinished
from tripeaks.app.storage.results import Result
from tripeaks.app.view.calendar import calendar_view
from tripeaks.app.view.chooser import chooser_view
from tripeaks.app.view.screen import Elements, command
from tripeaks.app.words import panels as words
from tripeaks.game import PLACES
from tripeaks.language import in_use, number

CHART_GAMES = 15
_last: list[object] = []
_last_view: Elements = {}


def panel_view(panel: Panel) -> Elements:
    """A list can be long, and seldom changes: draw it again only for another panel or language."""
    global _last_view
    if _last != [panel, in_use()]:
        _last[:], _last_view = (panel, in_use()), _drawn(panel)
    return _last_view


def _drawn(panel: Panel) -> Elements:
    match panel:
        case Statistics():
            return _skill_view(panel) | _statistics_view(panel)
        case Unfinished():
            return _unfinished_view(panel)
        case Calendar():
            return calendar_view(panel)
        case Shared(title, text):
            return {"share-title": {"text": title()}, "share-text": {"value": text()}}
        case Chooser():
            return chooser_view(panel)


def _statistics_view(shown: Statistics) -> Elements:
    results, busy = shown.results or (), shown.results is None
    counts = _figures(results)
    if shown.streak is not None:
        counts["days"] = shown.streak
    figures = [
        {"name": {"text": words.figure(name)}, "figure": {"text": number(count)}}
        for name, count in counts.items()
    ]
    latest = [result for result in results if result.finished][-CHART_GAMES:]
    top = max([1, *(result.score for result in latest)])
    bars = [
        {"bar": {"text": each.score, "--share": each.score / top, "data-outcome": each.ending}}
        for each in latest
    ]
    label = words.chart([(result.ending == "won", result.score) for result in latest])
    return {
        "stats-mode": {"value": shown.mode.name},
        "stats-aces": {"value": shown.aces, "hidden": shown.mode is DAILY},
        "figures": {"rows": [] if busy else figures, "data-busy": busy},
        "games": {"rows": [_result_row(each, shown.now) for each in results[::-1] if each.cards]},
        "recent": {"hidden": not latest},
        "no-results": {"hidden": busy or bool(latest)},
        "score-chart": {"rows": bars, "aria-label": label},
    }


def _skill_view(shown: Statistics) -> Elements:
    if isinstance(shown.skill, int):
        lines, busy = [words.rating(shown.skill)], "true"
    else:
        from tripeaks.review.skill_words import sentences  # It comes with the coach.

        lines, busy = sentences(shown.skill), None
    return {
        "skill": {"rows": [{"line": {"text": line}} for line in lines], "aria-busy": busy},
        "habit-example": {"hidden": not shown.examples},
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


def _unfinished_view(shown: Unfinished) -> Elements:
    deleted = [play.mode.describe(play) for play in shown.deleted[-1:]]
    limit = words.unfinished_limit(UNFINISHED_LIMIT)
    return {
        "unfinished-games": {"rows": [_game_row(play, shown.now) for play in shown.plays or ()]},
        "none-unfinished": {"hidden": shown.plays != []},
        "unfinished-limit": {"text": limit, "hidden": not shown.plays},
        "deleted": {"hidden": not deleted},
        "deleted-game": {"text": "".join(map(words.deleted, deleted))},
    }


def _game_row(play: AnyGame, now: int) -> Elements:
    title, game = play.mode.describe(play), play.game
    # Its picture has a card at each slot that still holds one.
    cards = "".join(f"M{4 * PLACES[at].column:g} {4 * PLACES[at].row}h3v5h-3z" for at in game.board)
    known, counts = (
        (play.notes.known, True) if isinstance(play, HelperGame) else (None, play.counts)
    )
    return {
        "open": {"data-command": command("open_game", game=play.id)},
        "board": {"d": cards},
        "title": {"text": title},
        "cards": {"text": words.base_row(game, known)},
        "progress": {"text": words.progress(game, now - play.played if play.played else None)},
        "terms": {"text": words.terms(game.aces, counts=counts)},
        "delete": {
            "hidden": bool(play.day),
            "aria-label": words.delete(title),
            "data-command": command("delete_game", game=play.id),
        },
    }
