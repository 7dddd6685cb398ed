"""Lists, numbers and dates, for a sentence's placeholders."""

from collections.abc import Iterable
from datetime import date
from functools import reduce

from tripeaks.language.catalogue import _, in_use, ngettext


def listed(items: Iterable[str]) -> str:
    """
    >>> listed(["ace", "2", "3"]), listed(["ace"])
    ('ace, 2 and 3', 'ace')
    """
    *first, last = items
    return in_use().formats.list_end.format(in_order(first), last) if first else last


def in_order(items: Iterable[str]) -> str:
    """
    >>> in_order(["ace", "2", "3"]), in_order([])
    ('ace, 2, 3', '')
    """
    items = iter(items)
    return reduce(in_use().formats.list_middle.format, items, next(items, ""))


def number(n: int) -> str:
    """
    >>> number(1200)
    '1,200'
    """
    return f"{n:,}".replace(",", in_use().formats.thousands)


def percent(share: float) -> str:
    """An estimate never claims more certainty than it has.

    >>> percent(0.618), percent(0.999), percent(1), percent(0.001)
    ('62%', 'over 99%', '100%', 'under 1%')
    """
    if 0 < share < 0.01:
        return _("under 1%")
    if 0.99 < share < 1:
        return _("over 99%")
    return in_use().formats.percent.format(round(100 * share))


def estimate(share: float) -> str:
    """
    >>> estimate(0.618), estimate(1), estimate(0)
    ('about 62%', 'probably over 99%', 'probably under 1%')
    """
    if share < 0.01:
        return _("probably under 1%")
    if share > 0.99:
        return _("probably over 99%")
    # Translators: this and the two before it follow "Win chance".
    return _("about {percent}").format(percent=percent(share))


def day_name(day: date) -> str:
    """
    >>> day_name(date(2026, 12, 5))
    '5 December 2026'
    """
    return in_use().dates.date_name(day.isoformat(), "day")


def time_ago(milliseconds: int | None) -> str:
    """A time may be unknown, or still to come by this clock.

    >>> time_ago(5_000), time_ago(60_000), time_ago(7_200_000), time_ago(180_000_000)
    ('just now', '1 minute ago', '2 hours ago', '2 days ago')
    """
    if milliseconds is None or milliseconds < -60_000:
        return _("some time ago")
    minutes = milliseconds // 60_000
    if (count := minutes // (24 * 60)) > 0:
        message = ngettext("{count} day ago", "{count} days ago", count)
    elif (count := minutes // 60) > 0:
        message = ngettext("{count} hour ago", "{count} hours ago", count)
    elif (count := minutes) > 0:
        message = ngettext("{count} minute ago", "{count} minutes ago", count)
    else:
        return _("just now")
    return message.format(count=number(count))
