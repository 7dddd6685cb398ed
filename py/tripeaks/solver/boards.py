"""Sets of boards as integers, so that one `&` and one `<<` make a take on all of them.

diagonal  the slots that rise to the right from a base card; they can only go from the bottom up
number    a board's place in the list of all 22,932; it is the sum of the weights of the slots gone
Boards    a set of boards: bit n stands for board number n
Ladder    sets of boards by a count: rung n holds those on which the count is at least n
"""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from functools import cache
from itertools import pairwise

from tripeaks.game import COVERERS, FULL_BOARD, PLACES, SLOTS

Boards = int
Ladder = list[Boards]


def _diagonal_from(slot: int) -> tuple[int, ...]:
    above = [upper for upper in SLOTS if COVERERS[upper] and min(COVERERS[upper]) == slot]
    return (slot, *_diagonal_from(*above)) if above else (slot,)


DIAGONALS = tuple(_diagonal_from(slot) for slot in SLOTS if not COVERERS[slot])
# More gone than any diagonal holds: what the last one sees to its right.
_NO_LIMIT = max(place.row for place in PLACES) + 1


def _choices(diagonal: int, gone_to_the_right: int) -> range:
    """How many may be gone from a diagonal: at most one more than from the next."""
    return range(min(len(DIAGONALS[diagonal]), gone_to_the_right + 1) + 1)


@cache
def _ways(diagonal: int, gone: int) -> int:
    """How many ways the diagonals to the left can stand, with so many gone from this one."""
    if diagonal == 0:
        return 1
    return sum(_ways(diagonal - 1, left) for left in _choices(diagonal - 1, gone))


def _boards_where(allowed: Mapping[int, range]) -> Boards:
    """The boards on which the count gone from each of these diagonals is in its range."""

    @cache
    def block(diagonal: int, gone: int) -> Boards:
        if gone not in allowed.get(diagonal, (gone,)):
            return 0
        if diagonal == 0:
            return 1
        boards = 0
        for left in reversed(_choices(diagonal - 1, gone)):
            boards = boards << _ways(diagonal - 1, left) | block(diagonal - 1, left)
        return boards

    return block(len(DIAGONALS), _NO_LIMIT)


_WHERE = sorted(
    (slot, diagonal, height)
    for diagonal, slots in enumerate(DIAGONALS)
    for height, slot in enumerate(slots)
)
BOARD_COUNT = _ways(len(DIAGONALS), _NO_LIMIT)
CLEARED: Boards = 1 << BOARD_COUNT - 1
ALL_BOARDS: Boards = (1 << BOARD_COUNT) - 1
WEIGHT = tuple(_ways(diagonal, height) for _, diagonal, height in _WHERE)
# FREE[slot]: the boards on which that slot is free.
FREE = tuple(
    _boards_where({diagonal: range(height, height + 1), diagonal + 1: range(height, _NO_LIMIT + 1)})
    for _, diagonal, height in _WHERE
)

# GONE[slot]: the boards from which that slot has been taken.
GONE = tuple(
    _boards_where({diagonal: range(height + 1, _NO_LIMIT + 1)}) for _, diagonal, height in _WHERE
)


def number_of(board: AbstractSet[int]) -> int:
    return sum(WEIGHT[slot] for slot in FULL_BOARD - board)


def holds(boards: Boards, number: int) -> bool:
    return number >= 0 and bool(boards >> number & 1)


def with_any_free(slots: Iterable[int]) -> Boards:
    boards = 0
    for slot in slots:
        boards = boards | FREE[slot] if boards else FREE[slot]
    return boards


def ladder_of(steps: Iterable[Boards]) -> Ladder:
    """The boards that are in at least none of these sets, at least one, and so on to all."""
    ladder = [ALL_BOARDS]
    for step in steps:
        ladder[1:] = [rung | below & step for below, rung in pairwise([*ladder, 0])]
    return ladder


def ladder_taking(slots: Iterable[int]) -> Ladder:
    return ladder_of(GONE[slot] for slot in slots)


def highest_rung(ladder: Ladder, boards: Boards) -> int:
    return max(count for count, rung in enumerate(ladder) if boards & rung)


def after_taking(boards: Boards, slots: Iterable[int]) -> Boards:
    """Every board that taking one of the slots makes of one of these."""
    after = 0
    for slot in slots:
        if able := boards & FREE[slot]:
            # Even `0 | boards` copies three kilobytes, and this is the solver's hottest line.
            after = after | able << WEIGHT[slot] if after else able << WEIGHT[slot]
    return after


def before_taking(boards: Boards, slots: Iterable[int]) -> Boards:
    """Every board of which taking one of the slots makes one of these."""
    before = 0
    for slot in slots:
        able = boards >> WEIGHT[slot] & FREE[slot]
        before = before | able if before else able
    return before


@cache
def with_cards_gone(count: int) -> Boards:
    return after_taking(with_cards_gone(count - 1), SLOTS) if count else 1


@cache
def with_at_least_gone(count: int) -> Boards:
    return with_at_least_gone(count - 1) ^ with_cards_gone(count - 1) if count else ALL_BOARDS
