"""From typed cards to the ranks of one deck."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from tripeaks.game import DECK, RANK_LETTERS, RANKS, SUITS, DealError, wrong_size
from tripeaks.language import Sentence, counted_rank, listed, sentence
from tripeaks.reading.lines import Line
from tripeaks.reading.notes import LineError, on_line, quoted
from tripeaks.reading.spelling import CARDS

_TEN = RANK_LETTERS.index("T")
_RANK_OF = {letter: rank for rank, letter in enumerate(RANK_LETTERS)} | {
    "10": _TEN,
    "0": _TEN,
    "1": 0,
    **{str(number): (number - 1) % len(RANKS) for number in range(11, 15)},
}
_LONGEST_QUOTED = 12


class TypedCard(NamedTuple):
    rank: int | None
    suit: str


def deck_in(lines: Sequence[Line], card: re.Pattern[str], size: int) -> list[TypedCard]:
    """So many cards as they stand, with no rank more than four times."""
    typed: list[tuple[str, str]] = []
    for line in lines:
        for word in line.words:
            if not (word.cards or word.label):
                raise LineError(on_line(line.number, _not_a_card(word.typed)))
            typed += card.findall(word.cards)
    if len(typed) != size:
        numbers = [(line, word) for line in lines for word in line.words if word.typed.isdigit()]
        if numbers and sum(bool(suit) for _, suit in typed) == size:
            raise LineError(on_line(numbers[0][0].number, _not_a_card(numbers[0][1].typed)))
        raise DealError(wrong_size(len(typed)))
    ranks = [rank for rank, _ in typed]
    from_zero = "12" in ranks and "13" not in ranks
    if sum(_RANK_OF.get(rank) == _TEN for rank in ranks) > len(SUITS) and not from_zero:
        typed = [("", "") if each == ("0", "") else each for each in typed]
    cards = [TypedCard(_RANK_OF.get(rank), suit) for rank, suit in typed]
    _check_counts(Counter(rank for rank, _ in cards))
    return cards


def _check_counts(counts: Counter[int | None]) -> None:
    over = [rank for rank in RANKS if counts[rank] > len(SUITS)]
    if over:
        # Unknown cards may be the ones that a rank lacks.
        whole = counts.total() - counts[None] == len(DECK)
        under = [rank for rank in RANKS if whole and counts[rank] < len(SUITS)]
        wrong = sorted(over + under, key=lambda rank: -counts[rank])
        ranks = partial(_counted, [(rank, counts[rank]) for rank in wrong])
        raise DealError(
            sentence("There are {ranks}, but a deck has four of each rank.", ranks=ranks)
        )


def _counted(counts: Sequence[tuple[int, int]]) -> str:
    return listed(counted_rank(*each) for each in counts)


def _not_a_card(word: str) -> Sentence:
    if len(word) <= _LONGEST_QUOTED or not (good := CARDS.match(word.upper())):
        return sentence("“{word}” is not a card.", word=quoted(word))
    return sentence(
        "“{text}”, at letter {letter} of “{start}…”, is not a card.",
        text=quoted(word[good.end() :][:2]),
        letter=good.end() + 1,
        start=quoted(word[:8]),
    )
