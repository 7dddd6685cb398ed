"""Export and import. Their code loads when first asked for."""

from functools import partial
from typing import TYPE_CHECKING

from tripeaks.app.commands import table
from tripeaks.app.commands.upkeep import at_once
from tripeaks.app.modes import MODES, is_unfinished
from tripeaks.app.state import Job, State
from tripeaks.app.storage.games import table_game
from tripeaks.app.storage.store import Store
from tripeaks.app.words import importing

if TYPE_CHECKING:
    from tripeaks.app.storage.merging import Merged


def export_backup(state: State, store: Store) -> State:
    from tripeaks.app.storage.backup import export_steps

    def job() -> Job:
        name, text = f"tripeaks-{state.tab.today}.json", (yield from export_steps(store))
        return lambda now, _: now.then(download={"name": name, "text": text})

    return at_once(state, store, "export", job())


def import_backup(state: State, store: Store, text: str, size: int) -> State:
    # Each file has a job of its own, so that a second can't cut the first short.
    job = _import(store, text, size)
    state = table.cleared(state).with_job(f"import {table.entropy(store)}", job)
    return state.then(open="").notifying(partial(importing.progress, 0))


def _import(store: Store, text: str, size: int) -> Job:
    from tripeaks.app.storage.backup import LIMIT_MB, RefusedError, import_steps, texts_in

    def progress(state: State, store: Store) -> State:
        return state._replace(notice=partial(importing.progress, shown))

    try:
        records = texts_in(text, size)
        steps, done, shown = import_steps(store, records), 0, 0
        while True:
            # A long file is mostly results without moves, which are quick.
            for _ in range(stride := 1 + len(records) // 2000):
                next(steps)
            done += stride
            news = shown != (shown := min(99, 50 * done // (len(records) + 1)))
            yield progress if news else None
    except RefusedError as error:
        words = partial(importing.refusal, error.why, error.where, LIMIT_MB)
        return lambda state, _: state.notifying(words)
    except StopIteration as end:
        return partial(_report, *end.value)


def _report(merged: "Merged", damaged: int, state: State, store: Store) -> State:
    arrived = [new for new, _ in merged.games if is_unfinished(new)]
    tables = []
    for mode in MODES.values():
        # Of format 1's slots, which have no time, the one that was on the table comes last.
        plays = sorted((each for each in arrived if each.mode is mode), key=lambda it: it.played)
        state = table.offer(state, store, plays[-1]) if plays else state
        there = table_game(store, mode, state.tab.tables.get(mode), state.tab.today)
        tables += [mode.title] if there and there.id in {each.id for each in plays} else []
    ended = sum(is_unfinished(old) and not is_unfinished(new) for new, old in merged.games)
    facts = merged.results, len(arrived), tables, merged.parted, ended, merged.new_best, damaged
    return state.notifying(partial(importing.report, *facts))
