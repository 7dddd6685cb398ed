"""Which cards are the board, the waste and the stock. Labels and sizes must leave one reading.

block   a row of the board, the waste or the stock
order   the blocks, as they may have been typed
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import accumulate, groupby, pairwise, permutations
from typing import NamedTuple

from tripeaks.game import DECK, FIRST_WASTE, PEAKS, STOCK_SIZE, DealError, Layout
from tripeaks.language import Sentence, counted_sentence, in_order, sentence
from tripeaks.reading.lines import Line
from tripeaks.reading.notes import LineError, Note, on_line, refusal
from tripeaks.reading.spelling import GAPS, PARTS

Order = tuple[str, ...]
# For each gap, how many cards stand before it, and how strongly it parts them from the next.
Cuts = dict[int, float]

_UPPER_ROWS = "top", "second", "third", "fourth", "fifth", "sixth"
PILES: Order = "waste", "stock"
_AS_PART = {"deck": "stock", "backwards": "stock"}
_IN_SIGHT = ("base", "waste")
IN_SIGHT = PEAKS.row_sizes[-1] + 1
# By how many cards lines that are wrapped at one width may differ. Shorter ones are columns.
_RAGGED = 3
_GOLF, _GOLF_CARDS = ((7, 5), (5, 7)), 35
_PYRAMID = (1, 2, 3, 4, 5, 6, 7)
_SIZES_SHOWN = 12
LINE_BREAK = len(GAPS) + 2
LABELLED = LINE_BREAK + 1
# A blank line, or a gap of twice the usual width, is a little stronger than its kind.
_WIDE = 0.5
_MOST_GROUPS = 12
_IS_GOLF = sentence("This looks like Golf, and not TriPeaks.")


class Label(NamedTuple):
    name: str
    # How many cards stand before it.
    after: int
    line: int
    typed: str


class Shape(NamedTuple):
    size: int
    cuts: Cuts
    # The breaks of lines that had no room for another card.
    wraps: set[int]
    # Where any label stands, and those that begin a part or a row.
    labelled: set[int]
    labels: list[Label]
    heading: Line | None
    # On labels that leave a doubt.
    notes: list[Note]

    def sizes(self, strength: float = LINE_BREAK) -> tuple[int, ...]:
        return _sizes_of([at for at, cut in self.cuts.items() if cut >= strength], 0, self.size)


def shape_of(lines: Sequence[Line], card: re.Pattern[str]) -> Shape:
    cuts: Cuts = {}
    found: list[Label] = []
    wraps, size, heading = set(), 0, None
    width = max(len(line.text) for line in lines if line.has_cards)
    usual_step = _usual(line.number - above.number for above, line in pairwise(lines))
    for above, line in pairwise([lines[0], *lines]):
        if line.is_heading:
            heading = line
            continue
        counts = [len(card.findall(word.cards)) for word in line.words]
        gaps = _gaps(line, counts)
        is_wide = line.number - above.number > usual_step
        gaps[0] = LINE_BREAK + _WIDE * is_wide
        is_full = len(above.text) + len(line.text.split()[0]) >= width
        if is_full and counts[0] == 1 and not is_wide:
            wraps.add(size)
        for word, gap, count in zip(line.words, gaps, counts, strict=True):
            if word.label:
                found.append(Label(word.label, size, line.number, word.typed))
            elif gap:
                cuts[size] = gap
            size += count
    labels = [*{label.after: label for label in found if label.after < size}.values()]
    labelled = {label.after for label in labels}
    cuts |= dict.fromkeys(labelled, LABELLED)
    cuts.pop(0, None)
    needed = {"waste", "stock"} if size == len(DECK) else {"waste"}
    notes = [
        Note("no waste" if name == "waste" else "piles", typed, number)
        for name, _, number, typed in found
        if name in needed.difference(label.name for label in labels)
    ]
    if _names_whole_deal(labels, cuts, size) and (first := labels.pop(0)).name == "backwards":
        notes.append(Note("stock", first.typed, first.line))
    named = [label._replace(name=_AS_PART.get(label.name, label.name)) for label in labels]
    runs = groupby(named, lambda label: label if label.name == "row" else label.name)
    return Shape(size, cuts, wraps, labelled, [next(alike) for _, alike in runs], heading, notes)


def _gaps(line: Line, counts: Sequence[int]) -> list[float]:
    """The strength of the gap before each word."""
    usual = _usual(len(word.gap) for word in line.words[1:])
    gaps = [
        max((at for at, signs in enumerate(GAPS, 2) if signs.intersection(word.gap)), default=1)
        + _WIDE * (len(word.gap) >= 2 * usual)
        for word in line.words
    ]
    # In a long list, joined cards that can be no row show that its spacing is careless.
    careless = min(gaps[1:]) if len(counts) > _MOST_GROUPS and {2, 4, 8}.intersection(counts) else 0
    return [gap * (gap > careless) for gap in gaps]


def _usual(widths: Iterable[int]) -> int:
    ranked = sorted(widths) or [1]
    return ranked[len(ranked) // 2]


def _between_groups(cuts: Cuts, size: int) -> Cuts:
    """What stands between single cards only parts cards, and makes no groups."""
    around = cuts | {0: LABELLED, size: LABELLED}
    return {
        at: strength
        for at, strength in cuts.items()
        if strength == LABELLED or strength > min(around.get(at - 1, 0), around.get(at + 1, 0))
    }


def _sizes_of(cuts: Iterable[int], start: int, end: int) -> tuple[int, ...]:
    """The groups that hold just those cards."""
    edges = [start, *sorted(at for at in cuts if start < at < end), end]
    return tuple(right - left for left, right in pairwise(edges))


def rows_of(layout: Layout) -> Order:
    return (*_UPPER_ROWS[: len(layout.row_sizes) - 1], "base")


@lru_cache(maxsize=1024)
def spans(layout: Layout, order: Order) -> dict[str, range]:
    """Where each block's cards stand among those typed."""
    sizes = dict(zip((*rows_of(layout), *PILES), (*layout.row_sizes, 1, STOCK_SIZE), strict=True))
    edges = pairwise(accumulate((sizes[block] for block in order), initial=0))
    return {block: range(*pair) for block, pair in zip(order, edges, strict=True)}


