"""The helper's advice: a plan, a rewind, or that the goal is reached or lost.

Following it always ends. A rewind stops at a position from which the goal is certain or a new card
can be shown, and each move from there keeps that so.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from tripeaks.coach.evaluation import trained
from tripeaks.coach.weighing import exact_chance, quick_options, weighed_options
from tripeaks.game import CLEAR, DECK, DRAW, FIRST_WASTE, Aces, Game, Goal, Move, Scoring, Steps
from tripeaks.game.rules import positions_of
from tripeaks.helper.challenge import Challenge
from tripeaks.helper.facts import Advice, Follow, Lost, Reached, Rewind
from tripeaks.helper.knowledge import START, Knowledge, Position, Ranks, Table, line_of, ranks_in
from tripeaks.solver.solutions import Most

# A win looks likely where this many in 100 of the samples that win from the start still do.
_LIKELY = 75
# With so few cards unknown, the samples explore better than the coach does.
_SAMPLED_FROM = 12
# A win that scores this many in 100 of the best one known isn't worth a rewind.
_RICH_ENOUGH = 90


class _Moves(NamedTuple):
    """The next move, or several. They may go on past the end of a plan."""

    moves: tuple[Move, ...]
    certain: bool


_Decision = _Moves | Rewind | Lost | Reached


def advice_steps(
    game: Game, known: frozenset[int], rewound: bool, goal: Goal, earning: Scoring | None = None
) -> Steps[Advice]:
    """What to do in a game of which only the cards at the `known` places of the deal are real."""
    trained(game.aces)  # The first time, this is a step's worth of work.
    yield
    # With `earning`, a board should score as much as it can on the way to being cleared.
    richest = earning and (yield from _richest_win(game, known, earning))
    first = decision = richest or (yield from _decision(game, known, rewound, goal))
    if not isinstance(first, _Moves):
        return first
    end, asks = game, None
    while isinstance(decision, _Moves):
        for move in decision.moves:
            end = end.play(move)
            shown = *end.free, FIRST_WASTE + len(end.runs) - 1
            asks = next((at for at in shown if at not in known), None)
            if asks is not None or goal.is_met_in(end):
                break
        if asks is not None:
            break
        yield
        decision = yield from _decision(end, known, rewound, goal)
    return Follow(first.certain, end.moves[len(game.moves) :], asks)


def through_the_stock(game: Game, known: frozenset[int]) -> Follow | Rewind | None:
    """Draw to each unknown card of the stock, and then restart."""
    stock = range(len(DECK) - game.stock, len(DECK))
    if unknown := [at for at in stock if at not in known]:
        return Follow(False, tuple(DRAW for at in stock if at <= unknown[0]), unknown[0], "stock")
    return Rewind(len(game.moves)) if game.moves else None


def _richest_win(game: Game, known: frozenset[int], scoring: Scoring) -> Steps[_Decision | None]:
    """None until a win is certain from the start."""
    knowledge = _knowledge(ranks_in(game, known), game.aces, CLEAR)
    if not (best := (yield from knowledge.richest_win(game.start, scoring))):
        return None
    here = (yield from knowledge.richest_win(game, scoring)) if game.moves else best
    if here and 100 * here.most >= _RICH_ENOUGH * best.most:
        return _Moves(here.moves, certain=True)
    return _back_to_join(game, best)


def _back_to_join(game: Game, line: Most | None) -> Rewind:
    shared = takewhile(bool, map(eq, game.moves, line.moves if line else ()))
    return Rewind(len(game.moves) - sum(shared))


# Only the latest, as its samples can take twenty megabytes.
@lru_cache(maxsize=1)
def _knowledge(ranks: Ranks, aces: Aces, goal: Goal) -> Knowledge:
    return Knowledge(ranks, aces) if goal.kind == "clear" else Challenge(ranks, aces, goal)


def _decision(game: Game, known: frozenset[int], rewound: bool, goal: Goal) -> Steps[_Decision]:
    if goal.is_met_in(game):
        return Reached(goal.progress(game))
    knowledge = _knowledge(ranks_in(game, known), game.aces, goal)
    first_pass = not rewound and _all_seen(game, known)
    if isinstance(knowledge, Challenge):
        return (yield from _for_challenge(game, knowledge, first_pass))
    return (yield from _for_clearing(game, knowledge, first_pass))


def _for_clearing(game: Game, knowledge: Knowledge, first_pass: bool) -> Steps[_Decision]:
    here = line_of(game)[-1]
    certain = yield from knowledge.certain()
    if certain.has(here):
        return _Moves((_best_move(game, [certain]),), certain=True)
    possible = yield from knowledge.possible()
    if not possible.has(START):
        return Lost()
    revealing = yield from knowledge.revealing()
    # Even a hopeless line is worth its new cards, unless a win is already known.
    going_on = possible.has(here) or (revealing.has(here) and not certain.has(START))
    if going_on and first_pass:
        return (yield from _coached(game, possible, revealing))

    samples = yield from knowledge.samples()
    if knowledge.samples_are_all and not _votes(samples, START):
        return Lost()
    if going_on:
        return _Moves((_best_move(game, samples, [possible], [revealing]),), certain=False)
    return _back_to_likely(game, samples, possible)


def _for_challenge(game: Game, challenge: Challenge, first_pass: bool) -> Steps[_Decision]:
    goal, start = challenge.goal, game.start
    revealing = yield from challenge.revealing()
    going_on = revealing.has(line_of(game)[-1])
    # A first pass is seldom the top score, and showing the rest of its cards costs no rewind.
    scouting = first_pass and going_on and goal.kind == "score"
    vague = scouting or (challenge.vague and revealing.has(START))

    wanted = goal.target or (yield from challenge.limit(start, vague))
    if goal.progress(game) >= wanted:
        return Reached(goal.progress(game))
    if sure := (yield from challenge.sure(game, wanted)):
        return _Moves(sure.moves, certain=True)
    if wanted > (limit := (yield from challenge.limit(start, vague))):
        return Lost(limit if (yield from challenge.sure(start, limit)) else None)

    hope = (yield from challenge.hopeful(game, wanted)) if going_on and not vague else None
    worth_going_on = hope or (going_on and vague)
    if not worth_going_on and (yield from challenge.sure(start, wanted)):
        return (yield from _back_to_sure(game, challenge, wanted))
    # A later pass, which shows the last cards, may as well be the one that meets the goal.
    if hope and not first_pass:
        return _Moves(hope.moves, certain=False)
    if going_on:
        return _Moves(((yield from _exploring(game, challenge, revealing)),), certain=False)
    return _back_to_join(game, None if vague else (yield from challenge.hopeful(start, wanted)))


def _exploring(game: Game, challenge: Challenge, revealing: Table) -> Steps[Move]:
    here = line_of(game)[-1]
    moves = [move for move in _quick_order(game) if revealing.has(here.after(move))]
    if len(moves) == 1 or challenge.unknown_count > _SAMPLED_FROM:
        return moves[0]
    merits = {}
    for move in moves:
        merits[move] = yield from challenge.merit(here.after(move))
    return max(moves, key=merits.__getitem__)


def _all_seen(game: Game, known: frozenset[int]) -> bool:
    """Whether this line has shown every known card, so that the coach knows as much as we do."""
    face_down = game.board.difference(game.free)
    return known.isdisjoint((*face_down, *range(len(DECK) - game.stock, len(DECK))))


def _votes(tables: Sequence[Table], position: Position) -> int:
    return sum(table.has(position) for table in tables)


def _quick_order(game: Game) -> list[Move]:
    return [option.plan.move for option in quick_options(game.seen)]


def _best_move(game: Game, *voters: Sequence[Table]) -> Move:
    """By the votes of the first tables, then of the next, and last by the coach's quick order."""
    here = line_of(game)[-1]
    moves = _quick_order(game)
    return max(moves, key=lambda move: [_votes(tables, here.after(move)) for tables in voters])


def _coached(game: Game, *wanted: Table) -> Steps[_Moves]:
    here = line_of(game)[-1]
    options = yield from weighed_options(game.seen)
    by_move = {option.plan.move: option for option in options}
    move = max(by_move, key=lambda move: [table.has(here.after(move)) for table in wanted])
    exact = exact_chance(by_move[move])
    return _Moves((move,), certain=exact is not None and exact.wins == exact.games)


def _back_to_likely(game: Game, samples: Sequence[Table], possible: Table) -> Rewind:
    most = _votes(samples, START)

    def worth_trying(position: Position) -> bool:
        return possible.has(position) and 100 * _votes(samples, position) >= _LIKELY * most

    line = reversed(line_of(game))
    return Rewind(next(back for back, position in enumerate(line) if worth_trying(position)))


def _back_to_sure(game: Game, challenge: Challenge, wanted: int) -> Steps[Rewind]:
    """The start is sure and the end is not. Halving finds the last position that is."""
    positions = positions_of(game)
    sure, unsure = 0, len(game.moves)
    while (middle := (sure + unsure) // 2) > sure:
        if (yield from challenge.sure(positions[middle], wanted)):
            sure = middle
        else:
            unsure = middle
    return Rewind(len(game.moves) - sure)
