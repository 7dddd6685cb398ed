"""Which boards can be reached from a position, and which can still be won.

turn  one waste card's time on top: turn 0 is the position's own, and each draw starts the next
top   the rank of the waste card
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

from tripeaks.game import DECK, NEIGHBOURS, RANKS, Game, Steps
from tripeaks.solver.boards import CLEARED, Boards, Space, holds, space_of

_SCOUTING_LAG = 3
# Only a puzzle with wild cards makes so many in one turn.
_TAKES_PER_STEP = 500
# By turn, and then by top.
Winning = list[tuple[Boards, ...]]


class Puzzle(NamedTuple):
    """All of a position that matters to the solver."""

    space: Space
    start: int
    run: int
    # The top with which each turn begins.
    tops: tuple[int, ...]
    # For each rank, the slots on the board that hold it. The backward pass allows extra ranks.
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
        space, by_rank = space_of(game.layout), tuple(map(tuple, slots))
        start = space.number_of(game.board)
        return cls(space, start, game.run, tops, by_rank, NEIGHBOURS[game.aces])


def reached_by_turn(puzzle: Puzzle, lag: int | None = None) -> Iterator[Boards]:
    """For each turn, the boards that can stand at its end. Stops at the first turn that wins.

    With a `lag`, it drops each board that is more than so many cards behind the furthest.
    """
    takeable = [[rank for rank in near if puzzle.slots[rank]] for near in puzzle.neighbours]
    # A take that was tried on a board in one turn finds nothing new in a later one.
    untried = [puzzle.space.with_any_free(slots) for slots in puzzle.slots]
    space, reached, most_gone = puzzle.space, 1 << puzzle.start, 0
    for top in puzzle.tops:
        if lag is not None:
            while reached & space.at_least_gone[most_gone + 1]:
                most_gone += 1
            reached &= space.at_least_gone[max(0, most_gone - lag)]
        # A queue by rank. What is offered to a rank that is still waiting joins its set.
        offers = dict.fromkeys(takeable[top], reached)
        while offers and (lag is None or not reached & CLEARED):
            rank = next(iter(offers))
            if new := offers.pop(rank) & untried[rank]:
                untried[rank] ^= new
                after = space.after_taking(new, puzzle.slots[rank])
                reached |= after
                for near in takeable[rank]:
                    offers[near] = offers[near] | after if near in offers else after
        yield reached
        if reached & CLEARED:
            return


def winning_by_turn(puzzle: Puzzle, goal: Boards = CLEARED) -> Steps[Winning]:
    """For each turn and top, the boards from which the goal can be reached."""
    tops = range(len(puzzle.slots))
    winning = [0] * len(tops)
    by_turn = []
    by_drawing = goal
    for first_top in reversed(puzzle.tops):
        # What wins in one turn wins in every earlier one, so only the news is passed back.
        news = dict.fromkeys(tops, by_drawing)
        takes = 0
        while news:
            top = next(iter(news))
            boards = news.pop(top)
            if new := boards ^ (boards & winning[top]):
                winning[top] |= new
                if before := puzzle.space.before_taking(new, puzzle.slots[top]):
                    for near in puzzle.neighbours[top]:
                        news[near] = news[near] | before if near in news else before
                takes += len(puzzle.slots[top])
                if takes > _TAKES_PER_STEP:
                    takes = 0
                    yield
        by_turn.append(tuple(winning))
        by_drawing = winning[first_top]
        yield
    return by_turn[::-1]


def winnable(game: Game) -> bool:
    """Whether the game can still be won, by someone who knows every card."""
    puzzle = Puzzle.of(game)
    # The leading boards alone usually find a win, and far sooner. Only a no needs them all.
    lags = _SCOUTING_LAG, None
    return any(reached & CLEARED for lag in lags for reached in reached_by_turn(puzzle, lag))


class Outlook(NamedTuple):
    """Whether each position that can follow a game is winnable, at one bit a position."""

    by_turn: Winning

    def winnable(self, game: Game) -> bool:
        board = space_of(game.layout).number_of(game.board)
        return holds(self.by_turn[-1 - game.stock][game.waste.rank], board)


def outlook_steps(game: Game) -> Steps[Outlook]:
    return Outlook((yield from winning_by_turn(Puzzle.of(game))))
