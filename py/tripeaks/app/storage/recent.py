"""Recording a result, and what only the latest keep: their moves, numbers and ratings."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from tripeaks.app.modes import Mode, Play
from tripeaks.app.storage import games
from tripeaks.app.storage.records import Record, checked, within
from tripeaks.app.storage.results import place_for, result_from, result_record
from tripeaks.app.storage.store import Store
from tripeaks.deals import LAST_NUMBER, Deal

REPLAYS_KEPT = 500
# A game's skill; what each habit cost in it; and each habit's costliest move.
Rated = tuple[float, tuple[int, ...], tuple[int, ...]]


def _parse_ratings(data: dict[str, Any]) -> dict[str, Rated]:
    def whole(numbers: list[Any]) -> tuple[int, ...]:
        return tuple(checked(number, int) for number in numbers)

    return {
        result_id: (checked(skill, float), whole(costs), whole(moves))
        for result_id, (skill, costs, moves) in data.items()
    }


# The results that still have their cards and moves, oldest first.
RECENT: Record[list[str]] = Record(1, "recent", lambda data: checked(data, str).split(), " ".join)
# Those from Practice that are known to have had no hint, peek or undo.
UNAIDED = Record(2, "unaided", RECENT.parse, RECENT.dump)
NUMBERS: Record[dict[str, int]] = Record(
    3, "numbers", lambda data: {at: within(it, LAST_NUMBER) for at, it in data.items()}, dict
)
# These can be worked out again from the moves, so they are never exported.
RATINGS: Record[dict[str, Rated]] = Record(2, "ratings", _parse_ratings, dict)


def record_result(store: Store, play: Play) -> None:
    """Note a game that has ended or is being given up. On one device, the first finish stands."""
    result = result_from(play)
    place, earlier = place_for(store, result)
    if not (play.counts and play.line) or (earlier and earlier.finished):
        return
    store.save(result_record(place), result._replace(id=place))
    if result.finished:
        unaided = [place] if play.mode.has_tools and not play.helped else []
        numbers = {place: play.number} if play.number else {}
        recent = [*(store.load(RECENT) or []), place]
        keep_recent(store, recent, [*(store.load(UNAIDED) or []), *unaided], numbers)


def keep_recent(
    store: Store, oldest_first: list[str], unaided: Iterable[str], numbers: dict[str, int]
) -> None:
    """Let the latest of these results keep their cards and moves, and the rest shed them."""
    for record in map(result_record, oldest_first[:-REPLAYS_KEPT]):
        if result := store.load(record):
            store.save(record, result._replace(cards="", moves=""))
    kept = oldest_first[-REPLAYS_KEPT:]
    unaided, numbers = set(unaided), (store.load(NUMBERS) or {}) | numbers
    store.save(RECENT, kept)
    store.save(UNAIDED, [each for each in kept if each in unaided])
    store.save(NUMBERS, {each: numbers[each] for each in kept if each in numbers})


def lost_the_last(store: Store, mode: Mode, count: int) -> bool:
    """Whether so many of a mode's latest finished games were all lost."""
    latest = map(store.load, map(result_record, reversed(store.load(RECENT) or [])))
    endings = (result.ending for result in latest if result and result.mode is mode)
    return list(islice(endings, count)) == ["lost"] * count


def replay_of(store: Store, result_id: str) -> Play | None:
    """A result's game, with the number that was noted for its deal or that a stored game has."""
    result = store.load(result_record(result_id))
    if not (play := result and result.replay()):
        return None
    stored = [games.load_game(store, play.id), *games.goes_at(store, play.game)]
    numbers = [(store.load(NUMBERS) or {}).get(result_id)]
    numbers += [each.number for each in stored if isinstance(each, Play)]
    right = (each for each in numbers if each and Deal.numbered(each) == play.game.deal)
    return play._replace(number=next(right, None))
