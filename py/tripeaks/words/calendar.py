"""What the Daily's calendar says."""

from collections.abc import Collection
from datetime import date
from typing import Literal

from tripeaks.words.catalogue import _, in_use
from tripeaks.words.formats import day_name, number

DayStatus = Literal["won", "lost", "solved", "unfinished", "missed", "open", "to come"]


def first_weekday() -> int:
    return in_use().formats.first_weekday


def weekdays() -> list[str]:
    names = in_use().formats.weekdays.split("|")
    return names[first_weekday() :] + names[: first_weekday()]


def month(first: date) -> str:
    formats = in_use().formats
    name = formats.months_alone.split("|")[first.month - 1]
    heading = formats.month.format(month=name, year=first.year)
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
