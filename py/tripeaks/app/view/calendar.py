"""The Daily's calendar. It always has six weeks, so that its buttons stay where they are."""

from datetime import date, timedelta

from tripeaks.app.modes.daily import FIRST_DAY
from tripeaks.app.state import Calendar
from tripeaks.app.view.screen import Elements, command
from tripeaks.app.words import calendar as words

_CELLS = 6 * 7


def calendar_view(shown: Calendar) -> Elements:
    first, today = min(shown.days), shown.today
    corner = first - timedelta((first.weekday() - words.first_weekday()) % 7)
    days = [corner + timedelta(at) for at in range(_CELLS)]
    return {
        "month": {"text": words.month(first)},
        "month-back": {"aria-disabled": "true" if first <= FIRST_DAY else None},
        "month-on": {"aria-disabled": "true" if max(shown.days) >= today else None},
        "weekdays": {"rows": [{"fact": {"text": words.weekday(day)}} for day in days[:7]]},
        "days": {"rows": [_cell(shown, day, today) for day in days]},
        "month-total": {"text": words.total(shown.days.values(), shown.points)},
    }


def _cell(shown: Calendar, day: date, today: date) -> Elements:
    status = shown.days.get(day)
    is_open = status not in (None, "to come")
    return {
        "day": {
            "text": day.day if status else "",
            "id": "day-cursor" if day == shown.cursor else None,
            "tabindex": 0 if day == shown.cursor else -1,
            "disabled": not is_open,
            "data-day": str(day) if status else None,
            "data-status": status,
            "data-command": command("choose_day", day=str(day)) if is_open else None,
            "aria-label": words.day(day, status) if status else None,
            "aria-hidden": None if status else "true",
            "aria-current": "date" if status and day == today else None,
        }
    }
