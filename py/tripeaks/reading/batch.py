"""One deal in any shape, or one deal a line, read only as far as it is asked for."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from tripeaks.deals import Deal
from tripeaks.errors import DealError
from tripeaks.facts import Fact
from tripeaks.reading import problems
from tripeaks.reading.lines import DEAL_LIMIT, Line, lines_in
from tripeaks.reading.single import NO_FLAGS, Listing, read_lines


class Reading(NamedTuple):
    deal: Deal
    remarks: tuple[Fact, ...]
    # None for a deal that is the whole input.
    line: int | None


def read_all(raw_lines: Iterable[str], listing: Listing = NO_FLAGS) -> Iterator[Reading]:
    """At a bad line it raises, after the deals before it."""
    lines = lines_in(raw_lines)
    start, several = opening(lines)
    if not several:
        typed = read_lines(start, listing)
        yield Reading(typed.whole_deal(), typed.remarks, None)
        return
    heading: list[Line] = []
    notes: list[Line] = []
    found = 0
    for line in chain(start, lines):
        is_count = line.bare == str(found) if found else line.could_be_title
        if line.is_long or (line.has_cards and not is_count):
            found += 1
            yield _on_line([*notes, *heading], line, listing)
        elif line.is_heading:
            heading = [line]
        elif line.says_backwards or any(each.speaks_of_order for each in line.unknown):
            notes = [line]


def opening(lines: Iterator[Line]) -> tuple[list[Line], bool]:
    """The lines up to the one that shows several deals, and whether there was such a line."""
    start: list[Line] = []
    has_long, short_length = False, 0
    for line in lines:
        start.append(line)
        if not line.is_long:
            short_length += len(line.text)
            if short_length > DEAL_LIMIT:
                raise DealError(problems.TooLongByLine(line.number, DEAL_LIMIT))
        elif has_long:
            return start, True
        else:
            has_long = True
    return start, False


def _on_line(heading: list[Line], line: Line, listing: Listing) -> Reading:
    try:
        typed = read_lines([*heading, line], listing)
        return Reading(typed.whole_deal(), typed.remarks, line.number)
    except DealError as error:
        if error.fact is None or isinstance(error.fact, problems.OnLine | problems.MisplacedLabel):
            raise
        raise DealError(problems.OnLine(line.number, error.fact)) from None
