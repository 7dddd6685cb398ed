"""Sets of boards as integers, so that one `&` and one `>>` make a take on all of them.

number    a board's own, from `game.numbering`: the sum of the weights of its slots
Boards    a set of boards: bit n stands for board number n
Ladder    sets of boards by a count: rung n holds those on which the count is at least n
"""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import cached_property, lru_cache, reduce
from itertools import accumulate, pairwise
from operator import and_, xor

from tripeaks.game import SLOTS, Layout
from tripeaks.game.numbering import START, Numbering, State

Boards = int
Ladder = list[Boards]
CLEARED: Boards = 1


class Space:
    """Every board that a layout can have."""

    def __init__(self, layout: Layout) -> None:
        numbering = Numbering(layout)
        self.layout, self.weights = layout, numbering.weights
        # By the state before a slot: all ways to decide the rest, and those in which one is gone.
        ways: dict[State | None, Boards] = {START: CLEARED}
        gone: dict[int, dict[State | None, Boards]] = {}
        for slot in reversed(numbering.order):
            weight, choices = self.weights[slot], numbering.choices[slot].items()
            gone = {
                later: {it: of[stays] << weight | of.get(goes, 0) for it, (stays, goes) in choices}
                for later, of in gone.items()
            }
            gone[slot] = {it: ways.get(goes, 0) for it, (_, goes) in choices}
            ways = {it: ways[stays] << weight | gone[slot][it] for it, (stays, _) in choices}
        self.every = ways[START]
        # For each slot, the boards from which it has been taken, and those on which it is free.
        self.gone = tuple(gone[slot][START] for slot in SLOTS)
        self.free = tuple(
            reduce(and_, (self.gone[each] for each in coverers), self.every ^ self.gone[slot])
            for slot, coverers in enumerate(layout.coverers)
        )

    @cached_property
    def by_cards_gone(self) -> list[Boards]:
        full = 1 << sum(self.weights)
        return [*accumulate(SLOTS, lambda it, _: self.after_taking(it, SLOTS), initial=full)]

    @cached_property
    def at_least_gone(self) -> Ladder:
        return [*accumulate(self.by_cards_gone, xor, initial=self.every)]

    def number_of(self, board: AbstractSet[int]) -> int:
        return sum(self.weights[slot] for slot in board)

    def with_any_free(self, slots: Iterable[int]) -> Boards:
        boards = 0
        for slot in slots:
            boards = boards | self.free[slot] if boards else self.free[slot]
        return boards

    def ladder_of(self, steps: Iterable[Boards]) -> Ladder:
        """The boards that are in at least none of these sets, at least one, and so on to all."""
        ladder = [self.every]
        for step in steps:
            ladder[1:] = [rung | below & step for below, rung in pairwise([*ladder, 0])]
        return ladder

    def ladder_taking(self, slots: Iterable[int]) -> Ladder:
        return self.ladder_of(self.gone[slot] for slot in slots)

    def after_taking(self, boards: Boards, slots: Iterable[int]) -> Boards:
        """Every board that taking one of the slots makes of one of these."""
        after, free, weights = 0, self.free, self.weights
        for slot in slots:
            if able := boards & free[slot]:
                # Even `0 | boards` copies three kilobytes, and this is the solver's hottest line.
                after = after | able >> weights[slot] if after else able >> weights[slot]
        return after

    def before_taking(self, boards: Boards, slots: Iterable[int]) -> Boards:
        """Every board of which taking one of the slots makes one of these."""
        before, free, weights = 0, self.free, self.weights
        for slot in slots:
            able = boards << weights[slot] & free[slot]
            before = before | able if before else able
        return before


# Made at first use. There is room for every named layout.
space_of = lru_cache(maxsize=12)(Space)


def holds(boards: Boards, number: int) -> bool:
    return bool(boards >> number & 1)


def lowest(boards: Boards) -> int:
    return (boards & -boards).bit_length() - 1


def highest_rung(ladder: Ladder, boards: Boards) -> int:
    return max(count for count, rung in enumerate(ladder) if boards & rung)
