"""One deal from its lines, some of which may be titles or counts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise
from re import Pattern
from typing import NamedTuple

from tripeaks.cards import DECK
from tripeaks.deals import FIRST_WASTE, STOCK_SIZE
from tripeaks.errors import DealError
from tripeaks.reading import problems
from tripeaks.reading.columns import without_columns
from tripeaks.reading.deck import TypedCard, deck_in, printable
from tripeaks.reading.lines import Line
from tripeaks.reading.order import IN_SIGHT, SIZES, arrangement
from tripeaks.reading.result import Typed, in_our_order
from tripeaks.reading.shape import shape_of
from tripeaks.reading.spelling import CARD, CARD_OF_ONE_DIGIT, CARD_OF_ONE_SIGN

# A line such as "24" may count the cards that follow it, or be a 2 and a 4.
_BARE_COUNTS = {str(count) for count in (1, FIRST_WASTE, STOCK_SIZE, STOCK_SIZE + 1, len(DECK))}
_COUNTS = _BARE_COUNTS | {str(size) for size in SIZES.values()}
_MOST_COUNT_LINES = 4
_MOST_TITLE_LINES = 8
# More than a deck in words, with a number and a label for each card.
_MOST_LETTERS = 1500
_LONGEST_QUOTED = 40


class Listing(NamedTuple):
    """What the user says of the order, since no shape can show it."""

    base_first: bool = False
    stock_backwards: bool = False


NO_FLAGS = Listing()


def read_lines(lines: Sequence[Line], listing: Listing, *, in_sight: bool = False) -> Typed:
    """With `in_sight`, the base and the waste card alone are a deal whose rest is unknown."""
    if not any(listing):
        for line in lines:
            for caption in line.unknown:
                if caption.speaks_of_order:
                    raise _not_understood(line, caption.text)
    kept, card, cards = _find_deck(without_columns(lines), in_sight)
    shape = shape_of([line for line in kept if line.words], card)
    _check_captions(kept, has_labels=bool(shape.labels))
    found = arrangement(shape, base_first=listing.base_first)
    typed = in_our_order(cards, found)
    backwards = listing.stock_backwards or any(line.says_backwards for line in lines)
    return typed.with_stock_flipped() if backwards else typed


def _not_understood(line: Line, text: str) -> DealError:
    quoted = text if len(text) <= _LONGEST_QUOTED else f"{text[:_LONGEST_QUOTED]}…"
    return DealError(problems.OnLine(line.number, problems.UnknownLabel(printable(quoted))))


def _check_captions(lines: Sequence[Line], *, has_labels: bool) -> None:
    """One before the cards is a title, and a key that every card has names no part."""
    filled = [at for at, line in enumerate(lines) if line.has_cards]
    first = lines[filled[0]]
    beside = lines[filled[0] : filled[-1] + 1]
    found = [
        (line, each.text) for line in beside for each in line.unknown if not each.speaks_of_order
    ]
    counts = Counter(text for _, text in found)
    found = [(line, text) for line, text in found if counts[text] < IN_SIGHT]
    if found and (has_labels or found[1:] or found[0][0] is not first):
        raise _not_understood(*found[0])
    # Lines that are numbered downwards may be listed backwards.
    numbered = [(line, at) for line in beside if (at := re.match(r"\s*(\d+)[.:)]\s", line.text))]
    for (above, high), (line, low) in pairwise(numbered):
        if int(high[1][:9]) == int(low[1][:9]) + 1 and len(above.words) == len(line.words):
            raise _not_understood(line, low[0].strip())


def _find_deck(
    lines: Sequence[Line], in_sight: bool
) -> tuple[Sequence[Line], Pattern[str], list[TypedCard]]:
    """Only a right way to skip titles and counts leaves a deck."""
    spellings = _spellings(lines)
    for card in spellings:
        for kept in _ways_to_skip(lines):
            if card is not CARD_OF_ONE_DIGIT or _has_lone_digit(kept):
                with suppress(DealError):
                    return kept, card, deck_in(kept, card, len(DECK))
    # None is right, so the plainest reading gets to say why.
    prose = next((at for at, line in enumerate(lines) if not line.is_prose), len(lines) - 1)
    kept = [line for line in lines[prose:] if line.bare not in _BARE_COUNTS]
    for way in (lines[prose:], *_without_numbers(lines[prose:])) if in_sight else ():
        with suppress(DealError):
            return way, CARD, deck_in(way, CARD, IN_SIGHT)
    return kept, spellings[0], deck_in(kept, spellings[0], len(DECK))


def _spellings(lines: Sequence[Line]) -> list[Pattern[str]]:
    """The likeliest first. Among joined cards with suits, "??" is one card."""
    runs = [word.cards for line in lines for word in line.words if "??" in word.cards]
    suited = any(re.search("[CDHS]", run) for run in runs)
    if suited and all(len(signs) % 2 == 0 for signs in re.findall(r"\?{3,}", " ".join(runs))):
        return [CARD, CARD_OF_ONE_DIGIT] + [CARD_OF_ONE_SIGN] * ("???" in " ".join(runs))
    return [CARD_OF_ONE_SIGN] * bool(runs) + [CARD, CARD_OF_ONE_DIGIT]


def _has_lone_digit(lines: Sequence[Line]) -> bool:
    """Without one, every "10" is a ten."""
    rest = " ".join(word.cards for line in lines for word in line.words).replace("10", "")
    return "0" in rest or "1" in rest


def _ways_to_skip(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    for skipped in range(min(len(lines), _MOST_TITLE_LINES + 1)):
        rest = lines[skipped:]
        if sum(len(line.bare) + 1 for line in rest) <= _MOST_LETTERS:
            counts = [at for at, line in enumerate(rest) if line.bare in _BARE_COUNTS]
            for size in range(min(len(counts), _MOST_COUNT_LINES) + 1):
                for dropped in combinations(counts[:_MOST_COUNT_LINES], size):
                    yield [line for at, line in enumerate(rest) if at not in dropped]
            yield from _without_numbers(rest)
        if not rest[0].could_be_title:
            return


def _without_numbers(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """Without the count beside each label, as in "Stock 23", and without the lines' numbers."""
    yield [_without_count(line) for line in lines]
    filled = [line for line in lines if line.has_cards]
    numbers = [line.words[0].typed for line in filled]
    if filled[1:] and any(
        numbers == [str(at + first) for at in range(len(filled))] for first in (0, 1)
    ):
        yield [replace(line, words=line.words[line.has_cards :]) for line in lines]


def _without_count(line: Line) -> Line:
    words = line.words
    counts = {at + 1 for at, word in enumerate(words) if word.label}
    counts |= {0} if any(word.label for word in words[1:2]) else set()
    kept = [word for at, word in enumerate(words) if at not in counts or word.typed not in _COUNTS]
    return replace(line, words=kept)
