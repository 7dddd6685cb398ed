"""Which cards are the peaks, the waste and the stock. Labels and sizes must leave one reading.

block   a row of the peaks, the waste or the stock
order   the blocks, as they may have been typed
"""

from collections.abc import Sequence
from functools import cache, partial
from itertools import accumulate, groupby, pairwise, permutations
from typing import NamedTuple

from tripeaks.game import DECK, FIRST_WASTE, STOCK_SIZE, DealError
from tripeaks.language import Sentence, counted_sentence, in_order, sentence
from tripeaks.reading.notes import LineError, Note, on_line, refusal
from tripeaks.reading.shape import LABELLED, Cuts, Label, Shape, between_groups, sizes_of
from tripeaks.reading.spelling import PARTS

Order = tuple[str, ...]

SIZES = {"top": 3, "second": 6, "third": 9, "base": 10, "waste": 1, "stock": STOCK_SIZE}
OURS: Order = tuple(SIZES)
ROWS, _PILES = OURS[:4], OURS[4:]
_IN_SIGHT = ("base", "waste")
IN_SIGHT = sum(SIZES[block] for block in _IN_SIGHT)
# By how many cards lines that are wrapped at one width may differ. Shorter ones are columns.
_RAGGED = 3
_GOLF, _GOLF_CARDS = ((7, 5), (5, 7)), 35
_PYRAMID = (1, 2, 3, 4, 5, 6, 7)
_SIZES_SHOWN = 12
_IS_GOLF = sentence("This looks like Golf, and not TriPeaks.")


class Arrangement(NamedTuple):
    order: Order
    # Whether the waste card was written in one group with the stock, with no label of its own.
    one_pile: bool


@cache
def starts(order: Order) -> dict[str, int]:
    return dict(zip(order, accumulate((SIZES[block] for block in order), initial=0), strict=False))


def parts_of(order: Order) -> Order:
    return tuple(dict.fromkeys("peaks" if block in ROWS else block for block in order))


def arrangement(shape: Shape, *, base_first: bool) -> Arrangement:
    labels = _labels_of_parts(shape)
    flat = (*ROWS[::-1], *_PILES) if base_first else OURS
    if shape.size == IN_SIGHT:
        flat, orders = _IN_SIGHT, list(permutations(_IN_SIGHT))
    elif any(label.name in (*ROWS, "row") for label in labels):
        orders = list(permutations(OURS))
    else:
        orders = _with_whole_peaks(ROWS[::-1]) + _with_whole_peaks(ROWS) * (not base_first)
    orders = _by_labels(shape, labels, orders)
    found = _by_sizes(shape, orders, flat)
    groups = between_groups(shape.cuts, shape.size)
    if len(found) != 1:
        if shape.heading:
            raise refusal(Note("name", shape.heading.text, shape.heading.number))
        if base_first:
            arrangement(shape, base_first=False)
            raise DealError(sentence("The lengths of the rows show that the base row isn't first."))
        raise DealError(_unclear(shape, sizes_of(groups, 0, shape.size)))
    [order] = found
    waste, stock = starts(order)["waste"], starts(order).get("stock")
    apart = stock in groups and (stock not in shape.wraps or waste in groups or len(groups) == 1)
    named = "waste" in [*(label.name for label in labels), *_heading(shape)]
    return Arrangement(order, stock == waste + 1 and not (apart or named))


def _unclear(shape: Shape, sizes: Sequence[int]) -> Sentence:
    lines = shape.sizes()
    if len(lines) >= STOCK_SIZE and lines[0] > 1 and list(lines) == sorted(lines, reverse=True):
        return sentence(
            # Translators: here and in the next, the labels are read in your language too.
            "The cards seem to stand in columns of different lengths. "
            "Write Peaks, Waste or Stock above each column."
        )
    shown = (*map(str, sizes[:_SIZES_SHOWN]), *["…"] * (len(sizes) > _SIZES_SHOWN))
    return sentence(
        "The sizes of the groups ({sizes}) don't show which cards go where. "
        "Label the peaks, the waste and the stock, and write the peaks row by row.",
        sizes=partial(in_order, shown),
    )


@cache
def _with_whole_peaks(rows: Order) -> list[Order]:
    return [sum(parts, ()) for parts in permutations([rows, ("waste",), ("stock",)])]


def _part(label: str) -> str:
    return "stock" if label in ("deck", "backwards") else label


def _heading(shape: Shape) -> list[str]:
    return [*{_part(word.label): 0 for word in shape.heading.words}] if shape.heading else []


def names_whole_deal(shape: Shape) -> bool:
    """Whether the first label, such as "Deck" or "Stock reversed", is about all the cards."""
    labels = shape.labels
    if not labels or labels[0].after:
        return False
    held = labels[1].after if labels[1:] else shape.size
    if labels[0].name not in ("deck", "backwards"):
        return labels[0].name == "peaks" and held == shape.size
    strongest = max(shape.cuts.values(), default=0)
    first = min((at for at, cut in shape.cuts.items() if cut >= strongest - 0.5), default=0)
    return held >= FIRST_WASTE and first - STOCK_SIZE not in (0, 1)


def _labels_of_parts(shape: Shape) -> list[Label]:
    """Without a first label that names the whole deal, and without those that only go on."""
    labels = shape.labels[names_whole_deal(shape) :]
    named = [label._replace(name=_part(label.name)) for label in labels]
    runs = groupby(named, lambda label: label if label.name == "row" else label.name)
    return [next(alike) for _, alike in runs]


