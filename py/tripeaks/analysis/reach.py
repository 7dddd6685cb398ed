"""Which boards can be reached from a position, and which can still be won.

turn  one waste card's time on top: turn 0 is the position's own, and each draw starts the next
top   the rank of the waste card
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

from tripeaks.analysis.boards import (
    CLEARED,
    Boards,
    after_taking,
    before_taking,
    holds,
    number_of,
)
from tripeaks.cards import DECK, RANKS
from tripeaks.rules import NEIGHBOURS, Game
from tripeaks.steps import Steps


class Puzzle(NamedTuple):
    """All of a position that matters to the solver."""

    start: int
    run: int
    # The top with which each turn begins.
    tops: tuple[int, ...]
    # For each rank, the slots on the board that hold it.
    slots: tuple[tuple[int, ...], ...]
    neighbours: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        cards = game.deal.cards
        slots: list[list[int]] = [[] for _ in RANKS]
        for slot in sorted(game.board):
            slots[cards[slot].rank].append(slot)
        wastes = game.waste, *cards[len(DECK) - game.stock :]
        tops = tuple(card.rank for card in wastes)
        by_rank = tuple(map(tuple, slots))
        return cls(number_of(game.board), game.run, tops, by_rank, NEIGHBOURS[game.aces])

    def offered(self, by_top: dict[int, Boards]) -> dict[int, Boards]:
        """For each rank, the boards whose top is next to it."""
        by_rank: dict[int, Boards] = {}
        for top, boards in by_top.items():
            for rank in self.neighbours[top]:
                by_rank[rank] = by_rank[rank] | boards if rank in by_rank else boards
        return by_rank


def reached_by_turn(puzzle: Puzzle) -> Iterator[Boards]:
    """For each turn, the boards that can stand at its end. Stops once the cleared one can."""
    reached = 1 << puzzle.start
    # A take that was tried on a board in one turn finds nothing new in a later one.
    tried = [0] * len(RANKS)
    for top in puzzle.tops:
        runs = {top: reached}
        while runs:
            offers, runs = puzzle.offered(runs), {}
            for rank, boards in offers.items():
                if puzzle.slots[rank] and (new := boards ^ (boards & tried[rank])):
                    tried[rank] |= new
                    if after := after_taking(new, puzzle.slots[rank]):
                        runs[rank] = after
                        reached |= after
        yield reached
        if reached >= CLEARED:
            return


def winning_by_turn(puzzle: Puzzle, goal: Boards = CLEARED) -> Steps[list[tuple[Boards, ...]]]:
    """For each turn and top, the boards from which the goal can be reached."""
    winning = [0] * len(RANKS)
    by_turn = []
    by_drawing = goal
    for first_top in reversed(puzzle.tops):
        # What wins in one turn wins in every earlier one, so only the news is passed back.
        news = dict.fromkeys(RANKS, by_drawing)
        while news:
            by_taking = {}
            for top, boards in news.items():
                if new := boards ^ (boards & winning[top]):
                    winning[top] |= new
                    if before := before_taking(new, puzzle.slots[top]):
                        by_taking[top] = before
            news = puzzle.offered(by_taking)
        by_turn.append(tuple(winning))
        by_drawing = winning[first_top]
        yield
    return by_turn[::-1]


def winnable(game: Game) -> bool:
    """Whether the game can still be won, by someone who knows every card.

    >>> from tripeaks import Deal
    >>> winnable(Game(Deal.numbered(1)))
    True
    """
    return any(reached >= CLEARED for reached in reached_by_turn(Puzzle.of(game)))


class Outlook(NamedTuple):
    """Whether each position that can follow a game is winnable, at one bit a position."""

    by_turn: list[tuple[Boards, ...]]

    def winnable(self, game: Game) -> bool:
        return holds(self.by_turn[-1 - game.stock][game.waste.rank], number_of(game.board))


def outlook_steps(game: Game) -> Steps[Outlook]:
    return Outlook((yield from winning_by_turn(Puzzle.of(game))))
