"""Export and import. Their code loads when first asked for."""

from functools import partial
from typing import TYPE_CHECKING

from tripeaks.app.commands import table
from tripeaks.app.commands.opening import stored_game
from tripeaks.app.commands.upkeep import at_once, notify
from tripeaks.app.effects import Download, Open
from tripeaks.app.modes import MODES, Mode, Play
from tripeaks.app.state import Job, Outcome, State
from tripeaks.app.storage import games
from tripeaks.app.storage.store import Store
from tripeaks.words import importing

if TYPE_CHECKING:
    from tripeaks.app.storage.backup import Report


def export_backup(state: State, store: Store) -> Outcome:
    from tripeaks.app.storage.backup import export_steps

    def job() -> Job:
        file = Download(f"tripeaks-{state.today}.json", (yield from export_steps(store)))
        return lambda now, _: Outcome(now, file)

    return at_once(state, store, "export", job())


def import_backup(state: State, store: Store, text: str, size: int) -> Outcome:
    # Each file has a job of its own, so that a second can't cut the first short.
    name = f"import {table.entropy(store)}"
    state = table.cleared(state).with_job(name, _import(store, text, size))
    return notify(Outcome(state, Open(None)), partial(importing.progress, 0))


def _import(store: Store, text: str, size: int) -> Job:
    from tripeaks.app.storage.backup import LIMIT_MB, RefusedError, import_steps

    steps, shown = import_steps(store, text, size), 0
    try:
        while True:
            percent = int(100 * next(steps))
            yield partial(_show_progress, percent) if percent != shown else None
            shown = percent
    except RefusedError as error:
        words = partial(importing.refusal, error.why, error.where, LIMIT_MB)
        return lambda state, _: notify(Outcome(state), words)
    except StopIteration as done:
        return partial(_report, done.value)


def _show_progress(percent: int, state: State, store: Store) -> Outcome:
    return Outcome(state._replace(notice=partial(importing.progress, percent)))


def _report(report: "Report", state: State, store: Store) -> Outcome:
    tables = []
    for mode in MODES.values():
        if arrived := [play for play in report.arrived.values() if play.mode is mode]:
            state, taken = _offer_table(state, store, mode, arrived)
            tables += [mode] if taken else []

    def words() -> str:
        titles = [mode.title() for mode in tables]
        return importing.report(report.results, report.games, titles, report.new_best)

    return notify(Outcome(state), words)


def _offer_table(state: State, store: Store, mode: Mode, arrived: list[Play]) -> tuple[State, bool]:
    """An untouched table takes the last played. Says whether one of them is on it now."""
    showing = state.play.mode is mode
    here = state.play if showing else stored_game(store, mode, state.tables.get(mode), state.today)
    play = next((each for each in arrived if here and each.id == here.id), None)
    if not play and not mode.dated and not (here and here.begun):
        play = games.load_game(store, arrived[0].id)
    if play or not mode.one_table:
        games.make_latest(store, play or arrived[0])
    if play and showing and play.id != state.play.id:
        way_back = state.way_back.id if state.way_back else None
        return table.showing(state, store, play)._replace(came_from=way_back), True
    on_table = play or here
    tables = {**state.tables, mode: on_table.id} if on_table else state.tables
    return state._replace(tables=tables), play is not None
