"""How the cards stand on the page: where their groups end, and where the labels are."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tripeaks.reading.lines import Line
from tripeaks.reading.spelling import GAPS

# For each gap, how many cards stand before it, and how strongly it parts them from the next.
Cuts = dict[int, float]
LINE_BREAK = len(GAPS) + 2
LABELLED = LINE_BREAK + 1
# A blank line, or a gap of twice the usual width, is a little stronger than its kind.
_WIDE = 0.5
_MOST_GROUPS = 12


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
    labels: list[Label]
    heading: Line | None
    # Those with no card after them.
    empty: list[Label]

    def sizes(self, strength: float = LINE_BREAK) -> tuple[int, ...]:
        return sizes_of([at for at, cut in self.cuts.items() if cut >= strength], 0, self.size)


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
    labels = {label.after: label for label in found if label.after < size}
    filled = {label.name for label in labels.values()}
    empty = [label for label in found if label.name not in filled]
    cuts |= dict.fromkeys(labels, LABELLED)
    cuts.pop(0, None)
    return Shape(size, cuts, wraps, list(labels.values()), heading, empty)


def _gaps(line: Line, counts: Sequence[int]) -> list[float]:
    """The strength of the gap before each word."""
    usual = _usual(len(word.gap) for word in line.words[1:])
    gaps = [_strength(word.gap) + _WIDE * (len(word.gap) >= 2 * usual) for word in line.words]
    # In a long list, joined cards that can be no row show that its spacing is careless.
    careless = min(gaps[1:]) if len(counts) > _MOST_GROUPS and {2, 4, 8}.intersection(counts) else 0
    return [gap * (gap > careless) for gap in gaps]


@lru_cache
def _strength(gap: str) -> int:
    return max((at for at, signs in enumerate(GAPS, 2) if signs.intersection(gap)), default=1)


def _usual(widths: Iterable[int]) -> int:
    ranked = sorted(widths) or [1]
    return ranked[len(ranked) // 2]


def between_groups(cuts: Cuts, size: int) -> Cuts:
    """What stands between single cards only parts cards, and makes no groups.

    >>> between_groups({1: 1, 2: 1, 3: 5, 4: 1}, 5)
    {3: 5}
    """
    around = cuts | {0: LABELLED, size: LABELLED}
    return {
        at: strength
        for at, strength in cuts.items()
        if strength == LABELLED or strength > min(around.get(at - 1, 0), around.get(at + 1, 0))
    }


def sizes_of(cuts: Iterable[int], start: int, end: int) -> tuple[int, ...]:
    """The groups that hold just those cards.

    >>> sizes_of([3, 9, 18, 28], 3, 18)
    (6, 9)
    """
    edges = [start, *sorted(at for at in cuts if start < at < end), end]
    return tuple(right - left for left, right in pairwise(edges))
