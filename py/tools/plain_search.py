"""A solver that tries every move and remembers each position, and shares no method with ours.

It is what the tests check the real solver against, and the benchmark's baseline.
"""

from functools import cache
from typing import NamedTuple

from tripeaks import Game
from tripeaks.layout import COVERERS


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
