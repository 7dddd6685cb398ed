"""What the coach notices about a position. Each feature is a phrase, and has weights of its own."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from tripeaks.coach.glance import NO_RANK, RANK_BITS, Glance, Terrain, turned_by
from tripeaks.game import RANKS

# A window is the counts of three ranks in a row.
_WINDOW = (1 << 3 * RANK_BITS) - 1
_SHIFTS = tuple(RANK_BITS * rank for rank in RANKS)


def _ranks_in(window: int) -> list[tuple[int, int]]:
    """The face-up and unseen cards of the rank below, the rank itself and the rank above."""
    fields = [window >> shift & NO_RANK for shift in _SHIFTS[:3]]
    return [(0, 0) if field == NO_RANK else divmod(field, 8) for field in fields]


def _neighbours(window: int) -> tuple[int, int]:
    """How many of the two neighbouring ranks are face up, and how many such cards are unseen."""
    (up_below, unseen_below), _, (up_above, unseen_above) = _ranks_in(window)
    return bool(up_below) + bool(up_above), unseen_below + unseen_above


def rank_features(window: int) -> Iterable[str]:
    _, (up, unseen), above = _ranks_in(window)
    sides_up, unseen_near = _neighbours(window)
    if up or unseen:
        yield (
            f"a rank with {min(up, 3)} up and {unseen} unseen, "
            f"beside {sides_up} ranks up and {unseen_near} cards unseen"
        )
    if window >> 2 * RANK_BITS != NO_RANK:
        one, other = sorted([(up, unseen), above])
        yield "two ranks in a row, with {} up and {} unseen, and {} up and {} unseen".format(
            *one, *other
        )


def free_features(depth: int, turns: int, window: int) -> Iterable[str]:
    sides_up, unseen_near = _neighbours(window)
    yield (
        f"a free card with {min(depth, 3)} rows behind that turns over {turns}, "
        f"beside {'a' if sides_up else 'no'} rank up and {unseen_near} cards unseen"
    )


def card_features(in_front: int, behind: int) -> Iterable[str]:
    if in_front:
        yield f"a card face down with {min(in_front, 12)} in front and {min(behind, 4)} behind"
    else:
        yield f"a card face up with {min(behind, 12)} behind"


def count_features(left: int, free: int) -> Iterable[str]:
    yield f"{left} cards left"
    yield f"{left - free} cards face down"
    yield f"{min(free, 14)} cards free"


def turn_features(stock: int, fresh: int, window: int) -> Iterable[str]:
    yield f"{stock} cards in the stock"
    if fresh:
        sides_up, unseen_near = _neighbours(window)
        yield f"{min(fresh, 4)} cards just turned over, and {unseen_near} unseen that go on the run"
        yield f"{min(fresh, 4)} cards just turned over, and {sides_up} ranks up that go on the run"


def feature_total(weight_of: Callable[[str], int]) -> Callable[[Glance], int]:
    """A function that adds up the weights of a position's features, remembering each part."""
    weight_of = cache(weight_of)

    def summed(features: Callable[..., Iterable[str]]) -> Callable[..., int]:
        return lru_cache(maxsize=16_384)(lambda *about: sum(map(weight_of, features(*about))))

    of_rank, of_free, of_card = summed(rank_features), summed(free_features), summed(card_features)
    of_counts, of_turn = summed(count_features), summed(turn_features)

    @lru_cache(maxsize=16_384)
    def of_board(terrain: Terrain, board: int) -> int:
        weights = of_counts(board.bit_count(), len(turned_by(terrain, board)))
        for slot, in_front in enumerate(terrain.in_front):
            if board >> slot & 1:
                weights += of_card((board & in_front).bit_count(), terrain.behind[slot])
        return weights

    def total(glance: Glance) -> int:
        terrain, board, known, counts, top, stock = glance
        windows = [counts >> shift & _WINDOW for shift in _SHIFTS]
        turned = turned_by(terrain, board)
        fresh = len(turned) - len(known)
        weights: int = sum(map(of_rank, windows), of_board(terrain, board))
        for slot, rank in known:
            weights += of_free(terrain.depth[slot], len(turned[slot]), windows[rank])
        return weights + of_turn(stock, fresh, fresh and windows[top])

    return total
