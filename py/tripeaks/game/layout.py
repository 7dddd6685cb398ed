"""Where the 28 cards lie, and what follows from that.

slot     a place in the peaks, numbered 0-27, row by row, left to right
coverer  a slot in the next row down, half a column to either side
board    the slots that still hold a card
free     on the board, with both coverers gone
"""

from collections.abc import Set as AbstractSet
from typing import NamedTuple

from tripeaks.language import lazy


class Place(NamedTuple):
    row: int
    column: float


COLUMNS_BY_ROW = (
    (1.5, 4.5, 7.5),
    (1, 2, 4, 5, 7, 8),
    (0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5),
    (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
)
PLACES = tuple(
    Place(row, column) for row, columns in enumerate(COLUMNS_BY_ROW) for column in columns
)
SLOTS = range(len(PLACES))
FULL_BOARD = frozenset(SLOTS)
_BELOW = [{(row + 1, column - 0.5), (row + 1, column + 0.5)} for row, column in PLACES]
COVERERS = tuple(frozenset(slot for slot in SLOTS if PLACES[slot] in below) for below in _BELOW)
_COVERED_BY = tuple(tuple(upper for upper in SLOTS if slot in COVERERS[upper]) for slot in SLOTS)
_ROWS = (
    # Translators: a card's place on the board: its row, and its number from the left.
    lazy("peaks, card {number}"),
    lazy("second row, card {number}"),
    lazy("third row, card {number}"),
    lazy("base, card {number}"),
)


def free_slots(board: AbstractSet[int]) -> tuple[int, ...]:
    return tuple(slot for slot in SLOTS if slot in board and COVERERS[slot].isdisjoint(board))


def freed_by(slot: int, board: AbstractSet[int]) -> tuple[int, ...]:
    """The slots that taking `slot` off the board turns over."""
    return tuple(upper for upper in _COVERED_BY[slot] if COVERERS[upper] & board == {slot})


def place_name(slot: int) -> str:
    row, column = PLACES[slot]
    from_left = COLUMNS_BY_ROW[row].index(column) + 1
    return _ROWS[row]().format(number=from_left)
