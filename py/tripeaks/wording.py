"""Small pieces of English that the page, the coach and the command share."""

from collections.abc import Iterable
from datetime import date

from tripeaks.layout import PLACES

_ROW_NAMES = ("peaks", "second row", "third row", "base")
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(1200, "game")
    ('1 card', '1,200 games')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def in_words(count: int) -> str:
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else str(count)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """
    >>> listed(["ace", "2", "3"], "or")
    'ace, 2 or 3'
    """
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def place_name(slot: int) -> str:
    """
    >>> place_name(19)
    'base, card 2'
    """
    row = PLACES[slot].row
    from_left = sum(place.row == row for place in PLACES[: slot + 1])
    return f"{_ROW_NAMES[row]}, card {from_left}"


def percent(share: float) -> str:
    """An estimate never claims more certainty than it has.

    >>> percent(0.618), percent(0.999), percent(1), percent(0.001)
    ('62%', 'over 99%', '100%', 'under 1%')
    """
    if 0 < share < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < share < 1 else f"{share:.0%}"


def day_name(day: date) -> str:
    """
    >>> day_name(date(2026, 12, 5))
    '5 December 2026'
    """
    return f"{day.day} {day:%B} {day.year}"


def time_ago(milliseconds: int) -> str:
    """
    >>> time_ago(5_000), time_ago(60_000), time_ago(180_000_000)
    ('just now', '1 minute ago', '2 days ago')
    """
    for unit, minutes in (("day", 24 * 60), ("hour", 60), ("minute", 1)):
        if (count := milliseconds // (minutes * 60_000)) > 0:
            return f"{counted(count, unit)} ago"
    return "just now"
