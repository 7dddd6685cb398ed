"""The result that each game leaves for good, and Classic's best score.

Each result has a record of its own, named after its deal or its day. So a game counts once,
tabs can't overwrite each other's results, and a move costs the same however many there are.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from itertools import product
from typing import Any, Literal, NamedTuple, get_args

from tripeaks.app.saves import MODES, Mode, Play, dump_moves, parse_moves
from tripeaks.app.store import Record, Store, checked
from tripeaks.deals import STOCK_SIZE, Deal
from tripeaks.layout import SLOTS
from tripeaks.rules import ACES_SETTINGS, Aces, Game, best_score_after, run_points, winning_bonus

Outcome = Literal["won", "lost", "abandoned"]

REPLAYS_KEPT = 500
TOP_SCORE = run_points(len(SLOTS)) + winning_bonus(STOCK_SIZE)
FAMILY = "result."
_LAST_MOMENT = 253_402_300_799_999  # The end of the year 9999, past which there is no date.
_ID_PRIME = 2**44 - 17
# Mode, aces and outcome are stored as their initials, to keep 10,000 results small.
_KINDS: dict[str, tuple[Mode, Aces, Outcome]] = {
    mode[0] + aces[0] + outcome[0]: (mode, aces, outcome)
    for mode, aces, outcome in product(MODES, ACES_SETTINGS, get_args(Outcome))
}


class Result(NamedTuple):
    id: str
    ended: int
    mode: Mode
    aces: Aces
    outcome: Outcome
    score: int
    longest_run: int
    cards: str = ""
    moves: str = ""

    @property
    def finished(self) -> bool:
        return self.outcome != "abandoned"

    def replay(self) -> Game:
        """The game itself, for as long as its cards and moves are kept."""
        game = Game(Deal.from_code(self.cards), self.aces).play(*parse_moves(self.moves))
        if (game.state, game.score) != (self.outcome, self.score):
            raise ValueError("the moves don't lead to the result")
        return game

    def supersedes(self, other: "Result | None") -> bool:
        """Of two results for one deal, the first that was finished stands."""
        return other is None or (not self.finished, self.ended) < (not other.finished, other.ended)


def _within(value: object, most: int) -> int:
    number = checked(value, int)
    if not 0 <= number <= most:
        raise ValueError(f"{number} is out of range")
    return number


def _parse_result(result_id: str, data: list[Any]) -> Result:
    ended, kind, score, longest_run, *replay = data
    mode, aces, outcome = _KINDS[kind]
    if mode == "daily":
        date.fromisoformat(result_id)
    return Result(
        result_id,
        _within(ended, _LAST_MOMENT),
        mode,
        aces,
        outcome,
        _within(score, TOP_SCORE),
        _within(longest_run, len(SLOTS)),
        *(checked(text, str) for text in replay),
    )


def _dump_result(result: Result) -> list[object]:
    kind = result.mode[0] + result.aces[0] + result.outcome[0]
    replay = [result.cards, result.moves] if result.cards else []
    return [result.ended, kind, result.score, result.longest_run, *replay]


def result_record(result_id: str) -> Record[Result]:
    return Record(FAMILY + result_id, lambda data: _parse_result(result_id, data), _dump_result)


BEST = Record("best", lambda data: _within(data, TOP_SCORE), int)
# The results that still have their cards and moves, oldest first.
RECENT: Record[list[str]] = Record("recent", lambda data: checked(data, str).split(), " ".join)


def result_id(play: Play) -> str:
    if play.day:
        return play.day.isoformat()
    return f"{int.from_bytes(play.game.deal.code.encode()) % _ID_PRIME:011x}"


def all_results(store: Store) -> Iterator[Result]:
    for name in store.names(FAMILY):
        if result := store.load(result_record(name.removeprefix(FAMILY))):
            yield result


def record_result(store: Store, play: Play, now: int) -> None:
    """Note a game that has ended, or one that is being left unfinished."""
    game = play.game
    about = result_id(play), now, play.mode, game.aces
    if game.state == "playing":
        result = Result(*about, "abandoned", 0, 0)
    else:
        replay = game.deal.code, dump_moves(game.moves)
        result = Result(*about, game.state, game.score, max(game.runs), *replay)
    record = result_record(result.id)
    earlier = store.load(record)
    # Not `supersedes`: a clock that was set back must not let a second try replace the first.
    if play.counts and (earlier is None or (result.finished and not earlier.finished)):
        store.save(record, result)
        if result.finished:
            keep_replays(store, [*(store.load(RECENT) or []), result.id])


def keep_replays(store: Store, oldest_first: Iterable[str]) -> None:
    """Let the latest of these results keep their cards and moves, and the rest shed them."""
    ids = list(oldest_first)
    for record in map(result_record, ids[:-REPLAYS_KEPT]):
        if result := store.load(record):
            store.save(record, result._replace(cards="", moves=""))
    store.save(RECENT, ids[-REPLAYS_KEPT:])


def best_score(store: Store) -> int:
    return store.load(BEST) or 0


def raise_best(store: Store, score: int) -> bool:
    """Say whether the score is a new best."""
    better = score > best_score(store)
    if better:
        store.save(BEST, score)
    return better


def record_best(store: Store, play: Play) -> bool:
    return play.mode == "classic" and raise_best(store, best_score_after(play.game, 0))


def mend_best(store: Store) -> None:
    """The results can give back a best score that was damaged."""
    if store.has(BEST.name) and store.load(BEST) is None:
        scores = [result.score for result in all_results(store) if result.mode == "classic"]
        raise_best(store, max(scores, default=0))
