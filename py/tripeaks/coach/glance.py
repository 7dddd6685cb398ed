"""What a player has seen, in a form that is quick to play on. Suits are left out.

board   bit n is set while slot n holds a card
known   the slot and rank of each free card that has been seen
counts  for each rank in a row, three bits for its unseen cards and three for its known ones
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tripeaks.game import ACES_SETTINGS, NEIGHBOURS, RANKS, SLOTS, Aces, Layout, Seen

RANK_BITS = 6
# One more rank is kept at each end: the far end again if aces wrap, and otherwise this.
NO_RANK = (1 << RANK_BITS) - 1
_PAST_KING = RANK_BITS * (len(RANKS) + 1)
_ACE, _KING = RANKS[0], RANKS[-1]


def _wraps(aces: Aces) -> bool:
    return _KING in NEIGHBOURS[aces][_ACE]


def _one_unseen(aces: Aces, rank: int) -> int:
    again = {_KING: 1, _ACE: 1 << _PAST_KING} if _wraps(aces) else {}
    return (1 << RANK_BITS * (rank + 1)) + again.get(rank, 0)


# What one card of each rank adds to the counts.
UNSEEN = {aces: tuple(_one_unseen(aces, rank) for rank in RANKS) for aces in ACES_SETTINGS}
KNOWN = {aces: tuple(unit << 3 for unit in UNSEEN[aces]) for aces in ACES_SETTINGS}


def bits_of(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in slots)


class Terrain:
    """A layout in bits and counts. Unlike one, it costs nothing to hash."""

    def __init__(self, layout: Layout) -> None:
        self.coverers = [*map(bits_of, layout.coverers)]
        # For each slot: those that must go first, how many wait for it, and their longest chain.
        self.in_front = [bits_of(at for at in SLOTS if slot in layout.behind[at]) for slot in SLOTS]
        self.behind = [*map(len, layout.behind)]
        self.depth = [
            place.row - layout.places[min(behind)].row if behind else 0
            for place, behind in zip(layout.places, layout.behind, strict=True)
        ]


terrain_of = lru_cache(maxsize=12)(Terrain)


class Glance(NamedTuple):
    """After a take that is only planned, the cards that it turns over are free but not known."""

    terrain: Terrain
    board: int
    known: tuple[tuple[int, int], ...]
    counts: int
    top: int
    stock: int


def glance_at(seen: Seen) -> Glance:
    known = tuple((slot, card.rank) for slot, card in sorted(seen.free.items()))
    counts = 0 if _wraps(seen.aces) else NO_RANK | NO_RANK << _PAST_KING
    counts += sum(unit * count for unit, count in zip(UNSEEN[seen.aces], seen.unseen, strict=True))
    counts += sum(KNOWN[seen.aces][rank] for _, rank in known)
    terrain, board = terrain_of(seen.layout), bits_of(seen.board)
    return Glance(terrain, board, known, counts, seen.waste.rank, seen.stock)


@lru_cache(maxsize=4096)
def turned_by(terrain: Terrain, board: int) -> dict[int, tuple[int, ...]]:
    """For each free slot, the slots that taking it would turn over."""
    turned: dict[int, tuple[int, ...]] = {}
    for slot in reversed(SLOTS):
        if board >> slot & 1:
            coverers = board & terrain.coverers[slot]
            if not coverers:
                turned[slot] = ()
            elif coverers.bit_count() == 1 and (last := coverers.bit_length() - 1) in turned:
                turned[last] += (slot,)
    return turned
