"""Where the 28 cards lie, and what follows from that.

picture  a layout as text: "#" is a card, and one character is half a column
slot     a place in it, numbered 0-27, row by row, left to right
coverer  a slot in the next row down, half a column to either side
top      a slot that covers nothing
board    the slots that still hold a card
free     on the board, with every coverer gone
"""

from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from functools import cache, cached_property
from pkgutil import get_data
from typing import NamedTuple

from tripeaks.game.errors import QUOTED, TriPeaksError
from tripeaks.language import lazy, listed, sentence

SLOTS = range(28)
FULL_BOARD = frozenset(SLOTS)
_NAMED = "\n".join((get_data("tripeaks.game", "layouts.txt") or b"").decode().splitlines())
PICTURES = dict(entry.split("\n", 1) for entry in _NAMED.split("\n\n"))
_ROWS = (
    # Translators: a card's place on the board: its row, and its number from the left.
    lazy("top row, card {number}"),
    lazy("second row, card {number}"),
    lazy("third row, card {number}"),
    lazy("fourth row, card {number}"),
    lazy("fifth row, card {number}"),
    lazy("sixth row, card {number}"),
    lazy("base, card {number}"),
)
MOST_ROWS, MOST_COLUMNS = len(_ROWS), 10


class Place(NamedTuple):
    row: int
    column: float


@dataclass(frozen=True, repr=False)
class Layout:
    """Get one from `named` or `from_picture`. `str` gives its picture back."""

    picture: str

    @staticmethod
    @cache
    def named(name: str) -> "Layout":
        if name not in PICTURES:
            why = sentence(
                # Translators: the names are those of links, and stay as they are.
                "There is no layout called “{name}”. The layouts are {names}.",
                name=str(name)[:QUOTED],
                names=lambda: listed(PICTURES),
            )
            raise TriPeaksError(why)
        return Layout(PICTURES[name])

    @staticmethod
    def from_picture(text: str) -> "Layout":
        from tripeaks.game.pictures import read_picture  # The page has no need of it.

        return read_picture(text)

    @staticmethod
    def of(layout: "Layout | str") -> "Layout":
        return layout if isinstance(layout, Layout) else Layout.named(layout)

    def __str__(self) -> str:
        return self.picture

    def __repr__(self) -> str:
        return f"Layout.{'named' if self.name else 'from_picture'}({self.name or self.picture!r})"

    @cached_property
    def name(self) -> str | None:
        return next((name for name, it in PICTURES.items() if it == self.picture), None)

    @cached_property
    def places(self) -> tuple[Place, ...]:
        rows = enumerate(self.picture.split("\n"))
        signs = ((row, at, sign) for row, line in rows for at, sign in enumerate(line))
        return tuple(Place(row, at / 2) for row, at, sign in signs if sign == "#")

    @cached_property
    def row_sizes(self) -> tuple[int, ...]:
        return tuple(line.count("#") for line in self.picture.split("\n"))

    @cached_property
    def coverers(self) -> tuple[frozenset[int], ...]:
        return tuple(map(frozenset, self._neighbours(rows_down=1)))

    @cached_property
    def covered(self) -> tuple[tuple[int, ...], ...]:
        """For each slot, those of which it is a coverer."""
        return self._neighbours(rows_down=-1)

    @cached_property
    def behind(self) -> tuple[frozenset[int], ...]:
        """For each slot, all that can't be taken before it."""
        found: list[frozenset[int]] = []
        for uppers in self.covered:
            found.append(frozenset(uppers).union(*(found[upper] for upper in uppers)))
        return tuple(found)

    @cached_property
    def tops(self) -> frozenset[int]:
        return frozenset(slot for slot in SLOTS if not self.covered[slot])

    @cached_property
    def first_free(self) -> tuple[int, ...]:
        return self.free_slots(FULL_BOARD)

    def free_slots(self, board: AbstractSet[int]) -> tuple[int, ...]:
        return tuple(slot for slot in sorted(board) if self.coverers[slot].isdisjoint(board))

    def freed_by(self, slot: int, board: AbstractSet[int]) -> tuple[int, ...]:
        """The slots that taking `slot` off the board turns over."""
        return tuple(at for at in self.covered[slot] if self.coverers[at] & board == {slot})

    def place_name(self, slot: int) -> str:
        row = self.places[slot].row
        message = _ROWS[-1 if row == self.places[-1].row else row]
        return message().format(number=slot + 1 - sum(self.row_sizes[:row]))

    def _neighbours(self, rows_down: int) -> tuple[tuple[int, ...], ...]:
        slot_at = {place: slot for slot, place in enumerate(self.places)}
        near = (
            (Place(row + rows_down, column - 0.5), Place(row + rows_down, column + 0.5))
            for row, column in self.places
        )
        return tuple(tuple(slot_at[it] for it in pair if it in slot_at) for pair in near)


PEAKS = Layout.named("peaks")
