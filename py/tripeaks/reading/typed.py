"""One deal in any shape, or one deal a line, read only as far as it is asked for."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from tripeaks.game import PEAKS, Aces, Deal, DealError, Layout
from tripeaks.language import ENGLISH, sentence, using
from tripeaks.reading.deck import COUNTS, Spelling, find_deck
from tripeaks.reading.lines import DEAL_LIMIT, TOO_LONG, Line, lines_in, too_long, without_columns
from tripeaks.reading.notes import Flags, LineError, Note, aces_in, check_talk, on_line, refusal
from tripeaks.reading.order import Shape, arrangement, refuse_other_games, shape_of
from tripeaks.reading.prose import ABOUT, is_harmless
from tripeaks.reading.result import Typed, in_our_order
from tripeaks.reading.spelling import words_in

NO_FLAGS = Flags()


class Reading(NamedTuple):
    deal: Deal
    typed: Typed
    # None for a deal that is the whole input.
    line: int | None


def read_typed(
    text: str, layout: Layout = PEAKS, *, in_sight: bool = True, chosen: Aces | None = None
) -> Typed:
    """One deal, of which some cards may be unknown. Its aces may not contradict those `chosen`."""
    if len(text) > DEAL_LIMIT:
        raise DealError(TOO_LONG)
    start, several = _opening(lines_in(text.splitlines()))
    if several:
        raise DealError(sentence("There are several deals here, and one is needed."))
    aces_in((note for line in start for note in line.notes), chosen)
    return _read_lines(start, Flags(layout=layout), in_sight=in_sight)


def read_deal(text: str, layout: Layout | str = PEAKS) -> Deal:
    """One deal, in any shape. It warns of another order, a repeated card and strict aces."""
    typed = read_typed(text, Layout.of(layout), in_sight=False)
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
        typed = _read_lines(start, flags)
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
    long_lines, short_length = 0, 0
    for line in lines:
        start.append(line)
        short_length += 0 if line.is_long else len(line.text)
        if short_length > DEAL_LIMIT:
            raise DealError(too_long(line.number))
        if (long_lines := long_lines + line.is_long) > 1:
            return start, True
    return start, False


def _on_line(lines: list[Line], flags: Flags, setting: Aces | None) -> Reading:
    number = lines[-1].number
    try:
        typed = _read_lines(lines, flags)
        typed = typed._replace(aces=aces_in(lines[-1].notes, setting) or setting)
        return Reading(typed.whole_deal(), typed, number)
    except LineError:
        raise
    except DealError as error:
        raise LineError(on_line(number, error.words)) from None


def _read_lines(lines: Sequence[Line], flags: Flags, *, in_sight: bool = False) -> Typed:
    """With `in_sight`, the base and the waste card alone are a deal whose rest is unknown."""
    notes = [note for line in lines for note in line.notes]
    try:
        lines = without_columns(lines)
        kept, card, cards = find_deck(lines, in_sight)
    except DealError:
        check_talk(notes, flags)  # What wasn't understood may be why there is no deck.
        raise
    shape = shape_of([line for line in kept if line.words], card)
    refuse_other_games(shape, flags.layout)
    check_talk([*notes, *shape.notes], flags)
    _check_numbers(kept, card)
    _check_names(lines, kept, shape)
    order, one_pile = arrangement(shape, flags.layout, base_first=flags.base_first)
    typed = in_our_order(flags.layout, cards, order, one_pile, aces_in(notes, flags.aces))
    backwards = any(word.label == "backwards" for line in lines for word in line.words)
    return typed.with_stock_flipped() if backwards or flags.stock_backwards else typed


def _check_numbers(lines: Sequence[Line], card: Spelling) -> None:
    """Under one label they may never fall, except between lines whose sizes say what they are."""
    last, last_size, label = "", "", ""
    for line in lines:
        size = str(sum(len(card.findall(word.cards)) for word in line.words))
        for word in line.words:
            if word.label not in ("", label):
                last, label = "", word.label
        for note in (note for note in line.notes if note.kind == "number"):
            is_told = size != last_size and (last_size == "0" or {size, last_size} <= COUNTS)
            if note.text and last and int(note.text) < int(last) and not is_told:
                raise refusal(note)
            last, last_size = note.text, size


def _check_names(lines: Sequence[Line], kept: Sequence[Line], shape: Shape) -> None:
    """Unknown words are a title only before all the cards, and where they look like no label."""
    filled = [line for line in kept if line.has_cards]
    beside = [line for line in kept if filled[0].number <= line.number <= filled[-1].number]
    found = [note for line in beside for note in line.notes if note.kind == "name"]
    if found and (shape.labelled or found[1:] or found[0].line != filled[0].number):
        raise refusal(found[0])
    title = next((line for line in lines if line.number == filled[0].number - 1), None)
    if title and not any(word.label for word in title.words) and not ABOUT.search(title.text):
        # Other parts have a heading as the first has this line, or it has a word for each column.
        is_alike = any(line.words and not line.has_cards for line in beside)
        is_bare = 0 not in shape.labelled
        widths = {
            len(re.findall(r"[^,;\t]+", line.text)) for line in (title, filled[0], *filled[2:3])
        }
        heads = (is_alike and is_bare) or (len(widths) == 1 and widths != {1} and len(filled) > 2)
        if heads and not all(is_harmless(word) for word in words_in(title.text)):
            raise refusal(Note("name", title.text, title.number))
