"""The best score: of a line that wins, or of any line.

surplus  the points that takes earn beyond what each would alone in its run
rest     all other points, which follow from the last board and turn: the takes' own, and the bonus
Layer    the boards that can stand at the start of a turn, each under its highest surplus
ceiling  for a turn and a count of cards gone: the most surplus that can still be added, and rest
"""

from collections.abc import Iterator
from typing import NamedTuple

from tripeaks.game import SLOTS, Scoring, Steps, bonus_for, points_for_run
from tripeaks.solver.boards import CLEARED, Boards, lowest
from tripeaks.solver.reach import Puzzle, Winning

Layer = dict[int, Boards]

_CARDS = len(SLOTS)
_HOPELESS = -1_000_000
# The first search follows only boards whose ceiling is so close to the highest, in runs of two.
# Ceilings are tighter where only wins count.
_SLACK_FOR_WINS, _SLACK = 8, 16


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

        A narrow search finds a good line; a full one then drops all that can't match it.
        """
        ceilings = yield from self._ceilings()
        slack = (_SLACK_FOR_WINS if self._winning else _SLACK) * self.surplus_of(1, 2)
        good = yield from self._search(ceilings, floor, slack)
        if good and self._winning:
            return (yield from self._search(ceilings, good.worth + 1)) or good
        # Choosing among all the best lines gives the same one from every position along it.
        return (yield from self._search(ceilings, good.worth if good else floor))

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
            later = [*ceilings[0][:_CARDS], self._rest(turn, _CARDS, 0)]
            ceiling = later[:_CARDS]
            for takes, (gain, ends) in enumerate(runs_by_turn[turn], 1):
                for gone in range(takes, _CARDS + 1):
                    worth = gain + later[gone]
                    if worth > ceiling[gone - takes] and ends & self._by_cards_gone[gone]:
                        ceiling[gone - takes] = worth
            ceilings.insert(0, ceiling)
            yield
        return ceilings

    def _search(
        self, ceilings: list[list[int]], floor: int, slack: int | None = None
    ) -> Steps[Best | None]:
        best, layers = None, []
        layer = {0: 1 << self._puzzle.start}
        for turn in self._turns:
            near = floor if slack is None else self._highest_hope(layer, ceilings[turn]) - slack
            layers.append(self._promising(layer, ceilings[turn], max(floor, near)))
            if not layers[-1]:
                break
            found = layers[-1].copy()
            for surplus, boards in layers[-1].items():
                for gain, ends in self._runs(turn, boards):
                    total = surplus + gain
                    found[total] = found[total] | ends if total in found else ends
                yield

            layer, unclaimed = {}, self._may_end[turn]
            for surplus in sorted(found, reverse=True):
                if boards := found[surplus] & unclaimed:
                    layer[surplus] = boards
                    unclaimed ^= boards
                    for _, rest, ends in self._endings(turn, boards):
                        if surplus + rest >= floor:
                            best = Best(surplus + rest, surplus, lowest(ends), [*layers])
                            floor = best.worth + 1
        return best

    def _highest_hope(self, layer: Layer, ceiling: list[int]) -> int:
        hope = _HOPELESS
        highest_first = sorted(range(_CARDS), key=ceiling.__getitem__, reverse=True)
        for surplus, boards in layer.items():
            for gone in highest_first:
                if surplus + ceiling[gone] <= hope:
                    break
                if boards & self._by_cards_gone[gone]:
                    hope = surplus + ceiling[gone]
        return hope

    def _promising(self, layer: Layer, ceiling: list[int], floor: int) -> Layer:
        """The boards whose surplus and ceiling together reach the floor."""
        waiting = sorted(range(_CARDS), key=ceiling.__getitem__)
        allowed, kept = 0, {}
        for surplus in sorted(layer):
            while waiting and surplus + ceiling[waiting[-1]] >= floor:
                allowed |= self._by_cards_gone[waiting.pop()]
            if boards := layer[surplus] & allowed:
                kept[surplus] = boards
        return kept
