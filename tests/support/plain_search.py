"""A solver that tries every move and remembers each position, and shares no method with ours.

It is what the tests and the audit check the real solver against, and the benchmark's baseline.
"""

from collections.abc import Callable
from functools import cache

from tripeaks import Deal, Game
from tripeaks.game.goals import Goal
from tripeaks.game.layout import PEAKS
from tripeaks.game.rules import Aces

# What a take earns: of its slot, the board that it leaves, the stock, and the run before it.
Earned = Callable[[int, frozenset[int], int, int], int]
# More than any score, so that a line which takes more cards always earns more.
_A_CARD = 1000


def coverers_in(layout):
    """From the picture alone."""
    rows = enumerate(str(layout).split("\n"))
    cards = [(row, at) for row, line in rows for at, sign in enumerate(line) if sign == "#"]
    below = ({(row + 1, at - 1), (row + 1, at + 1)} for row, at in cards)
    return [{cards.index(each) for each in pair.intersection(cards)} for pair in below]


def _most(game: Game, earned: Earned) -> int:
    coverers = coverers_in(game.layout)
    ranks = [card.rank for card in game.deal.cards]
    gaps = (1, 12) if game.aces == "wrap" else (1,)

    @cache
    def free(board: frozenset[int]) -> list[int]:
        return [slot for slot in board if not coverers[slot] & board]

    @cache
    def search(board: frozenset[int], stock: int, top: int, run: int) -> int:
        best = search(board, stock - 1, ranks[-stock], 0) if stock and board else 0
        for slot in free(board):
            if abs(ranks[slot] - top) in gaps:
                left = board - {slot}
                later = search(left, stock, ranks[slot], run + 1)
                best = max(best, earned(slot, left, stock, run) + later)
        return best

    return search(game.board, game.stock, game.waste.rank, game.run)


def _classic(slot: int, left: frozenset[int], stock: int, run: int) -> int:
    return run + 1 + (0 if left else 25 + 2 * stock)


def _microsoft(slot: int, left: frozenset[int], stock: int, run: int) -> int:
    return 100 + 200 * run + ((5000, 1000, 500)[len(left & {0, 1, 2})] if slot < 3 else 0)


def plain_search(game: Game) -> tuple[int | None, int]:
    """The best winning score, if there is one, and the most cards that can be taken."""
    taken, points = divmod(_most(game, lambda *take: _A_CARD + _classic(*take)), _A_CARD)
    left = len(game.board) - taken
    return None if left else game.score + points, 28 - left


def plain_gain(game: Game, goal: Goal) -> int:
    """The most that further moves can add to a score, or to the cards taken of a rank."""
    if goal.kind == "score":
        return _most(game, _classic if goal.scoring == "classic" else _microsoft)
    return _most(game, lambda slot, *_: game.deal.cards[slot].rank == goal.rank)


def fewest_left(deal: Deal, aces: Aces, layout=PEAKS) -> Callable[[Game], int]:
    """For any position of the deal, the fewest cards that can be left. It stops at a win."""
    ranks = [card.rank for card in deal.cards]
    gaps = (1, 12) if aces == "wrap" else (1,)
    # For each top, the cards that go on it: the slot's bit, its coverers' bits and its rank.
    fitting = [
        [
            (1 << slot, sum(1 << each for each in coverers), ranks[slot])
            for slot, coverers in enumerate(coverers_in(layout))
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
