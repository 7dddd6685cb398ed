"""The Daily's calendar: a month of days, and a cursor that keys move among them."""

from datetime import date, timedelta

from tripeaks.app.modes import DAILY, is_unfinished
from tripeaks.app.modes.daily import FIRST_DAY
from tripeaks.app.state import Calendar, State
from tripeaks.app.storage import games
from tripeaks.app.storage.days import result_on, was_solved_later
from tripeaks.app.storage.store import Store
from tripeaks.app.words.calendar import DayStatus, first_weekday

_DAYS_BY_KEY = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}
_MONTHS_BY_KEY = {"PageUp": -1, "PageDown": 1}


def calendar(state: State, store: Store) -> State:
    state = at_day(state, store, state.play.day or state.tab.today)
    return state.then(open="calendar", focus="calendar")


def calendar_key(state: State, store: Store, name: str, focus: bool = True) -> State:
    cursor = state.panel.cursor if isinstance(state.panel, Calendar) else state.tab.today
    into_week = (cursor.weekday() - first_weekday()) % 7
    days = _DAYS_BY_KEY | {"Home": -into_week, "End": 6 - into_week}
    if name in days:
        cursor += timedelta(days[name])
    elif name in _MONTHS_BY_KEY:
        cursor = _months_on(cursor, _MONTHS_BY_KEY[name])
    else:
        return state.then(ignored=True)
    return at_day(state.then(focus="calendar") if focus else state, store, cursor)


def at_day(state: State, store: Store, cursor: date) -> State:
    today = state.tab.today
    cursor = max(FIRST_DAY, min(cursor, max(today, state.play.day or today)))
    month = {day: _status(store, day, today) for day in _month_of(cursor)}
    points = sum(result.score for day in month if (result := result_on(store, day)))
    return state._replace(panel=Calendar(today, cursor, month, points))


def _month_of(day: date) -> list[date]:
    days = (day.replace(day=1) + timedelta(count) for count in range(31))
    return [each for each in days if each.month == day.month]


def _months_on(day: date, months: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return _month_of(date(year, month + 1, 1))[: day.day][-1]


def _status(store: Store, day: date, today: date) -> DayStatus:
    if result := result_on(store, day):
        later = was_solved_later(store, day)
        return "won" if result.ending == "won" else "solved" if later else "lost"
    if is_unfinished(games.table_game(store, DAILY, None, day)):
        return "unfinished"
    return "missed" if day < today else "open" if day == today else "to come"
