"""The helper's advice: a move, a rewind, or that the deal is lost.

Following it always ends. A rewind stops at a position that could still be won, and from there
each move keeps that so, until the game is won or a new card is shown.
"""

from collections.abc import Sequence
from itertools import accumulate

from tripeaks.cards import DECK
from tripeaks.coach.evaluation import trained
from tripeaks.coach.weighing import exact_chance, quick_options, weighed_options
from tripeaks.deals import FIRST_WASTE
from tripeaks.goals import CLEAR, Goal
from tripeaks.helper.facts import Advice, Lost, Play, Reached, Rewind
from tripeaks.helper.knowledge import START, Position, Table, knowledge_of
from tripeaks.rules import Game, Move
from tripeaks.seen import seen_in
from tripeaks.steps import Steps

# A win looks likely where this many in 100 of the samples that win from the start still do.
_LIKELY = 75


def advice_steps(
    game: Game, known: frozenset[int], rewound: bool, goal: Goal = CLEAR
) -> Steps[Advice]:
    """What to do in a game of which only the cards at the `known` places of the deal are real."""
    trained(game.aces)  # The first time, this is a step's worth of work.
    yield
    first = advice = yield from _next(game, known, rewound, goal)
    if not isinstance(first, Play):
        return first
    end, asks = game, None
    while isinstance(advice, Play):
        end = end.play(advice.move)
        shown = *end.free, FIRST_WASTE + len(end.runs) - 1
        if (asks := next((at for at in shown if at not in known), None)) is not None:
            break
        yield
        advice = yield from _next(end, known, rewound, goal)
    return Play(first.move, first.certain, end.moves[len(game.moves) :], asks)


def _next(game: Game, known: frozenset[int], rewound: bool, goal: Goal) -> Steps[Advice]:
    if game.state == "won" or goal.progress(game) >= (goal.target or goal.ceiling):
        return Reached(goal.progress(game))
    knowledge = knowledge_of(game, known)
    line = list(accumulate(game.moves, Position.after, initial=START))
    here = line[-1]

    certain = yield from knowledge.certain()
    if certain.has(here):
        return Play(_best_move(game, here, [certain]), True, (), None)
    possible = yield from knowledge.possible()
    if not possible.has(START):
        return Lost()
    revealing = yield from knowledge.revealing()
    # Even a hopeless line is worth its new cards, unless a win is already known.
    going_on = possible.has(here) or (revealing.has(here) and not certain.has(START))
    if going_on and not rewound and _all_seen(game, known):
        return (yield from _coached(game, here, possible, revealing))

    samples = yield from knowledge.samples()
    if knowledge.samples_are_all and not _votes(samples, START):
        return Lost()
    if going_on:
        return Play(_best_move(game, here, samples, [possible], [revealing]), False, (), None)
    return Rewind(_moves_back(line, samples, possible))


def _all_seen(game: Game, known: frozenset[int]) -> bool:
    """Whether this line has shown every known card, so that the coach knows as much as we do."""
    face_down = game.board.difference(game.free)
    return known.isdisjoint((*face_down, *range(len(DECK) - game.stock, len(DECK))))


def _votes(tables: Sequence[Table], position: Position) -> int:
    return sum(table.has(position) for table in tables)


def _best_move(game: Game, here: Position, *voters: Sequence[Table]) -> Move:
    """By the votes of the first tables, then of the next, and last by the coach's quick order."""
    moves = [option.plan.move for option in quick_options(seen_in(game))]
    return max(moves, key=lambda move: [_votes(tables, here.after(move)) for tables in voters])


def _coached(game: Game, here: Position, *wanted: Table) -> Steps[Play]:
    options = yield from weighed_options(seen_in(game))
    by_move = {option.plan.move: option for option in options}
    move = max(by_move, key=lambda move: [table.has(here.after(move)) for table in wanted])
    exact = exact_chance(by_move[move])
    return Play(move, exact is not None and exact.wins == exact.games, (), None)


def _moves_back(line: Sequence[Position], samples: Sequence[Table], possible: Table) -> int:
    most = _votes(samples, START)

    def worth_trying(position: Position) -> bool:
        return possible.has(position) and 100 * _votes(samples, position) >= _LIKELY * most

    return next(back for back, position in enumerate(reversed(line)) if worth_trying(position))
