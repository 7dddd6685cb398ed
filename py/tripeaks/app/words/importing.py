"""What an import says: how far it has got, why it was refused, or what it did."""

from collections.abc import Sequence
from typing import Literal

from tripeaks.language import Words, _, listed, ngettext, number

Refusal = Literal[
    "too large", "not an export", "cut short", "newer", "damaged", "no room", "cannot save"
]


def progress(percent: int) -> str:
    return _("Importing… {percent}%").format(percent=percent)


def refusal(why: Refusal, where: str, limit_mb: int) -> str:
    cause = {
        "too large": _("That file is over the limit of {limit} MB."),
        "not an export": _("That file isn't a TriPeaks export."),
        "cut short": _("That export is cut short, or has been changed so that it can't be read."),
        "newer": _("That file is from a newer version of TriPeaks. Reload to update."),
        "damaged": _("That file is damaged, at “{where}”."),
        "no room": _("That file holds more than this browser has room to keep."),
        "cannot save": _("This browser's storage is full or turned off."),
    }[why]
    return " ".join([cause.format(limit=limit_mb, where=where), _("Nothing was changed.")])


def report(
    results: int,
    games: int,
    tables: Sequence[Words],
    parted: int,
    ended: int,
    new_best: bool,
    damaged: int,
) -> str:
    """A line for each kind of news. `tables` names the modes whose table has one of the games."""
    on_tables, in_list = len(tables), games - len(tables)
    lines = {
        ngettext(
            "{count} is on the {modes} table.", "{count} are on the {modes} tables.", on_tables
        ): on_tables,
        ngettext(
            "{count} is under Unfinished games, in the menu.",
            "{count} are under Unfinished games, in the menu.",
            in_list,
        ): in_list,
        ngettext(
            "{count} game went two ways, and both are kept.",
            "{count} games went two ways, and both are kept.",
            parted,
        ): parted,
        ngettext(
            "{count} game that was under way here has ended or been given up there.",
            "{count} games that were under way here have ended or been given up there.",
            ended,
        ): ended,
        _("Your best score is now the file's."): new_best,
        ngettext(
            "{count} damaged record was left out.",
            "{count} damaged records were left out.",
            damaged,
        ): damaged,
    }
    modes = tables and listed(title() for title in tables)
    said = [line.format(count=number(count), modes=modes) for line, count in lines.items() if count]
    if results or games:
        said.insert(0, _imported(results, games))
    elif not (ended or new_best):
        said.insert(0, _("That file adds nothing to what is here already."))
    return "\n".join(said)


def _imported(results: int, games: int) -> str:
    of_results = ngettext("{count} result", "{count} results", results).format(
        count=number(results)
    )
    of_games = ngettext("{count} game", "{count} games", games).format(count=number(games))
    if results and games:
        return _("Imported {results} and {games}.").format(results=of_results, games=of_games)
    # Translators: {these} is such as "3 results" or "1 game".
    return _("Imported {these}.").format(these=of_results if results else of_games)
