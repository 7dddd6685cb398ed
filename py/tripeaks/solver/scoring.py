"""The best score: of a line that wins, or of any line.

surplus  the points that takes earn beyond what each would alone in its run
rest     all other points, which follow from the last board and turn: the takes' own, and the bonus
Layer    the boards that can stand at the start of a turn, each under its highest surplus
ceiling  for a turn and a count of cards gone: the most surplus that can still be added, and rest
bar      what a board's surplus and ceiling must reach together, for a pass to follow it
"""

from collections.abc import Iterator
from typing import NamedTuple

from tripeaks.game import SLOTS, Scoring, Steps, bonus_for, points_for_run
from tripeaks.solver.boards import CLEARED, Boards, lowest
from tripeaks.solver.reach import Puzzle, Winning

Layer = dict[int, Boards]

_CARDS = len(SLOTS)
_HOPELESS = -1_000_000
# How far below the ceiling the first pass looks, and how much further each next, in runs of two.
_FIRST_DROP, _DROP = 26, 12


class Best(NamedTuple):
    # Surplus and rest together.
    worth: int
    surplus: int
    board: int
    # One for each turn, up to the one that ends on that board.
    layers: list[Layer]


class Scorer:
    """Given the `reach.winning_by_turn` of a puzzle that can be won, it follows only wins."""

    def __init__(self, puzzle: Puzzle, scoring: Scoring, winning: Winning | None) -> None:
        self._puzzle = puzzle
        space = puzzle.space
        self._scoring = scoring
        self._winning = winning
        self._turns = range(len(puzzle.tops))
        # For each turn, the boards that it may end on.
        self._may_end = [space.every] * len(self._turns)
        if winning:
            self._may_end = [winning[turn][puzzle.tops[turn]] for turn in self._turns[1:]]
            self._may_end.append(CLEARED)
        # By turn, and last for the end: all the boards found to start it, and those followed.
        self._found: list[Layer] = [{0: 1 << puzzle.start}, *({} for _ in self._turns)]
        self._layers: list[Layer] = [{} for _ in self._found]
        # A board is followed once, as the first surplus that lifts it to the bar is its highest.
        self._unclaimed = [space.every, *self._may_end]
        self._by_cards_gone = space.by_cards_gone
        # The boards with at most so many tops left, as far as that changes a lost game's score.
        tops = space.layout.tops
        ladder = space.ladder_taking(tops)[:-1] if scoring == "microsoft" else [space.every]
        self._by_tops_left = {len(tops) - taken: rung for taken, rung in enumerate(ladder)}
        self._each = points_for_run(scoring, 1)
        # By length, for the first turn, which may go on with a run, and for all the others.
        self._gains = [[self.surplus_of(turn, takes + 1) for takes in SLOTS] for turn in (0, 1)]

    def surplus_of(self, turn: int, takes: int) -> int:
        run = 0 if turn else self._puzzle.run
        points = points_for_run(self._scoring, run + takes) - points_for_run(self._scoring, run)
        return points - takes * self._each

    def best(self, floor: int = 0) -> Steps[Best | None]:
        """None if no line is worth the floor.

        Each pass lowers the bar and goes on from the last, until some line reaches it.
        """
        ceilings, unit = (yield from self._ceilings()), self.surplus_of(1, 2)
        for bar in *range(max(ceilings[0]) - _FIRST_DROP * unit, floor, -_DROP * unit), floor:
            if best := (yield from self._search(ceilings, bar)):
                return best
        return None

    def _rest(self, turn: int, gone: int, tops_left: int) -> int:
        return gone * self._each + bonus_for(self._scoring, tops_left, self._turns[-1] - turn)

    def _endings(self, turn: int, boards: Boards) -> Iterator[tuple[int, int, Boards]]:
        """Those of the boards that end a game in this turn, by their count gone and their rest."""
        if boards & CLEARED:
            yield _CARDS, self._rest(turn, _CARDS, 0), CLEARED
        if turn == self._turns[-1]:
            for tops_left, rung in self._by_tops_left.items():
                some = boards & rung
                for gone in SLOTS if some else ():
                    if ends := some & self._by_cards_gone[gone]:
                        yield gone, self._rest(turn, gone, tops_left), ends

    def _runs(self, turn: int, boards: Boards) -> Iterator[tuple[int, Boards]]:
        """For runs of one take, two and so on: the surplus, and the boards that they end on."""
        space, slots, neighbours = self._puzzle.space, self._puzzle.slots, self._puzzle.neighbours
        free, weights, winning = space.free, space.weights, self._winning and self._winning[turn]
        offers = dict.fromkeys(neighbours[self._puzzle.tops[turn]], boards)
        for gain in self._gains[turn > 0]:
            last_offers, offers, ends = offers, {}, 0
            for rank, offered in last_offers.items():
                after = 0
                for slot in slots[rank]:  # `after_taking`, whose calls would cost a tenth here.
                    if able := offered & free[slot]:
                        after = after | able >> weights[slot] if after else able >> weights[slot]
                if after and (after := after & winning[rank] if winning else after):
                    ends = ends | after if ends else after
                    for near in neighbours[rank]:
                        offers[near] = offers[near] | after if near in offers else after
            if not ends:
                return
            yield gain, ends

    def _ceilings(self) -> Steps[list[list[int]]]:
        """The same game, solved as if all boards with the same count of cards gone were one."""
        runs_by_turn = []
        reached = 1 << self._puzzle.start
        for turn, may_end in enumerate(self._may_end):
            runs_by_turn.append(
                [(gain, ends & may_end) for gain, ends in self._runs(turn, reached)]
            )
            reached &= may_end
            for _, ends in runs_by_turn[-1]:
                reached |= ends
            yield

        ceilings = [[_HOPELESS] * (_CARDS + 1)]
        for gone, rest, _ in self._endings(self._turns[-1], reached):
            ceilings[0][gone] = rest
        for turn in reversed(self._turns):
            later = ceilings[0]
            later[_CARDS] = self._rest(turn, _CARDS, 0)
            ceiling = later.copy()
            for takes, (gain, ends) in enumerate(runs_by_turn[turn], 1):
                for gone in range(takes, _CARDS + 1):
                    worth = gain + later[gone]
                    if worth > ceiling[gone - takes] and ends & self._by_cards_gone[gone]:
                        ceiling[gone - takes] = worth
            ceilings.insert(0, ceiling)
            yield
        return ceilings

    def _search(self, ceilings: list[list[int]], bar: int) -> Steps[Best | None]:
        """It sees all the best lines, and so chooses the same one from every position along it."""
        best, layers = None, self._layers
        new = self._claim(0, ceilings[0], bar)
        for turn, found in enumerate(self._found[1:]):
            for surplus, boards in new.items():
                for gain, ends in (0, boards), *self._runs(turn, boards):
                    total = surplus + gain
                    found[total] = found[total] | ends if total in found else ends
                yield
            new = self._claim(turn + 1, ceilings[turn + 1], bar)
            yield
            for surplus, boards in sorted(layers[turn + 1].items(), reverse=True):
                for _, rest, ends in self._endings(turn, boards):
                    if surplus + rest >= bar:
                        best = Best(surplus + rest, surplus, lowest(ends), layers[: turn + 1])
                        bar = best.worth + 1
        return best

    def _claim(self, turn: int, ceiling: list[int], bar: int) -> Layer:
        """The boards that now reach the bar join the turn's layer. Returns only those."""
        lowest_last = sorted(range(_CARDS + 1), key=ceiling.__getitem__, reverse=True)
        allowed, layer, new = self._puzzle.space.every, self._layers[turn], {}
        for surplus, boards in sorted(self._found[turn].items(), reverse=True):
            while lowest_last and surplus + ceiling[lowest_last[-1]] < bar:
                allowed ^= self._by_cards_gone[lowest_last.pop()]
            if claimed := boards & allowed & self._unclaimed[turn]:
                self._unclaimed[turn] ^= claimed
                new[surplus], layer[surplus] = claimed, claimed | layer.get(surplus, 0)
        return new
