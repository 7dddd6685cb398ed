"""One deal from its lines, some of which may be titles or counts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from tripeaks.game import DECK, FIRST_WASTE, STOCK_SIZE, DealError
from tripeaks.reading import order
from tripeaks.reading.deck import TypedCard, deck_in
from tripeaks.reading.lines import Line
from tripeaks.reading.notes import Flags, Note, aces_in, check_talk, refusal
from tripeaks.reading.order import IN_SIGHT, SIZES
from tripeaks.reading.prose import ABOUT, is_harmless
from tripeaks.reading.result import Typed, in_our_order
from tripeaks.reading.shape import Shape, shape_of
from tripeaks.reading.sheets import without_columns
from tripeaks.reading.spelling import CARD, CARD_OF_ONE_DIGIT, CARD_OF_ONE_SIGN, words_in

# A line such as "24" may count the cards that follow it, or be a 2 and a 4.
_BARE_COUNTS = {str(count) for count in (1, FIRST_WASTE, STOCK_SIZE, STOCK_SIZE + 1, len(DECK))}
_COUNTS = _BARE_COUNTS | {str(size) for size in SIZES.values()}
_MOST_COUNT_LINES = 4
_MOST_TITLE_LINES = 8
# More than a deck in words, with a number and a label for each card.
_MOST_LETTERS = 1500


def read_lines(lines: Sequence[Line], flags: Flags, *, in_sight: bool = False) -> Typed:
    """With `in_sight`, the base and the waste card alone are a deal whose rest is unknown."""
    notes = [note for line in lines for note in line.notes]
    try:
        lines = without_columns(lines)
        kept, card, cards = _find_deck(lines, in_sight)
    except DealError:
        check_talk(notes, flags)  # What wasn't understood may be why there is no deck.
        raise
    shape = shape_of([line for line in kept if line.words], card)
    order.refuse_other_games(shape)
    check_talk([*notes, *_notes_on(shape)], flags)
    _check_numbers(kept, card)
    _check_names(lines, kept, shape)
    found = order.arrangement(shape, base_first=flags.base_first)
    typed = in_our_order(cards, found, aces_in(notes, flags.aces))
    backwards = any(word.label == "backwards" for line in lines for word in line.words)
    return typed.with_stock_flipped() if backwards or flags.stock_backwards else typed


def _notes_on(shape: Shape) -> Iterator[Note]:
    for name, _, line, typed in shape.empty:
        if name == "waste" or (name == "stock" and shape.size == len(DECK)):
            yield Note("no waste" if name == "waste" else "piles", typed, line)
    if order.names_whole_deal(shape) and (first := shape.labels[0]).name == "backwards":
        yield Note("stock", first.typed, first.line)


def _check_numbers(lines: Sequence[Line], card: re.Pattern[str]) -> None:
    """Under one label they may never fall, except between lines whose sizes say what they are."""
    last, last_size, label = "", "", ""
    for line in lines:
        size = str(sum(len(card.findall(word.cards)) for word in line.words))
        for word in line.words:
            if word.label not in ("", label):
                last, label = "", word.label
        for note in (note for note in line.notes if note.kind == "number"):
            is_told = size != last_size and (last_size == "0" or {size, last_size} <= _COUNTS)
            if note.text and last and int(note.text) < int(last) and not is_told:
                raise refusal(note)
            last, last_size = note.text, size


def _check_names(lines: Sequence[Line], kept: Sequence[Line], shape: Shape) -> None:
    """Unknown words are a title only before all the cards, and where they look like no label."""
    filled = [line for line in kept if line.has_cards]
    beside = [line for line in kept if filled[0].number <= line.number <= filled[-1].number]
    found = [note for line in beside for note in line.notes if note.kind == "name"]
    if found and (shape.labels or found[1:] or found[0].line != filled[0].number):
        raise refusal(found[0])
    title = next((line for line in lines if line.number == filled[0].number - 1), None)
    if title and not any(word.label for word in title.words) and not ABOUT.search(title.text):
        # Other parts have a heading as the first has this line, or it has a word for each column.
        is_alike = any(line.words and not line.has_cards for line in beside)
        is_bare = not (shape.labels and shape.labels[0].after == 0)
        widths = {
            len(re.findall(r"[^,;\t]+", line.text)) for line in (title, filled[0], *filled[2:3])
        }
        heads = (is_alike and is_bare) or (len(widths) == 1 and widths != {1} and len(filled) > 2)
        if heads and not all(is_harmless(word) for word in words_in(title.text)):
            raise refusal(Note("name", title.text, title.number))


def _find_deck(
    lines: Sequence[Line], in_sight: bool
) -> tuple[Sequence[Line], re.Pattern[str], list[TypedCard]]:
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


def _spellings(lines: Sequence[Line]) -> list[re.Pattern[str]]:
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
    for side in (0, -1) if filled[1:] else ():
        numbers = {line.words[side].typed for line in filled}
        if any(numbers == {str(at + first) for at in range(len(filled))} for first in (0, 1)):
            yield [_numbered(line, side) if line.has_cards else line for line in lines]


def _numbered(line: Line, side: int) -> Line:
    words = list(line.words)
    number = Note("number", words.pop(side).typed, line.number)
    return replace(line, words=words, notes=[*line.notes, number])


def _without_count(line: Line) -> Line:
    words = line.words
    counts = {at + 1 for at, word in enumerate(words) if word.label}
    counts |= {0} if any(word.label for word in words[1:2]) else set()
    kept = [word for at, word in enumerate(words) if at not in counts or word.typed not in _COUNTS]
    return replace(line, words=kept)
