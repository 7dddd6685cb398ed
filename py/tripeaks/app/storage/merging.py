"""Adding records from elsewhere: a file, an older format, or a tab that couldn't save.

Results and Best are maxima, and games a union. Neither side has the last word, so a merge is
symmetric and can be repeated. `docs/saves.md` lists the laws.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tripeaks.app.core import SETS, Play, Store
from tripeaks.app.storage import games, results
from tripeaks.app.storage.lines import as_told_by, settled
from tripeaks.app.storage.recent import keep_recent
from tripeaks.app.storage.results import Result, result_from, result_record
from tripeaks.app.storage.tidying import complete_results
from tripeaks.game import Steps


class Merged(NamedTuple):
    # Each game that is new or has changed, and what was here under its id.
    games: list[tuple[Play, Play | None]]
    # How many of those are lines that had to be set apart.
    parted: int
    results: int
    new_best: bool
    # Such as stars.
    new_in_sets: bool


def merge_steps(store: Store, records: Mapping[str, Any]) -> Steps[Merged]:
    """The records are values by their names in storage. There is a step for each result."""
    theirs = {each.id: each for each in records.values() if isinstance(each, Play)}
    there = {each.id: each for each in records.values() if isinstance(each, Result)}
    best = results.best_score(store)
    ids = {*theirs, *(each.id for each in (yield from complete_results(store)))}
    yield from games.load_games(store, ids)  # So that the step that settles them is quick.
    here = {game_id: results.result_of(store, play) for game_id, play in theirs.items()}
    # A game that ends here must find its result, or it would make another.
    added = yield from _add_results(store, [each for each in there.values() if each.finished])
    ours = {each: play for each in sorted(ids) if (play := games.load_game(store, each))}
    # Where a side has only a result left of a game, that stands for its copy.
    told = [it for at in theirs.keys() - ours for it in as_told_by(here[at], theirs[at])]
    for play in (ours[game_id] for game_id in sorted(ours.keys() - theirs)):
        told += as_told_by(there.get(result_from(play).id), play)
    merged = settled([*ours.values(), *theirs.values(), *told])
    changed = []
    for new, old in ((play, ours.get(play.id)) for play in merged):
        if not old or (old.game, old.line, old.abandoned) != (new.game, new.line, new.abandoned):
            changed.append((new, old))
        games.save_game(store, new)
    for play in results.under_way([*ours.values(), *merged]):
        if (void := results.result_of(store, play)) and not void.finished:
            store.remove(result_record(void.id).key)
    live = {result_from(play).id for play in results.under_way([*merged])}
    given_up = [each for each in there.values() if not (each.finished or each.id in live)]
    added += yield from _add_results(store, given_up)
    sets = {name: store.load(SETS[name]) or frozenset() for name in SETS.keys() & records}
    for name, had in sets.items():
        store.save(SETS[name], records[name] | had)
    scores = [each.mode.towards_best(each.score) for each in there.values()]
    results.raise_best(store, top := max([records.get(results.BEST.name, 0), *scores]))
    grown = any(records[name] - had for name, had in sets.items())
    return Merged(changed, sum(new.id not in ids for new, _ in changed), added, top > best, grown)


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
