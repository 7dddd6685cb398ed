"""Adding records from elsewhere: a file, an older build, or a tab that couldn't save.

Results and Best are maxima, and games a union. Neither side has the last word, so a merge is
symmetric and can be repeated. `docs/saves.md` lists the laws.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tripeaks.app.modes import AnyGame, Play
from tripeaks.app.storage import days, games, results
from tripeaks.app.storage.lines import as_told_by, settled
from tripeaks.app.storage.recent import NUMBERS, RATINGS, RECENT, UNAIDED, keep_recent
from tripeaks.app.storage.results import Result, result_from, result_record
from tripeaks.app.storage.store import Store
from tripeaks.steps import Steps


class Merged(NamedTuple):
    # Each game that is new or has changed, and what was here under its id.
    games: list[tuple[AnyGame, AnyGame | None]]
    # How many of those are lines that had to be set apart.
    parted: int
    results: int
    new_best: bool


def merge_steps(store: Store, records: Mapping[str, Any]) -> Steps[Merged]:
    """The records are values by their names in storage. There is a step for each result."""
    their_results = [each for each in records.values() if isinstance(each, Result)]
    copies = [each for each in records.values() if isinstance(each, AnyGame)]
    theirs = {each.id: each for each in copies}
    ids = {*games.game_ids(store), *results.open_dailies(store), *theirs}
    yield from games.load_games(store, ids)  # So that the next step, which can't pause, is quick.
    ours = {each: play for each in sorted(ids) if (play := games.load_game(store, each))}
    merged = settled([*ours.values(), *copies, *_told(store, ours, theirs, their_results)])
    changed = []
    for new, old in ((play, ours.get(play.id)) for play in merged):
        if not old or (old.game, old.line, old.abandoned) != (new.game, new.line, new.abandoned):
            changed.append((new, old))
        games.save_game(store, new._replace(left=old.left) if old and old.line == new.line else new)
    for play in results.under_way([*ours.values(), *merged]):
        if (void := results.result_of(store, play)) and not void.finished:
            store.remove(result_record(void.id))
    live = {result_from(play).of for play in results.under_way([*merged])}
    standing = [each for each in their_results if each.finished or each.of not in live]
    added = yield from _add_results(store, standing, records)
    days.add_solved(store, records.get(days.SOLVED.name, frozenset()))
    scores = [each.mode.towards_best(each.score) for each in their_results]
    new_best = results.raise_best(store, max([records.get(results.BEST.name, 0), *scores]))
    return Merged(changed, sum(new.id not in ids for new, _ in changed), added, new_best)


def _told(
    store: Store, ours: dict[str, AnyGame], theirs: dict[str, AnyGame], their_results: list[Result]
) -> list[AnyGame]:
    there = {result.of: result for result in their_results}
    copies = []
    for play in (ours | theirs).values():
        if isinstance(play, Play) and play.id not in ours:
            copies += as_told_by(results.result_of(store, play), play)
        elif isinstance(play, Play) and play.id not in theirs:
            copies += as_told_by(there.get(result_from(play).of), play)
    return copies


def _add_results(store: Store, theirs: list[Result], records: Mapping[str, Any]) -> Steps[int]:
    added, replaced, places = 0, set(), {}
    for result in theirs:
        place, ours = results.place_for(store, result)
        if not ours or result.rank > ours.rank:
            store.save(result_record(place), result._replace(id=place))
            # One that only brings back the moves that were shed here is no news.
            added += not ours or ours[1:7] != result[1:7] or bool(ours.moves)
            replaced.add(place)
        if result.cards and not (ours and ours.rank > result.rank):
            places[result.id] = place
        yield

    recent = {*(store.load(RECENT) or []), *records.get(RECENT.name, []), *places.values()}
    kept = [each for each in map(store.load, map(result_record, recent)) if each and each.cards]
    unaided = set(store.load(UNAIDED) or []) - replaced
    unaided |= {places[each] for each in records.get(UNAIDED.name, []) if each in places}
    numbers = {places[at]: it for at, it in records.get(NUMBERS.name, {}).items() if at in places}
    if recent:
        oldest_first = [each.id for each in sorted(kept, key=lambda it: (it.ended, it.of))]
        keep_recent(store, oldest_first, unaided, numbers)
    if ratings := store.load(RATINGS):
        store.save(RATINGS, {each: ratings[each] for each in ratings if each not in replaced})
    return added
