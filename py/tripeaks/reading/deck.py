"""The one deck in some lines, of which a few may be titles or counts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from tripeaks.game import DECK, PEAKS, RANK_LETTERS, RANKS, SUITS, DealError, wrong_size
from tripeaks.language import Sentence, counted_rank, listed, sentence
from tripeaks.reading.lines import Line
from tripeaks.reading.notes import LineError, Note, on_line, quoted
from tripeaks.reading.order import IN_SIGHT
from tripeaks.reading.spelling import CARD, CARD_OF_ONE_DIGIT, CARD_OF_ONE_SIGN, CARDS

# Each card's rank, or None if it is unknown, and its suit, or "" if none was typed.
Cards = Sequence[tuple[int | None, str]]
Spelling = re.Pattern[str]

_TEN = RANK_LETTERS.index("T")
_RANK_OF = {letter: rank for rank, letter in enumerate(RANK_LETTERS)} | {"0": _TEN}
_RANK_OF |= {str(number): (number - 1) % len(RANKS) for number in range(1, 15)}
_LONGEST_QUOTED = 12
# A line such as "24" may count the cards that follow it, or be a 2 and a 4.
_BARE_COUNTS = {str(count) for count in (1, 23, 24, 28, len(DECK))}
COUNTS = _BARE_COUNTS | {str(size) for size in PEAKS.row_sizes}
_MOST_COUNT_LINES = 4
_MOST_TITLE_LINES = 8
# More than a deck in words, with a number and a label for each card.
_MOST_LETTERS = 1500


def find_deck(lines: Sequence[Line], in_sight: bool) -> tuple[Sequence[Line], Spelling, Cards]:
    """Only a right way to skip titles and counts leaves a deck."""
    # The likeliest spelling first. Among joined cards with suits, "??" is one card.
    runs = " ".join(word.cards for line in lines for word in line.words if "??" in word.cards)
    spellings = [CARD_OF_ONE_SIGN] * bool(runs) + [CARD, CARD_OF_ONE_DIGIT]
    if re.search("[CDHS]", runs) and all(len(run) % 2 == 0 for run in re.findall(r"\?{3,}", runs)):
        spellings = [CARD, CARD_OF_ONE_DIGIT] + [CARD_OF_ONE_SIGN] * ("???" in runs)
    for card in spellings:
        for kept in _ways_to_skip(lines):
            # Without a lone 0 or 1, every "10" is a ten.
            rest = (word.cards.replace("10", "") for line in kept for word in line.words)
            if card is not CARD_OF_ONE_DIGIT or re.search("[01]", "".join(rest)):
                with suppress(DealError):
                    return kept, card, _deck_in(kept, card, len(DECK))
    # None is right, so the plainest reading gets to say why.
    prose = next((at for at, line in enumerate(lines) if not line.is_prose), len(lines) - 1)
    kept = [line for line in lines[prose:] if line.bare not in _BARE_COUNTS]
    for way in (lines[prose:], *_without_numbers(lines[prose:])) if in_sight else ():
        with suppress(DealError):
            return way, CARD, _deck_in(way, CARD, IN_SIGHT)
    return kept, spellings[0], _deck_in(kept, spellings[0], len(DECK))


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
    kept = [word for at, word in enumerate(words) if at not in counts or word.typed not in COUNTS]
    return replace(line, words=kept)


def _deck_in(lines: Sequence[Line], card: Spelling, size: int) -> Cards:
    """So many cards as they stand, with no rank more than four times."""
    words = [(line.number, word) for line in lines for word in line.words if not word.label]
    typed = [each for _, word in words for each in card.findall(word.cards)]
    strays = [(line, word) for line, word in words if not word.cards]
    if len(typed) != size and sum(bool(suit) for _, suit in typed) == size:
        strays += [(line, word) for line, word in words if word.typed.isdigit()]
    if strays:
        line, word = strays[0]
        raise LineError(on_line(line, _not_a_card(word.typed)))
    if len(typed) != size:
        raise DealError(wrong_size(len(typed)))
    ranks = [rank for rank, _ in typed]
    from_zero = "12" in ranks and "13" not in ranks
    if sum(_RANK_OF.get(rank) == _TEN for rank in ranks) > len(SUITS) and not from_zero:
        typed = [("", "") if each == ("0", "") else each for each in typed]
    counts = Counter(_RANK_OF.get(rank) for rank, _ in typed)
    if wrong := [rank for rank in RANKS if counts[rank] > len(SUITS)]:
        # Unknown cards may be the ones that a rank lacks.
        whole = size - counts[None] == len(DECK)
        wrong += [rank for rank in RANKS if whole and counts[rank] < len(SUITS)]
        wrong.sort(key=lambda rank: -counts[rank])
        said = sentence(
            "There are {ranks}, but a deck has four of each rank.",
            ranks=lambda: listed(counted_rank(rank, counts[rank]) for rank in wrong),
        )
        raise DealError(said)
    return [(_RANK_OF.get(rank), suit) for rank, suit in typed]


def _not_a_card(word: str) -> Sentence:
    if len(word) <= _LONGEST_QUOTED or not (good := CARDS.match(word.upper())):
        return sentence("“{word}” is not a card.", word=quoted(word))
    return sentence(
        "“{text}”, at letter {letter} of “{start}…”, is not a card.",
        text=quoted(word[good.end() :][:2]),
        letter=good.end() + 1,
        start=quoted(word[:8]),
    )
