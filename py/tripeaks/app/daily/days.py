"""What the Dailies add up to: the streak, the days left to play, and those solved later."""

from datetime import date, timedelta
from itertools import count

from tripeaks.app.core import Play, Record, Store, checked, require
from tripeaks.app.storage import games, recent
from tripeaks.app.storage.results import Result, result_record
from tripeaks.game import QUOTED, Game, TriPeaksError
from tripeaks.language import sentence

FIRST_DAY = date(1900, 1, 1)
_LAST_DAY = date(9998, 12, 31)
_DAY = timedelta(days=1)


def parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        why = sentence("“{text}” is not a date such as 2026-12-25.", text=text[:QUOTED])
        raise TriPeaksError(why) from None
    if day < FIRST_DAY:
        raise TriPeaksError(sentence("There is no Daily before {year}.", year=str(FIRST_DAY.year)))
    return day


def stored_day(text: str) -> date:
    """A day has one spelling, or it could count twice."""
    require(str(day := parse_day(text)) == text and day <= _LAST_DAY, "a day")
    return day


# The days whose Daily was lost, and whose deal was then won in Practice. No result changes.
SOLVED: Record[frozenset[date]] = Record(
    "solved",
    lambda data: frozenset(map(stored_day, checked(data, str).split())),
    lambda days: " ".join(sorted(map(str, days))),
)


def month_of(day: date) -> list[date]:
    month = (day.replace(day=1) + timedelta(count) for count in range(31))
    return [each for each in month if each.month == day.month]


def game_on(store: Store, day: date | str) -> Play | None:
    return games.load_game(store, f"daily.{day}")


def result_on(store: Store, day: date) -> Result | None:
    """Where the result of a finished Daily is missing, its game gives it again."""
    record = result_record(f"dw.{day}")
    if not store.load(record) and (play := game_on(store, day)) and play.over:
        recent.record_result(store, play)
    return store.load(record)


def is_finished(store: Store, day: date) -> bool:
    return store.has(result_record(f"dw.{day}")) or bool(result_on(store, day))


def streak(store: Store, today: date) -> int:
    """Of finished Dailies. Today's, if still to play, doesn't break it."""
    # Tomorrow's can be finished by someone who has since flown west.
    latest = next((day for day in (today + _DAY, today) if is_finished(store, day)), today - _DAY)
    return next(days for days in count() if not is_finished(store, latest - days * _DAY))


def was_solved_later(store: Store, day: date) -> bool:
    result = day in (store.load(SOLVED) or ()) and result_on(store, day)
    return bool(result and result.ending == "lost")


def note_win(store: Store, tag: str, won: Game) -> bool:
    """Say whether this win newly makes that day good."""
    daily = game_on(store, tag)
    if not (daily and daily.game.state == "lost"):
        return False
    if (daily.game.deal, daily.game.layout) != (won.deal, won.layout):
        return False
    solved = store.load(SOLVED) or frozenset()
    store.save(SOLVED, solved | {day := date.fromisoformat(tag)})
    return day not in solved