def parts_of(order: Order) -> Order:
    return tuple(dict.fromkeys(block if block in PILES else "peaks" for block in order))


def _orders(shape: Shape, layout: Layout, base_first: bool) -> list[Order]:
    """Those that people write, a plain list's first. Only the peaks' rows tell their own order."""
    rows = rows_of(layout)[:: -1 if base_first else 1]
    if shape.size == IN_SIGHT:
        return list(permutations(_IN_SIGHT))
    if layout == PEAKS and any(label.name in (*rows, "row") for label in shape.labels):
        return list(permutations((*rows, *PILES)))
    ways = [rows, rows[::-1]] if layout == PEAKS and not base_first else [rows]
    return [sum(parts, ()) for way in ways for parts in permutations([way, *zip(PILES)])]


def arrangement(shape: Shape, layout: Layout, *, base_first: bool) -> tuple[Order, bool]:
    """The order, and whether an unlabelled waste card was written in one group with the stock."""
    labels = [label.name for label in shape.labels]
    flat, *_ = orders = _orders(shape, layout, base_first)
    words = shape.heading.words if shape.heading else []
    heading = [*dict.fromkeys(_AS_PART.get(word.label, word.label) for word in words)]
    orders = [each for each in orders if [p for p in parts_of(each) if p in heading] == heading]
    for label in shape.labels:
        orders = [order for order in orders if _may_start(layout, order, label, "waste" in labels)]
        if not orders and label.name in PARTS and shape.size == len(DECK):
            raise _misplaced(label)
    found = _by_sizes(shape, layout, orders, flat)
    groups = _between_groups(shape.cuts, shape.size)
    if len(found) != 1:
        if shape.heading:
            raise refusal(Note("name", shape.heading.text, shape.heading.number))
        if base_first:
            arrangement(shape, layout, base_first=False)
            raise DealError(sentence("The lengths of the rows show that the base row isn't first."))
        raise DealError(_unclear(shape, layout, _sizes_of(groups, 0, shape.size)))
    [order] = found
    starts = {block: span.start for block, span in spans(layout, order).items()}
    waste, stock = starts["waste"], starts.get("stock")
    apart = stock in groups and (stock not in shape.wraps or waste in groups or len(groups) == 1)
    return order, stock == waste + 1 and not (apart or "waste" in labels + heading)


def _unclear(shape: Shape, layout: Layout, sizes: Sequence[int]) -> Sentence:
    lines = shape.sizes()
    if len(lines) >= STOCK_SIZE and lines[0] > 1 and list(lines) == sorted(lines, reverse=True):
        return sentence(
            # Translators: here and in the next, the labels are read in your language too.
            "The cards seem to stand in columns of different lengths. "
            "Write Board, Waste or Stock above each column."
        )
    shown = (*map(str, sizes[:_SIZES_SHOWN]), *["…"] * (len(sizes) > _SIZES_SHOWN))
    return sentence(
        "The sizes of the groups ({sizes}) don't show which cards go where. "
        "Label the board, the waste and the stock, and write the board row by row ({rows}).",
        sizes=partial(in_order, shown),
        rows=partial(in_order, tuple(map(str, layout.row_sizes))),
    )


def _names_whole_deal(labels: Sequence[Label], cuts: Cuts, size: int) -> bool:
    """Whether the first label, such as "Deck" or "Stock reversed", is about all the cards."""
    if not labels or labels[0].after:
        return False
    held = labels[1].after if labels[1:] else size
    if labels[0].name not in _AS_PART:
        return labels[0].name == "peaks" and held == size
    strongest = max(cuts.values(), default=0)
    first = min((at for at, cut in cuts.items() if cut >= strongest - _WIDE), default=0)
    return held >= FIRST_WASTE and first - STOCK_SIZE not in (0, 1)


