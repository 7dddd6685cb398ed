"""What the Daily's calendar says."""

from collections.abc import Collection
from datetime import date
from typing import Literal

from tripeaks.language import _, day_name, in_use, number

DayStatus = Literal["won", "lost", "solved", "unfinished", "missed", "open", "to come"]


def first_weekday() -> int:
    """0 for Monday, 6 for Sunday."""
    of_region = in_use().dates.first_weekday()
    return of_region - 1 if of_region else in_use().formats.first_weekday


def weekday(day: date) -> str:
    return in_use().dates.date_name(day.isoformat(), "weekday").removesuffix(".").title()


def month(first: date) -> str:
    heading = in_use().dates.date_name(first.isoformat(), "month")
    return heading[0].upper() + heading[1:]


def total(days: Collection[DayStatus], points: int) -> str:
    won = sum(status == "won" for status in days)
    played = sum(status in ("won", "lost", "solved") for status in days)
    # Translators: the total of a month's Dailies.
    message = _("Played: {played}. Won: {won}. Points: {points}.")
    return message.format(played=played, won=won, points=number(points))


def day(which: date, status: DayStatus) -> str:
    message = {
        "won": _("{day}, won"),
        "lost": _("{day}, lost"),
        "solved": _("{day}, solved later"),
        "unfinished": _("{day}, unfinished"),
        "missed": _("{day}, missed"),
        "open": _("{day}, today"),
        "to come": _("{day}, not open yet"),
    }[status]
    return message.format(day=day_name(which))
