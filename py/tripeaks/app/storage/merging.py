"""Adding records from elsewhere: a file, an older format, or a tab that couldn't save.

Results and Best are maxima, and games a union. Neither side has the last word, so a merge is
symmetric and can be repeated. `docs/saves.md` lists the laws.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tripeaks.app.modes import AnyGame, Play
from tripeaks.app.storage import days, games, results
from tripeaks.app.storage.lines import as_told_by, settled
from tripeaks.app.storage.recent import keep_recent
from tripeaks.app.storage.results import Result, result_from, result_record
from tripeaks.app.storage.store import Store
from tripeaks.app.storage.tidying import complete_results
from tripeaks.game import Steps


class Merged(NamedTuple):
    # Each game that is new or has changed, and what was here under its id.
    games: list[tuple[AnyGame, AnyGame | None]]
    # How many of those are lines that had to be set apart.
    parted: int
    results: int
    new_best: bool


def merge_steps(store: Store, records: Mapping[str, Any]) -> Steps[Merged]:
    """The records are values by their names in storage. There is a step for each result."""
    theirs = {each.id: each for each in records.values() if isinstance(each, AnyGame)}
    their_results = {each.id: each for each in records.values() if isinstance(each, Result)}
    best = results.best_score(store)
    ids = {*theirs, *(each.id for each in (yield from complete_results(store)))}
    yield from games.load_games(store, ids)  # So that the next step, which can't pause, is quick.
    ours = {each: play for each in sorted(ids) if (play := games.load_game(store, each))}
    merged = settled([*ours.values(), *theirs.values(), *_told(store, ours, theirs, their_results)])
    changed = []
    for new, old in ((play, ours.get(play.id)) for play in merged):
        if not old or (old.game, old.line, old.abandoned) != (new.game, new.line, new.abandoned):
            changed.append((new, old))
        games.save_game(store, new)
    for play in results.under_way([*ours.values(), *merged]):
        if (void := results.result_of(store, play)) and not void.finished:
            store.remove(result_record(void.id).key)
    live = {result_from(play).id for play in results.under_way([*merged])}
    standing = [each for each in their_results.values() if each.finished or each.id not in live]
    added = yield from _add_results(store, standing)
    days.add_solved(store, records.get(days.SOLVED.name, frozenset()))
    scores = [each.mode.towards_best(each.score) for each in standing]
    results.raise_best(store, top := max([records.get(results.BEST.name, 0), *scores]))
    return Merged(changed, sum(new.id not in ids for new, _ in changed), added, top > best)


def _told(
    store: Store, ours: dict[str, AnyGame], theirs: dict[str, AnyGame], there: dict[str, Result]
) -> list[AnyGame]:
    copies = []
    for play in (ours | theirs).values():
        if isinstance(play, Play) and play.id not in ours:
            copies += as_told_by(results.result_of(store, play), play)
        elif isinstance(play, Play) and play.id not in theirs:
            copies += as_told_by(there.get(result_from(play).id), play)
    return copies


def _add_results(store: Store, theirs: list[Result]) -> Steps[int]:
    added, better = 0, []
    for result in theirs:
        ours = store.load(record := result_record(result.id))
        if not ours or result.rank > ours.rank:
            store.save(record, result)
            # One that only brings back the moves that were shed here is no news.
            added += not ours or ours != result.shed()
            better.append(result)
        yield
    keep_recent(store, better)
    return added