def refuse_other_games(shape: Shape, layout: Layout) -> None:
    pyramids = {_PYRAMID, _PYRAMID[::-1]} - {layout.row_sizes, layout.row_sizes[::-1]}
    ends = [label.after for label in shape.labels[1:]] + [shape.size]
    for label, end in zip(shape.labels, ends, strict=False):
        if label.name == "peaks" and end - label.after == _GOLF_CARDS:
            raise DealError(_IS_GOLF)
    for strength in set(_between_groups(shape.cuts, shape.size).values()):
        sizes = shape.sizes(strength)
        for at, start in enumerate(accumulate(sizes[:-1], initial=0)):
            # The waste card, the stock or both may stand before the tableau.
            for size, count in _GOLF if start in (0, 1, 16, 17) else ():
                # More groups of that size are only lines wrapped evenly.
                if sizes[at : at + count] == (size,) * count and sizes.count(size) == count:
                    raise DealError(_IS_GOLF)
            if start in (0, 1, 23, 24) and sizes[at : at + 7] in pyramids:
                raise DealError(sentence("This looks like Pyramid, and not TriPeaks."))


def _misplaced(label: Label) -> LineError:
    said = counted_sentence(
        "“{label}” comes after {count} card. The board has 28, the waste one and the stock 23.",
        "“{label}” comes after {count} cards. The board has 28, the waste one and the stock 23.",
        label.after,
        label=label.typed,
    )
    return LineError(on_line(label.line, said))


def _may_start(layout: Layout, order: Order, label: Label, has_waste: bool) -> bool:
    starting = {span.start: each for each, span in spans(layout, order).items()}
    if not (block := starting.get(label.after)):
        return False
    at = order.index(block)
    if label.name == "row":
        return block not in PILES
    if label.name == "peaks":
        return block == "top" or (block not in PILES and set(order[:at]) <= set(PILES))
    # A stock of 24 starts with the waste card.
    return block == label.name or (
        label.name == "stock" and not has_waste and order[at : at + 2] == PILES
    )


def _by_sizes(shape: Shape, layout: Layout, orders: Sequence[Order], flat: Order) -> set[Order]:
    # An edge of a pile that the labels leave in one place needs no mark.
    piles = ([spans(layout, order)[it] for it in PILES if it in order] for order in orders)
    each = [{edge for span in pair for edge in (span.start, span.stop)} for pair in piles]
    edges = set.intersection(*each or [set()])

    def fitting(cuts: Cuts) -> set[Order]:
        groups = _between_groups(cuts, shape.size) | dict.fromkeys(edges, LABELLED)
        return {it for it in orders if _Trial(layout, it, flat, shape.wraps).fits(it, groups)}

    found = fitting(shape.cuts)
    wide = {at for at, strength in shape.cuts.items() if strength % 1}
    # A blank line or a double space may be a slip.
    if wide and (len(wide) == 1 if found else all(map(wide.isdisjoint, each))):
        found |= fitting({at: int(strength) for at, strength in shape.cuts.items()})
    return found


class _Trial(NamedTuple):
    layout: Layout
    order: Order
    # The order of a plain list.
    flat: Order
    wraps: set[int]

    def fits(self, blocks: Order, cuts: Cuts, outer: float = LABELLED) -> bool:
        """Whether these blocks, which stand together, can have been written with those cuts."""
        span_of, rows = spans(self.layout, self.order), rows_of(self.layout)
        start, end = span_of[blocks[0]].start, span_of[blocks[-1]].stop
        cuts = {at: strength for at, strength in cuts.items() if start < at < end}
        strongest = max(cuts.values(), default=0)
        if len(blocks) == 1:
            # Only the stock may be broken as strongly as it is set apart.
            return blocks == ("stock",) or strongest < outer
        if not cuts:
            # Unmarked, blocks are in the order of a plain list. Two upper rows may be a peak's 9.
            peaks, first = self.flat[: len(rows)], self.order.index(self.flat[0])
            in_peaks = set(blocks) <= set(rows) and self.order[first : first + len(rows)] == peaks
            is_plain = (in_peaks or self.order == self.flat) and set(blocks) != set(rows[:2])
            return is_plain or blocks == PILES
        main = {at for at, strength in cuts.items() if strength == strongest}
        may_wrap = blocks in (self.order, PILES) or set(blocks) == set(rows)
        # Wrapped after so many cards, or at a width. But one card after one long line is the waste.
        *full, last = _sizes_of(main, start, end)
        ragged = _RAGGED if main <= self.wraps and min(full) > _RAGGED else 0
        is_even = max(*full, last) - min(full) <= ragged and (len(full), last) != (1, 1)
        if may_wrap and strongest < LABELLED and is_even:
            finer = {at: strength for at, strength in cuts.items() if at not in main}
            # Two lines, as of 28 and 24, may also be two groups.
            if (fits := self.fits(blocks, finer)) or len(main) > 1:
                return fits
        splits = [at for at, block in enumerate(blocks) if span_of[block].start in main]
        pieces = [blocks[left:right] for left, right in pairwise([0, *splits, len(blocks)])]
        return bool(splits) and all(self.fits(piece, cuts, strongest) for piece in pieces)
