"""Recording a result. Only the latest keep their cards and moves."""

from collections.abc import Iterable

from tripeaks.app.core import LAST, LAST_MOMENT, Play, Record, Store, checked, row, within
from tripeaks.app.storage import games, results
from tripeaks.app.storage.results import Result, result_from, result_record

REPLAYS_KEPT = 500
# The start of 2026. A clock that shows less has been reset, and can't say that another was wrong.
_FIRST_MOMENT = 1_767_225_600_000
# Devices differ by a little, or by a wrong time zone, and that is left alone.
_SKEW = 24 * 3_600_000
# A game's skill; what each habit cost in it; and each habit's costliest move.
Rated = tuple[float, tuple[int, ...], tuple[int, ...]]


def _parse_rating(data: object) -> Rated:
    skill, *lists = row(data, 3)
    costs, moves = (tuple(checked(it, int) for it in checked(each, list)) for each in lists)
    return checked(skill, float), costs, moves


# The ids of the results that still have their cards and moves, oldest first.
RECENT = Record[list[str]]("recent", lambda data: checked(data, str).split(), " ".join, LAST)
# When the last result ended.
LATEST = Record("latest", lambda data: within(data, LAST_MOMENT), int, LAST)
# By a fingerprint of the game. They can be worked out again, so they are never exported.
RATINGS: Record[dict[str, Rated]] = Record(
    "ratings", lambda data: {at: _parse_rating(it) for at, it in checked(data, dict).items()}, dict
)


def record_result(store: Store, play: Play) -> None:
    """Note a game that has ended or is being given up. On one device, the first finish stands."""
    if not play.gives_result or ((earlier := results.result_of(store, play)) and earlier.finished):
        return
    # Its cards were known if they have been played, or helped with, in another game.
    goes = games.goes_at(store, play.game) if play.mode.fixed else []
    known = play.helped or any(go.line or go.helped for go in goes)
    now = store.device.now()
    result = result_from(play._replace(helped=known, played=min(play.played, now)))
    if _FIRST_MOMENT < now < (store.load(LATEST) or 0) - _SKEW:
        _wind_back(store, now, result.ended)
    store.save(result_record(result.id), result)
    keep_recent(store, [result])


def _wind_back(store: Store, now: int, before: int) -> None:
    """Results that a wrong clock has dated ahead would count as the latest until that day came."""
    ahead = [each for each in results.stored_results(store) if each.ended > now]
    for back, result in enumerate(sorted(ahead, key=lambda each: -each.ended), 1):
        store.save(result_record(result.id), result._replace(ended=max(0, before - back)))
    store.save(LATEST, now)


def keep_recent(store: Store, new: Iterable[Result]) -> None:
    """Let the latest results keep their cards and moves, and the rest shed them."""
    if not (new := sorted(new, key=lambda each: (each.ended, each.id))):
        return
    latest = store.load(LATEST) or 0
    ids = [*dict.fromkeys([*(store.load(RECENT) or []), *(each.id for each in new if each.cards)])]
    if new[0].ended <= latest:  # They belong somewhere among the others.
        kept = filter(None, map(store.load, map(result_record, ids)))
        ids = [each.id for each in sorted(kept, key=lambda it: (it.ended, it.id)) if each.cards]
    for record in map(result_record, ids[:-REPLAYS_KEPT]):
        if result := store.load(record):
            store.save(record, result.shed())
    store.save(RECENT, ids[-REPLAYS_KEPT:])
    store.save(LATEST, max(latest, new[-1].ended))
