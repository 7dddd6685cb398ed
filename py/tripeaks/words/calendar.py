"""What the Daily's calendar says."""

from datetime import date
from typing import Literal

from tripeaks.words.catalogue import _, in_use
from tripeaks.words.formats import day_name

DayStatus = Literal["won", "lost", "unfinished", "missed", "open", "to come"]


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


def day(which: date, status: DayStatus) -> str:
    message = {
        "won": _("{day}, won"),
        "lost": _("{day}, lost"),
        "unfinished": _("{day}, unfinished"),
        "missed": _("{day}, missed"),
        "open": _("{day}, today"),
        "to come": _("{day}, not open yet"),
    }[status]
    return message.format(day=day_name(which))
