"""The Daily's commands: its calendar, with a cursor that keys move, and sharing a result."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from tripeaks.app.core import Elements, Panel, State, Store, command, does, is_unfinished
from tripeaks.app.daily import DAILY, days, medals
from tripeaks.app.daily.days import FIRST_DAY
from tripeaks.app.table import placing
from tripeaks.app.table.position import points
from tripeaks.app.table.sharing import Shared
from tripeaks.language import _, day_name, in_use, lazy, ngettext, number

# It always has six weeks, so that its buttons stay where they are.
_CELLS = 6 * 7
_DAYS_BY_KEY = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}
_MONTHS_BY_KEY = {"PageUp": -1, "PageDown": 1}
_STATUS = {
    "won": lazy("{day}, won"),
    "lost": lazy("{day}, lost"),
    "solved": lazy("{day}, solved later"),
    "unfinished": lazy("{day}, unfinished"),
    "missed": lazy("{day}, missed"),
    "earlier": lazy("{day}, open to play"),
    "open": lazy("{day}, today"),
    "to come": lazy("{day}, not open yet"),
}


@dataclass(frozen=True, eq=False)
class Calendar(Panel):
    name = "calendar"
    today: date
    cursor: date
    # The status of each day of the cursor's month.
    days: Mapping[date, str]
    points: int
    wins: Counter[date]

    def refreshed(self, state: State, store: Store) -> State:
        return _at_day(state, store, self.cursor)

    def view(self) -> Elements:
        first, name, statuses = min(self.days), in_use().dates.date_name, [*self.days.values()]
        cells = [first + timedelta(at - _into_week(first)) for at in range(_CELLS)]
        weekdays = [name(str(day), "weekday").removesuffix(".").title() for day in cells[:7]]
        month, won, score = name(str(first), "month"), statuses.count("won"), number(self.points)
        played = won + statuses.count("lost") + statuses.count("solved")
        # Translators: the total of a month's Dailies.
        total = _("Played: {played}. Won: {won}. Points: {points}.")
        return {
            "month": {"text": month[0].upper() + month[1:]},
            "month-back": {"aria-disabled": "true" if first <= FIRST_DAY else None},
            "month-on": {"aria-disabled": "true" if max(self.days) >= self.today else None},
            "weekdays": {"rows": [{"fact": {"text": text}} for text in weekdays]},
            "days": {"rows": [{"day": self._cell(day)} for day in cells]},
            "missed-key": {"hidden": "missed" not in statuses},
            "month-total": {"text": total.format(played=played, won=won, points=score)},
            **medals.medals_view(self.wins, first),
        }

    def _cell(self, day: date) -> dict[str, object]:
        status = self.days.get(day)
        is_open = status not in (None, "to come")
        return {
            "text": day.day if status else "",
            "id": "day-cursor" if day == self.cursor else None,
            "tabindex": 0 if day == self.cursor else -1,
            "disabled": not is_open,
            "data-day": str(day) if status else None,
            "data-status": status,
            "data-command": does("choose_day", day=str(day)) if is_open else None,
            "aria-label": status and _STATUS[status]().format(day=day_name(day)),
            "aria-hidden": None if status else "true",
            "aria-current": "date" if status and day == self.today else None,
        }


@command
def choose_day(state: State, store: Store, day: str = "") -> State:
    link = {DAILY.name: day}
    state = placing.put(state, store, DAILY.find(store, state.tab, link), "switch")
    return DAILY.arrived(state, link).then(open="", focus="table")


@command
def calendar(state: State, store: Store) -> State:
    return _at_day(state, store, _day_shown(state)).then(open="calendar", focus="day-cursor")


@command
def calendar_key(state: State, store: Store, name: str, focus: bool = True) -> State:
    cursor = state.panel.cursor if isinstance(state.panel, Calendar) else state.tab.today
    steps = _DAYS_BY_KEY | {"Home": -_into_week(cursor), "End": 6 - _into_week(cursor)}
    if name in steps:
        cursor += timedelta(steps[name])
    elif name in _MONTHS_BY_KEY:
        year, month = divmod(12 * cursor.year + cursor.month - 1 + _MONTHS_BY_KEY[name], 12)
        cursor = days.month_of(date(year, month + 1, 1))[: cursor.day][-1]
    else:
        return state.then(ignored=True)
    return _at_day(state.then(focus="day-cursor") if focus else state, store, cursor)


@command
def share_daily(state: State, store: Store) -> State:
    play, best = state.play, state.found.answer
    if not (play.mode is DAILY and play.over):
        return state
    streak = state.stored.own.streak if _day_shown(state) == state.tab.today else 0

    def text() -> str:
        left, score = len(play.game.board), points(play.game.score)
        if best:
            score = _("{points} (the best win scores {best})").format(points=score, best=best)
        lost = ngettext(
            "TriPeaks Daily, {day}: {left} card left, {points}.",
            "TriPeaks Daily, {day}: {left} cards left, {points}.",
            left,
        )
        line = lost if left else _("TriPeaks Daily, {day}: cleared, {points}.")
        if streak > 1:
            line += " " + ngettext("{days}-day streak.", "{days}-day streak.", streak)
        line = line.format(day=DAILY.tag_words(play.tag), left=left, points=score, days=streak)
        return f"{line} {state.tab.address}{DAILY.link(play)}"

    return state.opening(Shared(lazy("Your Daily"), text)).then(copy=text(), share=True)


def _day_shown(state: State) -> date:
    return date.fromisoformat(state.play.tag) if state.play.mode is DAILY else state.tab.today


def _into_week(day: date) -> int:
    of_region = in_use().dates.first_weekday()
    return (day.weekday() - (of_region - 1 if of_region else in_use().formats.first_weekday)) % 7


def _at_day(state: State, store: Store, cursor: date) -> State:
    today = state.tab.today
    cursor = max(FIRST_DAY, min(cursor, max(today, _day_shown(state))))
    month = {day: _status(state, store, day) for day in days.month_of(cursor)}
    total = sum(result.score for day in month if (result := days.result_on(store, day)))
    return state._replace(panel=Calendar(today, cursor, month, total, medals.wins_by_month(store)))


def _status(state: State, store: Store, day: date) -> str:
    if result := days.result_on(store, day):
        return "solved" if days.was_solved_later(store, day) else result.ending
    if is_unfinished(days.game_on(store, day)):
        return "unfinished"
    if day < state.tab.today:
        return "missed" if "" < state.stored.settings.since <= str(day) else "earlier"
    return "open" if day == state.tab.today else "to come"