def refuse_other_games(shape: Shape) -> None:
    labels = _labels_of_parts(shape)
    ends = [label.after for label in labels[1:]] + [shape.size]
    for label, end in zip(labels, ends, strict=False):
        if label.name == "peaks" and end - label.after == _GOLF_CARDS:
            raise DealError(_IS_GOLF)
    for strength in set(between_groups(shape.cuts, shape.size).values()):
        sizes = shape.sizes(strength)
        for at, start in enumerate(accumulate(sizes[:-1], initial=0)):
            # The waste card, the stock or both may stand before the tableau.
            for size, count in _GOLF if start in (0, 1, 16, 17) else ():
                # More groups of that size are only lines wrapped evenly.
                if sizes[at : at + count] == (size,) * count and sizes.count(size) == count:
                    raise DealError(_IS_GOLF)
            if start in (0, 1, 23, 24) and sizes[at : at + 7] in (_PYRAMID, _PYRAMID[::-1]):
                raise DealError(sentence("This looks like Pyramid, and not TriPeaks."))


def _by_labels(shape: Shape, labels: Sequence[Label], orders: list[Order]) -> list[Order]:
    if heading := _heading(shape):
        orders = [each for each in orders if [p for p in parts_of(each) if p in heading] == heading]
    has_waste = any(label.name == "waste" for label in labels)
    for label in labels:
        orders = [order for order in orders if _may_start(order, label, has_waste)]
        if not orders and label.name in PARTS and shape.size == len(DECK):
            raise _misplaced(label)
    return orders


def _misplaced(label: Label) -> LineError:
    said = counted_sentence(
        "“{label}” comes after {count} card. The peaks have 28, the waste one and the stock 23.",
        "“{label}” comes after {count} cards. The peaks have 28, the waste one and the stock 23.",
        label.after,
        label=label.typed,
    )
    return LineError(on_line(label.line, said))


def _may_start(order: Order, label: Label, has_waste: bool) -> bool:
    blocks = [block for block, start in starts(order).items() if start == label.after]
    if not blocks:
        return False
    at = order.index(block := blocks[0])
    if label.name == "row":
        return block in ROWS
    if label.name == "peaks":
        return block == "top" or (block in ROWS and set(order[:at]).isdisjoint(ROWS))
    # A stock of 24 starts with the waste card.
    return block == label.name or (
        label.name == "stock" and not has_waste and order[at : at + 2] == _PILES
    )


def _by_sizes(shape: Shape, orders: Sequence[Order], flat: Order) -> set[Order]:
    # An edge of a pile that the labels leave in one place needs no mark.
    each = [
        {starts(order)[pile] + at for pile in _PILES if pile in order for at in (0, SIZES[pile])}
        for order in orders
    ]
    edges = set.intersection(*each or [set()])

    def fitting(cuts: Cuts) -> set[Order]:
        groups = between_groups(cuts, shape.size) | dict.fromkeys(edges, LABELLED)
        return {order for order in orders if _Trial(order, flat, shape.wraps).fits(order, groups)}

    found = fitting(shape.cuts)
    wide = {at for at, strength in shape.cuts.items() if strength % 1}
    # A blank line or a double space may be a slip.
    if wide and (len(wide) == 1 if found else all(map(wide.isdisjoint, each))):
        found |= fitting({at: int(strength) for at, strength in shape.cuts.items()})
    return found


class _Trial(NamedTuple):
    order: Order
    # The order of a plain list.
    flat: Order
    wraps: set[int]

    def fits(self, blocks: Order, cuts: Cuts, outer: float = LABELLED) -> bool:
        """Whether these blocks, which stand together, can have been written with those cuts."""
        start_of = starts(self.order)
        start, end = start_of[blocks[0]], start_of[blocks[-1]] + SIZES[blocks[-1]]
        cuts = {at: strength for at, strength in cuts.items() if start < at < end}
        strongest = max(cuts.values(), default=0)
        if len(blocks) == 1:
            # Only the stock may be broken as strongly as it is set apart.
            return blocks == ("stock",) or strongest < outer
        if not cuts:
            return self._may_run_together(blocks)
        main = {at for at, strength in cuts.items() if strength == strongest}
        may_wrap = blocks in (self.order, _PILES) or set(blocks) == set(ROWS)
        if may_wrap and strongest < LABELLED and self._is_wrapped(main, start, end):
            finer = {at: strength for at, strength in cuts.items() if at not in main}
            # Two lines, as of 28 and 24, may also be two groups.
            if (fits := self.fits(blocks, finer)) or len(main) > 1:
                return fits
        splits = [at for at, block in enumerate(blocks) if start_of[block] in main]
        pieces = [blocks[left:right] for left, right in pairwise([0, *splits, len(blocks)])]
        return bool(splits) and all(self.fits(piece, cuts, strongest) for piece in pieces)

    def _is_wrapped(self, breaks: set[int], start: int, end: int) -> bool:
        """After so many cards, or at a width. But one card after one long line is the waste."""
        *full, last = sizes_of(breaks, start, end)
        ragged = _RAGGED if breaks <= self.wraps and min(full) > _RAGGED else 0
        return max(*full, last) - min(full) <= ragged and (len(full), last) != (1, 1)

    def _may_run_together(self, blocks: Order) -> bool:
        """Unmarked, blocks are in the order of a plain list. Two upper rows may be a peak's 9."""
        if blocks == _PILES:
            return True
        peaks = self.flat[: len(ROWS)]
        first = self.order.index(peaks[0])
        in_peaks = set(blocks) <= set(ROWS) and self.order[first : first + len(ROWS)] == peaks
        return (in_peaks or self.order == self.flat) and set(blocks) != set(ROWS[:2])
