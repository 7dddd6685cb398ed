"""The exact answer for a position, with a line of moves that proves it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from tripeaks.analysis.boards import BOARD_COUNT, FREE, WEIGHT, holds, with_cards_gone
from tripeaks.analysis.reach import Puzzle, reached_by_turn, winning_by_turn
from tripeaks.analysis.scoring import Layer, Scorer, surplus_of
from tripeaks.cards import RANKS
from tripeaks.layout import SLOTS
from tripeaks.rules import DRAW, Game, Move
from tripeaks.steps import Steps, finish


@dataclass(frozen=True)
class Solution:
    """What a game allows. The score and the cards count from the start of the deal.

    `moves` goes on from the position that was solved. It earns `best_score`, the best of any
    line that wins; where none does, it brings the cards taken to `most_cards`.
    """

    winnable: bool
    best_score: int | None
    most_cards: int
    moves: tuple[Move, ...]


def solve(game: Game) -> Solution:
    """Solve a fresh deal or any position, with every card known.

    >>> from tripeaks import Deal
    >>> game = Game(Deal.numbered(1))
    >>> solution = solve(game)
    >>> solution.best_score, game.play(*solution.moves).state
    (142, 'won')
    """
    return finish(solve_steps(game))


def solve_steps(game: Game) -> Steps[Solution]:
    if game.state == "won":
        return Solution(True, game.score, len(SLOTS), ())
    puzzle = Puzzle.of(game)
    winning = yield from winning_by_turn(puzzle)
    if not holds(winning[0][puzzle.tops[0]], puzzle.start):
        return (yield from _most_cards(puzzle))
    win = yield from Scorer(puzzle, winning).best_win()
    moves = _line(puzzle, win.layers, BOARD_COUNT - 1, win.surplus, partial(surplus_of, puzzle))
    return Solution(True, game.play(*moves).score, len(SLOTS), moves)


def _most_cards(puzzle: Puzzle) -> Steps[Solution]:
    reached = [1 << puzzle.start]
    for boards in reached_by_turn(puzzle):
        reached.append(boards)
        yield
    most = max(count for count in SLOTS if reached[-1] & with_cards_gone(count))
    # The earliest turn that gets there, so that the line has no needless draw.
    turns = next(turn for turn, boards in enumerate(reached) if boards & with_cards_gone(most))
    end = (reached[turns] & with_cards_gone(most)).bit_length() - 1
    layers = [{0: boards} for boards in reached[:turns]]
    return Solution(False, None, most, _line(puzzle, layers, end, 0, lambda _turn, _takes: 0))


def _line(
    puzzle: Puzzle, layers: list[Layer], board: int, surplus: int, gain: Callable[[int, int], int]
) -> tuple[Move, ...]:
    """Walk back from the last board, finding in each turn a run that starts in its layer."""
    moves: list[Move] = []
    for turn, layer in reversed(list(enumerate(layers))):
        board, run = next(
            (start, run)
            for start, run in _runs_ending_on(puzzle, puzzle.tops[turn], board)
            if holds(layer.get(surplus - gain(turn, len(run)), 0), start)
        )
        surplus -= gain(turn, len(run))
        moves[:0] = DRAW, *run
    return tuple(moves[1:])


def _runs_ending_on(puzzle: Puzzle, top: int, board: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Runs from this top that end on this board, shortest first, with the board each starts on."""
    # By starting board and the tops that the run can follow. One run of each kind is enough.
    runs: dict[tuple[int, Sequence[int]], tuple[int, ...]] = {(board, RANKS): ()}
    while runs:
        yield from ((start, run) for (start, tops), run in runs.items() if top in tops)
        runs = {
            (start - WEIGHT[slot], puzzle.neighbours[rank]): (slot, *run)
            for (start, tops), run in runs.items()
            for rank in tops
            for slot in puzzle.slots[rank]
            if holds(FREE[slot], start - WEIGHT[slot])
        }
