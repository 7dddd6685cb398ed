"""A solver that tries every move and remembers each position, and shares no method with ours.

It is what the tests and the audit check the real solver against, and the benchmark's baseline.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tripeaks import Deal, Game
from tripeaks.goals import Goal
from tripeaks.layout import COVERERS
from tripeaks.rules import Aces


class Plain(NamedTuple):
    best_score: int | None
    most_cards: int


def plain_search(game: Game) -> Plain:
    ranks = [card.rank for card in game.deal.cards]
    gaps = (1, 12) if game.aces == "wrap" else (1,)

    @cache
    def free(board: frozenset[int]) -> list[int]:
        return [slot for slot in board if not COVERERS[slot] & board]

    @cache
    def search(board: frozenset[int], stock: int, top: int, run: int) -> tuple[float, int]:
        """The most points still to win with, and the fewest cards that can be left."""
        if not board:
            return 25 + 2 * stock, 0
        points, left = search(board, stock - 1, ranks[-stock], 0) if stock else (-1e9, len(board))
        for slot in free(board):
            if abs(ranks[slot] - top) in gaps:
                more, fewest = search(board - {slot}, stock, ranks[slot], run + 1)
                points, left = max(points, more + run + 1), min(left, fewest)
        return points, left

    if game.state == "won":
        return Plain(game.score, 28)
    points, left = search(game.board, game.stock, game.waste.rank, game.run)
    return Plain(None if left else game.score + int(points), 28 - left)


def plain_gain(game: Game, goal: Goal) -> int:
    """The most that further moves can add to a score, or to the cards taken of a rank."""
    ranks = [card.rank for card in game.deal.cards]
    gaps = (1, 12) if game.aces == "wrap" else (1,)

    def earned(slot: int, left: frozenset[int], stock: int, run: int) -> int:
        if goal.kind != "score":
            return ranks[slot] == goal.rank
        if goal.scoring == "classic":
            return run + 1 + (0 if left else 25 + 2 * stock)
        return 100 + 200 * run + ((5000, 1000, 500)[len(left & {0, 1, 2})] if slot < 3 else 0)

    @cache
    def search(board: frozenset[int], stock: int, top: int, run: int) -> int:
        best = search(board, stock - 1, ranks[-stock], 0) if stock and board else 0
        for slot in board:
            if abs(ranks[slot] - top) in gaps and not COVERERS[slot] & board:
                later = search(board - {slot}, stock, ranks[slot], run + 1)
                best = max(best, earned(slot, board - {slot}, stock, run) + later)
        return best

    return search(game.board, game.stock, game.waste.rank, game.run)


def fewest_left(deal: Deal, aces: Aces) -> Callable[[Game], int]:
    """For any position of the deal, the fewest cards that can be left. It stops at a win."""
    ranks = [card.rank for card in deal.cards]
    gaps = (1, 12) if aces == "wrap" else (1,)
    # For each top, the cards that go on it: the slot's bit, its coverers' bits and its rank.
    fitting = [
        [
            (1 << slot, sum(1 << each for each in coverers), ranks[slot])
            for slot, coverers in enumerate(COVERERS)
            if abs(ranks[slot] - top) in gaps
        ]
        for top in range(13)
    ]
    known: dict[tuple[int, int, int], int] = {}

    def search(board: int, stock: int, top: int) -> int:
        if (left := known.get((board, stock, top))) is None:
            left = board.bit_count()
            for bit, coverers, rank in fitting[top]:
                if left and board & bit and not board & coverers:
                    left = min(left, search(board ^ bit, stock, rank))
            if left and stock:
                left = min(left, search(board, stock - 1, ranks[-stock]))
            known[board, stock, top] = left
        return left

    return lambda game: search(sum(1 << slot for slot in game.board), game.stock, game.waste.rank)
