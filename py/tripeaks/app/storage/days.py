"""What the Dailies add up to: the streak, the days left to play, and those solved later."""

from datetime import date, timedelta
from itertools import count

from tripeaks.app.modes import DAILY, Play
from tripeaks.app.storage import games, recent
from tripeaks.app.storage.records import Record, checked
from tripeaks.app.storage.results import Result, day_record
from tripeaks.app.storage.store import Store

_DAY = timedelta(days=1)
# The days whose Daily was lost, and whose deal was then won in Practice. No result changes.
SOLVED: Record[frozenset[date]] = Record(
    "solved",
    lambda data: frozenset(map(DAILY.day_in, checked(data, str).split())),
    lambda days: " ".join(sorted(map(str, days))),
)


def result_on(store: Store, day: date) -> Result | None:
    """Where the result of a finished Daily is missing, its game gives it again."""
    if not store.load(day_record(day)):
        play = games.load_game(store, f"{DAILY.name}.{day}")
        if isinstance(play, Play) and play.over:
            recent.record_result(store, play)
    return store.load(day_record(day))


def _is_finished(store: Store, day: date) -> bool:
    return store.has(day_record(day)) or bool(result_on(store, day))


def streak(store: Store, today: date) -> int:
    """Of finished Dailies. Today's, if still to play, doesn't break it."""
    # Tomorrow's can be finished by someone who has since flown west.
    latest = next((day for day in (today + _DAY, today) if _is_finished(store, day)), today - _DAY)
    return next(days for days in count() if not _is_finished(store, latest - days * _DAY))


def still_to_play(store: Store, today: date) -> date | None:
    """The latest such day of this month."""
    days = (today - back * _DAY for back in range(today.day))
    return next((day for day in days if not _is_finished(store, day)), None)


def was_solved_later(store: Store, day: date) -> bool:
    result = day in (store.load(SOLVED) or ()) and result_on(store, day)
    return bool(result and result.ending == "lost")


def add_solved(store: Store, days: frozenset[date]) -> None:
    if days:
        store.save(SOLVED, days.union(store.load(SOLVED) or ()))


def note_win(store: Store, play: Play) -> date | None:
    """The day that this win newly makes good, if any."""
    daily = games.load_game(store, f"{DAILY.name}.{DAILY.day_with(play.number or 0)}")
    if not (daily and daily.day and daily.game.deal == play.game.deal):
        return None
    if daily.game.state != "lost" or was_solved_later(store, daily.day):
        return None
    add_solved(store, frozenset([daily.day]))
    return daily.day
