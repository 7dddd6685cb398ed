"""What an ending offers next."""

from datetime import date

from tripeaks.language import _, day_name, lazy

easy_deal = lazy("Three losses in a row? Try an easy deal")
solved_later = lazy("Solved later.")


def after_a_daily(day: date | None) -> str:
    if day is None:
        return _("Next: a game of Classic")
    return _("Next: {day}").format(day=day_name(day))


def made_good(day: date) -> str:
    return _("The Daily of {day} is now marked as solved later.").format(day=day_name(day))
