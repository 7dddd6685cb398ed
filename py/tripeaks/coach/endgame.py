"""With few cards unseen, the game worked out over every order in which they could lie."""

from itertools import permutations
from math import factorial
from typing import NamedTuple

from tripeaks.coach.glance import Terrain, bits_of, terrain_of, turned_by
from tripeaks.game import DRAW, NEIGHBOURS, Aces, Layout, Move, Seen, Steps, winning_bonus

MOST_UNSEEN = 5
_POSITIONS_PER_STEP = 100


class Prospect(NamedTuple):
    """Totals over the orders of the unseen cards, with best play. The greater is the better."""

    wins: int
    # Those still to be earned.
    points: int
    orders: int


# The board, the slot and rank of each free card, the unseen ranks, the top, the stock and the run.
_Position = tuple[int, tuple[tuple[int, int], ...], tuple[int, ...], int, int, int]


def is_endgame(seen: Seen) -> bool:
    return len(seen.board) - len(seen.free) + seen.stock <= MOST_UNSEEN


class Endgame:
    """Remembers what it has worked out, so make one for each decision or game and let it go."""

    def __init__(self, aces: Aces, layout: Layout) -> None:
        self._terrain = terrain_of(layout)
        self._neighbours = NEIGHBOURS[aces]
        self._best: dict[_Position, tuple[int, int]] = {}

    def prospects(self, seen: Seen) -> Steps[dict[Move, Prospect]]:
        """Of each legal move."""
        board = bits_of(seen.board)
        known = tuple((slot, card.rank) for slot, card in sorted(seen.free.items()))
        unseen = tuple(rank for rank, count in enumerate(seen.unseen) for _ in range(count))
        position = board, known, unseen, seen.waste.rank, seen.stock, seen.run
        totals = yield from self._totals(position)
        return {move: Prospect(*each, factorial(len(unseen))) for move, each in totals.items()}

    def _totals(self, position: _Position) -> Steps[dict[Move, tuple[int, int]]]:
        _, known, unseen, top, stock, run = position
        orders = factorial(len(unseen))
        moves: list[Move] = [slot for slot, rank in known if rank in self._neighbours[top]]
        totals = {}
        for move in [*moves, DRAW] if stock else moves:
            wins, points = 0, 0 if move == DRAW else (run + 1) * orders
            for after in _outcomes(self._terrain, position, move):
                best = self._best.get(after) or (yield from self._work_out(after))
                wins += best[0]
                points += best[1]
            totals[move] = wins, points
        return totals

    def _work_out(self, position: _Position) -> Steps[tuple[int, int]]:
        board, _, unseen, _, stock, _ = position
        if board:
            best = max((yield from self._totals(position)).values(), default=(0, 0))
        else:
            orders = factorial(len(unseen))
            best = orders, orders * winning_bonus(stock)
        self._best[position] = best
        if len(self._best) % _POSITIONS_PER_STEP == 0:
            yield
        return best


def _outcomes(terrain: Terrain, position: _Position, move: Move) -> list[_Position]:
    """A position for each way of picking the cards that the move shows, all equally likely."""
    board, known, unseen, _, stock, run = position
    if move == DRAW:
        return [
            (board, known, unseen[:at] + unseen[at + 1 :], rank, stock - 1, 0)
            for at, rank in enumerate(unseen)
        ]
    cards = dict(known)
    top, turned, left = cards.pop(move), turned_by(terrain, board)[move], board ^ 1 << move
    if not turned:
        return [(left, tuple(cards.items()), unseen, top, stock, run + 1)]
    outcomes = []
    for picks in permutations(range(len(unseen)), len(turned)):
        cards.update(zip(turned, map(unseen.__getitem__, picks), strict=True))
        rest = tuple(rank for at, rank in enumerate(unseen) if at not in picks)
        outcomes.append((left, tuple(sorted(cards.items())), rest, top, stock, run + 1))
    return outcomes
