"""What the known cards say about every position of a deal. No stand-in card gets past here.

sample  one way in which the unknown cards could lie
wild    standing for any rank that is left over, and for another at each use
Table   a set of positions, as `reach.winning_by_turn` gives it
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, permutations
from random import Random
from typing import NamedTuple

from tripeaks.game import DECK, FIRST_WASTE, PEAKS, RANKS, SLOTS, Scoring, Steps
from tripeaks.game.rules import DRAW, NEIGHBOURS, Aces, Game, Move
from tripeaks.solver.boards import CLEARED, Boards, holds, space_of
from tripeaks.solver.reach import Puzzle, winning_by_turn
from tripeaks.solver.solutions import Most, top_score

# For each place in the deal.
Ranks = tuple[int, ...]

# So few unknown cards have no more orders than there are samples.
_FEW = 4
SAMPLES = 24
# A fourteenth rank.
UNKNOWN = len(RANKS)
SPACE = space_of(PEAKS)


class Position(NamedTuple):
    turn: int
    board: int
    # Where the waste card lay in the deal, since its rank may differ between samples.
    waste: int

    def after(self, move: Move) -> "Position":
        if move == DRAW:
            return Position(self.turn + 1, self.board, FIRST_WASTE + self.turn + 1)
        return Position(self.turn, self.board - SPACE.weights[move], move)


START = Position(0, sum(SPACE.weights), FIRST_WASTE)


def line_of(game: Game) -> list[Position]:
    return list(accumulate(game.moves, Position.after, initial=START))


def ranks_in(game: Game, known: frozenset[int]) -> Ranks:
    return tuple(card.rank if at in known else UNKNOWN for at, card in enumerate(game.deal.cards))


class Table(NamedTuple):
    ranks: Ranks
    by_turn: list[tuple[Boards, ...]]

    def has(self, position: Position) -> bool:
        return holds(self.by_turn[position.turn][self.ranks[position.waste]], position.board)


class Knowledge:
    """Keeps each table once it is finished, so steps may be dropped at any point."""

    def __init__(self, ranks: Ranks, aces: Aces) -> None:
        self._left_over = sorted((Counter(card.rank for card in DECK) - Counter(ranks)).elements())
        if len(set(self._left_over)) == 1:
            ranks = _filled(ranks, self._left_over)
            self._left_over = []
        self._ranks = ranks
        self._unknown_slots = [slot for slot in SLOTS if ranks[slot] == UNKNOWN]
        self._neighbours = NEIGHBOURS[aces]
        self._tables: dict[tuple[Puzzle, Boards], Table] = {}
        self.unknown_count = len(self._left_over)
        self.samples_are_all = self.unknown_count <= _FEW

    def certain(self) -> Steps[Table]:
        """The positions that win though no unknown card is of any use."""
        return self._table(self._ranks, CLEARED)

    def possible(self) -> Steps[Table]:
        """The positions that win if the unknown cards are wild. No other can."""
        return self._table(self._ranks, CLEARED, wild=True)

    def revealing(self) -> Steps[Table]:
        """The positions from which an unknown card can be shown, or has just been."""
        if UNKNOWN in self._ranks[FIRST_WASTE:]:
            return self._table(self._ranks, SPACE.every ^ CLEARED)
        return self._table(self._ranks, SPACE.with_any_free(self._unknown_slots))

    def richest_win(self, game: Game, scoring: Scoring) -> Steps[Most | None]:
        """Of those that are certain."""
        here, certain = line_of(game)[-1], (yield from self.certain())
        if not certain.has(here):
            return None
        puzzle = self._puzzle(self._ranks, start=here)._replace(run=game.run)
        return (yield from top_score(game, puzzle, scoring, winning=certain.by_turn[here.turn :]))

    def samples(self) -> Steps[list[Table]]:
        """For each sample, the positions that win in it."""
        tables = []
        for ranks in islice(self._deals(), SAMPLES):
            tables.append((yield from self._table(ranks, CLEARED)))
        return tables

    def _deals(self) -> Iterator[Ranks]:
        if self.samples_are_all:
            orders = sorted(set(permutations(self._left_over)))
            yield from (_filled(self._ranks, order) for order in orders)
            return
        random = Random(int.from_bytes(bytes(self._ranks))).random
        while True:
            # Sorted by random(), which unlike shuffle() is the same in every Python.
            order = sorted(self._left_over, key=lambda _: random())
            # Turned through every place, so that each card lies in each about equally often.
            yield from (_filled(self._ranks, order[at:] + order[:at]) for at in range(len(order)))

    def _puzzle(self, ranks: Ranks, wild: bool = False, start: Position = START) -> Puzzle:
        wilds = frozenset(self._left_over if wild else ())
        slots: list[list[int]] = [[] for _ in range(UNKNOWN + 1)]
        for slot in SLOTS:
            for rank in wilds if ranks[slot] == UNKNOWN else (ranks[slot],):
                slots[rank].append(slot)
        near_wild = tuple(rank for rank in RANKS if not wilds.isdisjoint(self._neighbours[rank]))
        neighbours = [
            (*near, UNKNOWN) if rank in near_wild else near
            for rank, near in enumerate(self._neighbours)
        ]
        tops = ranks[start.waste], *ranks[FIRST_WASTE + start.turn + 1 :]
        by_rank = tuple(map(tuple, slots))
        return Puzzle(SPACE, start.board, 0, tops, by_rank, (*neighbours, near_wild))

    def _table(self, ranks: Ranks, goal: Boards, wild: bool = False) -> Steps[Table]:
        puzzle = self._puzzle(ranks, wild)
        if (puzzle, goal) not in self._tables:
            self._tables[puzzle, goal] = Table(ranks, (yield from winning_by_turn(puzzle, goal)))
        return self._tables[puzzle, goal]


def _filled(ranks: Ranks, order: Sequence[int]) -> Ranks:
    left_over = iter(order)
    return tuple(next(left_over) if rank == UNKNOWN else rank for rank in ranks)
