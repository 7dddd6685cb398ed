"""A month's medal, for Dailies won or solved later. It follows from the results alone."""

from collections import Counter
from datetime import date

from tripeaks.app.core import Elements, Store
from tripeaks.app.daily import days
from tripeaks.app.storage.results import result_record
from tripeaks.language import _, in_use, ngettext


def wins_by_month(store: Store) -> Counter[date]:
    """Under the first day of each."""
    results = (store.load(result_record(f"dw.{tag}")) for tag in store.names("result.dw."))
    played = {date.fromisoformat(each.tag): each.ending for each in results if each}
    solved = store.load(days.SOLVED) or ()
    return Counter(day.replace(day=1) for day in played if played[day] == "won" or day in solved)


def medals_view(wins: Counter[date], shown: date) -> Elements:
    """A medal is 1 for bronze, 2 for silver, and 3 for gold, which takes every day."""
    needed = {month: (7, 15, len(days.month_of(month))) for month in sorted({*wins, shown})}
    medals = {month: sum(wins[month] >= count for count in it) for month, it in needed.items()}
    names, rows = (_("Bronze: {month}"), _("Silver: {month}"), _("Gold: {month}")), []
    for month in filter(medals.__getitem__, reversed(medals)):
        name = names[medals[month] - 1].format(month=in_use().dates.date_name(str(month), "month"))
        rows.append({"fact": {"text": name, "data-medal": medals[month]}})
    coming = min(medals[shown], 2)
    left = needed[shown][coming] - wins[shown]
    words = (
        ngettext("{count} more win for bronze.", "{count} more wins for bronze.", left),
        ngettext("{count} more win for silver.", "{count} more wins for silver.", left),
        ngettext("{count} more win for gold.", "{count} more wins for gold.", left),
        _("Gold: every day is won."),
    )[medals[shown]].format(count=left)
    aim = {"text": words, "data-medal": coming + 1, "--done": wins[shown] / needed[shown][coming]}
    return {"medals": {"rows": rows}, "next-medal": aim}
