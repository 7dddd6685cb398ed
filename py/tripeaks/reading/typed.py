"""One deal in any shape, or one deal a line, read only as far as it is asked for."""

import warnings
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from tripeaks.game import Aces, Deal, DealError
from tripeaks.language import ENGLISH, sentence, using
from tripeaks.reading.lines import DEAL_LIMIT, TOO_LONG, Line, lines_in, too_long
from tripeaks.reading.notes import Flags, LineError, Note, aces_in, check_talk, on_line
from tripeaks.reading.result import Typed
from tripeaks.reading.single import read_lines

NO_FLAGS = Flags()


class Reading(NamedTuple):
    deal: Deal
    typed: Typed
    # None for a deal that is the whole input.
    line: int | None


def read_typed(text: str, *, in_sight: bool = True, chosen: Aces | None = None) -> Typed:
    """One deal, of which some cards may be unknown. Its aces may not contradict those `chosen`."""
    if len(text) > DEAL_LIMIT:
        raise DealError(TOO_LONG)
    start, several = _opening(lines_in(text.splitlines()))
    if several:
        raise DealError(sentence("There are several deals here, and one is needed."))
    aces_in((note for line in start for note in line.notes), chosen)
    return read_lines(start, Flags(), in_sight=in_sight)


def read_deal(text: str) -> Deal:
    """One deal, in any shape. It warns of another order, a repeated card and strict aces."""
    typed = read_typed(text, in_sight=False)
    deal = typed.whole_deal()
    with using(ENGLISH):
        for remark in typed.remarks:
            warnings.warn(remark(), stacklevel=2)
    return deal


def read_all(raw_lines: Iterable[str], flags: Flags = NO_FLAGS) -> Iterator[Reading]:
    """At a bad line it raises, after the deals before it."""
    lines = lines_in(raw_lines)
    start, several = _opening(lines)
    if not several:
        typed = read_lines(start, flags)
        yield Reading(typed.whole_deal(), typed, None)
        return
    heading: list[Line] = []
    setting: Aces | None = None
    found = 0
    for line in chain(start, lines):
        is_count = line.bare == str(found) if found else line.could_be_title
        if line.is_long or (line.has_cards and not is_count):
            found += 1
            yield _on_line([*heading, line], flags, setting)
            continue
        if line.is_heading:
            heading = [line]
        elif any(word.label == "backwards" for word in line.words):
            check_talk([Note("stock", line.text, line.number)], flags)
        check_talk(line.notes, flags)
        # A setting on a line of its own is for the whole file, so it can't come late.
        in_use = setting or flags.aces or ("wrap" if found else None)
        setting = aces_in(line.notes, in_use) or setting


def _opening(lines: Iterator[Line]) -> tuple[list[Line], bool]:
    """The lines up to the one that shows several deals, and whether there was such a line."""
    start: list[Line] = []
    has_long, short_length = False, 0
    for line in lines:
        start.append(line)
        if not line.is_long:
            short_length += len(line.text)
            if short_length > DEAL_LIMIT:
                raise too_long(line.number)
        elif has_long:
            return start, True
        else:
            has_long = True
    return start, False


def _on_line(lines: list[Line], flags: Flags, setting: Aces | None) -> Reading:
    number = lines[-1].number
    try:
        typed = read_lines(lines, flags)
        typed = typed._replace(aces=aces_in(lines[-1].notes, setting) or setting)
        return Reading(typed.whole_deal(), typed, number)
    except LineError:
        raise
    except DealError as error:
        raise LineError(on_line(number, error.words)) from None
