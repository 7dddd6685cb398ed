"""Export and import, and what an import says: how far it has got, and what it did."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tripeaks.app.core import MODES, Job, Mode, State, Store, command, is_unfinished
from tripeaks.app.table import placing
from tripeaks.app.table.upkeep import at_once
from tripeaks.game import TriPeaksError
from tripeaks.language import Words, _, counted, lazy, listed, ngettext, number, sentence

if TYPE_CHECKING:
    from tripeaks.app.storage.merging import Merged


@command
def export_backup(state: State, store: Store) -> State:
    from tripeaks.app.storage.backup import export_steps

    def job() -> Job:
        name, text = f"tripeaks-{state.tab.today}.json", (yield from export_steps(store))
        return lambda now, _: now.then(download={"name": name, "text": text})

    return at_once(state, store, "export", job())


@command
def import_backup(state: State, store: Store, text: str, size: int) -> State:
    # Each file has a job of its own, so that a second can't cut the first short.
    state = state.cleared().with_job(f"import {store.entropy()}", _import(store, text, size))
    return state.then(open="").notifying(_progress(0))


def _progress(percent: int) -> Words:
    return sentence("Importing… {percent}%", percent=percent)


def _import(store: Store, text: str, size: int) -> Job:
    from tripeaks.app.storage.backup import import_steps, texts_in

    def progress(state: State, store: Store) -> State:
        return state._replace(notice=_progress(shown))

    try:
        texts = texts_in(text, size)
        steps, done, shown = import_steps(store, texts), 0, 0
        while True:
            # A long file is mostly results without moves, which are quick.
            for _step in range(stride := 1 + len(texts) // 2000):
                next(steps)
            done += stride
            news = shown != (shown := min(99, 50 * done // (len(texts) + 1)))
            yield progress if news else None
    except TriPeaksError as error:
        cause, unchanged = error.words, lazy("Nothing was changed.")
        return lambda state, store: state.notifying(lambda: f"{cause()} {unchanged()}")
    except StopIteration as end:
        return partial(_arrive, *end.value)


def _arrive(merged: "Merged", damaged: int, state: State, store: Store) -> State:
    arrived, tables = [new for new, _old in merged.games if is_unfinished(new)], []
    for mode in MODES.values():
        # Of format 1's slots, which have no time, the one that was on the table comes last.
        plays = sorted((each for each in arrived if each.mode is mode), key=lambda it: it.played)
        state = placing.offer(state, store, plays[-1]) if plays else state
        there = plays and mode.find(store, state.tab, {})
        tables += [mode] if there and there.id in {each.id for each in plays} else []
    return state.notifying(partial(_report, merged, len(arrived), tables, damaged))


def _report(merged: "Merged", games: int, tables: Sequence[Mode], damaged: int) -> str:
    """A line for each kind of news. `tables` are those that have one of the games."""
    ended = sum(is_unfinished(old) and not is_unfinished(new) for new, old in merged.games)
    on_tables, in_list, parted = len(tables), games - len(tables), merged.parted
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
        _("Your best score is now the file's."): merged.new_best,
        _("Your progress now includes the file's."): merged.new_in_sets,
        ngettext(
            "{count} damaged record was left out.",
            "{count} damaged records were left out.",
            damaged,
        ): damaged,
    }
    modes = tables and listed(mode.title() for mode in tables)
    said = [line.format(count=number(count), modes=modes) for line, count in lines.items() if count]
    if merged.results or games:
        said.insert(0, _imported(merged.results, games))
    elif not (ended or merged.new_best or merged.new_in_sets):
        said.insert(0, _("That file adds nothing to what is here already."))
    return "\n".join(said)


def _imported(results: int, games: int) -> str:
    of_results = counted("{count} result", "{count} results", results)
    of_games = counted("{count} game", "{count} games", games)
    if results and games:
        return _("Imported {results} and {games}.").format(results=of_results, games=of_games)
    # Translators: {these} is such as "3 results" or "1 game".
    return _("Imported {these}.").format(these=of_results if results else of_games)
