"""The exact answer for a position, with a line of moves that proves it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from tripeaks.game import DRAW, RANK_LETTERS, SLOTS, Game, Move, Steps, TriPeaksError, finish
from tripeaks.game.goals import SCORINGS, Goal, Scoring, points_for_run
from tripeaks.game.layout import PEAKS
from tripeaks.solver.boards import Boards, Ladder, highest_rung, holds
from tripeaks.solver.reach import Puzzle, Winning, reached_by_turn, winning_by_turn
from tripeaks.solver.scoring import Layer, Scorer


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


@dataclass(frozen=True)
class Most:
    """`most` counts from the start of the deal. `moves` goes on from the position, and earns it."""

    most: int
    moves: tuple[Move, ...]


def solve(game: Game) -> Solution:
    """Solve a fresh deal or any position, with every card known."""
    return finish(solve_steps(game))


def solve_steps(game: Game) -> Steps[Solution]:
    if game.state == "won":
        return Solution(True, game.score, len(SLOTS), ())
    puzzle = Puzzle.of(game)
    winning = yield from winning_by_turn(puzzle)
    can_win = holds(winning[0][puzzle.tops[0]], puzzle.start)
    if can_win and (win := (yield from top_score(game, puzzle, "classic", winning=winning))):
        return Solution(True, win.most, len(SLOTS), win.moves)
    taken = yield from most_taken(puzzle, puzzle.space.at_least_gone[: len(SLOTS)])
    return Solution(False, None, taken.most, taken.moves)


def most(game: Game, goal: str, scoring: Scoring = "classic") -> Most:
    """The top "score" of any line, won or lost, or the most cards of a rank from the board."""
    if goal not in ("score", *RANK_LETTERS):
        raise TriPeaksError(f"A goal is 'score' or one rank of {RANK_LETTERS}, not {goal!r}.")
    if scoring not in SCORINGS:
        raise TriPeaksError(f"Scoring is 'classic' or 'microsoft', not {scoring!r}.")
    if scoring == "microsoft" and game.layout != PEAKS:
        raise TriPeaksError("Microsoft's scoring is for the layout 'peaks' only.")
    puzzle, rank = Puzzle.of(game), Goal(goal).rank
    if rank is None:
        # No score is below the floor of 0.
        return cast("Most", finish(top_score(game, puzzle, scoring)))
    slots = (slot for slot in SLOTS if game.deal.cards[slot].rank == rank)
    return finish(most_taken(puzzle, puzzle.space.ladder_taking(slots)))


def top_score(
    game: Game, puzzle: Puzzle, scoring: Scoring, floor: int = 0, winning: Winning | None = None
) -> Steps[Most | None]:
    """Of the game as the puzzle goes on with it. None if that is below the floor."""
    if game.state == "won":
        score = Goal("score", scoring).progress(game)
        return Most(score, ()) if score >= floor else None
    each = points_for_run(scoring, 1)
    surplus = sum(points_for_run(scoring, run) - run * each for run in game.runs)
    scorer = Scorer(puzzle, scoring, winning)
    if best := (yield from scorer.best(floor - surplus)):
        moves = yield from _line(puzzle, best.layers, best.board, best.surplus, scorer.surplus_of)
        return Most(surplus + best.worth, moves)
    return None


def most_taken(puzzle: Puzzle, ladder: Ladder) -> Steps[Most]:
    """The highest rung that can be reached, in the earliest turn and with no take after it."""
    reached = [1 << puzzle.start]
    for each in reached_by_turn(puzzle):
        if reached[-1] & ladder[-1]:
            break
        reached.append(each)
        yield
    count = highest_rung(ladder, reached[-1])
    turns = next(turn for turn, each in enumerate(reached) if each & ladder[count])
    ends = reached[turns] & ladder[count]
    layers = [{0: each} for each in reached[:turns]]
    moves = yield from _line(puzzle, layers, ends.bit_length() - 1, 0, lambda _turn, _takes: 0)
    return Most(count, moves)


def _line(
    puzzle: Puzzle, layers: list[Layer], board: int, surplus: int, gain: Callable[[int, int], int]
) -> Steps[tuple[Move, ...]]:
    """Walk back from the last board, finding in each turn a run that starts in its layer."""
    moves: list[Move] = []
    for turn, layer in reversed(list(enumerate(layers))):
        starts = (layer.get(surplus - gain(turn, takes), 0) for takes in range(len(SLOTS) + 1))
        board, run = yield from _run_ending_on(puzzle, puzzle.tops[turn], board, starts)
        surplus -= gain(turn, len(run))
        if moves or run:
            moves[:0] = DRAW, *run
    return tuple(moves[1:])


def _run_ending_on(
    puzzle: Puzzle, top: int, board: int, starts_by_length: Iterable[Boards]
) -> Steps[tuple[int, tuple[int, ...]]]:
    """The shortest run from this top to this board, with the board that it starts on."""
    # By starting board and the tops that the run can follow. One run of each kind is enough.
    runs: dict[tuple[int, Sequence[int]], tuple[int, ...]] = {(board, range(len(puzzle.slots))): ()}
    for starts in starts_by_length:
        for (start, tops), run in runs.items():
            if top in tops and holds(starts, start):
                return start, run
        shorter, runs = runs, {}
        for (end, tops), run in shorter.items():
            for rank in tops:
                for slot in puzzle.slots[rank]:
                    if holds(puzzle.space.free[slot], start := end + puzzle.space.weights[slot]):
                        # The first is kept, as it is the one chosen from a position within the run.
                        runs.setdefault((start, puzzle.neighbours[rank]), (slot, *run))
        yield
    raise AssertionError("Every board of a layer comes from one of the layer before")
