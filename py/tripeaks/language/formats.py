"""Lists, numbers and dates, for a sentence's placeholders."""

from collections.abc import Iterable
from datetime import date
from functools import reduce

from tripeaks.language.catalogue import _, in_use


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return in_use().formats.list_end.format(in_order(first), last) if first else last


def in_order(items: Iterable[str]) -> str:
    items = iter(items)
    return reduce(in_use().formats.list_middle.format, items, next(items, ""))


def number(n: int) -> str:
    return f"{n:,}".replace(",", in_use().formats.thousands)


def counted(one: str, many: str, count: int) -> str:
    return in_use().ngettext(one, many, count).format(count=number(count))


def percent(share: float) -> str:
    """An estimate never claims more certainty than it has."""
    if 0 < share < 0.01:
        return _("under 1%")
    if 0.99 < share < 1:
        return _("over 99%")
    return in_use().formats.percent.format(round(100 * share))


def estimate(share: float) -> str:
    if share < 0.01:
        return _("probably under 1%")
    if share > 0.99:
        return _("probably over 99%")
    # Translators: this and the two before it follow "Win chance".
    return _("about {percent}").format(percent=percent(share))


def day_name(day: date) -> str:
    return in_use().dates.date_name(day.isoformat(), "day")


def time_ago(milliseconds: int | None) -> str:
    """A time may be unknown, or still to come by this clock."""
    if milliseconds is None or milliseconds < -60_000:
        return _("some time ago")
    minutes = milliseconds // 60_000
    if (days := minutes // (24 * 60)) > 0:
        return counted("{count} day ago", "{count} days ago", days)
    if minutes >= 60:
        return counted("{count} hour ago", "{count} hours ago", minutes // 60)
    ago = counted("{count} minute ago", "{count} minutes ago", minutes)
    return ago if minutes > 0 else _("just now")
