"""The 52 cards, their codes and their spoken names."""

from typing import NamedTuple

from tripeaks.language import RANK_NAMES

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANKS = range(len(RANK_LETTERS))
SUITS = range(len(SUIT_LETTERS))


class Card(NamedTuple):
    """A rank from 0 (ace) to 12 (king), and a suit from 0 (clubs) to 3 (spades)."""

    rank: int
    suit: int

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
CARD_BY_CODE = {str(card): card for card in DECK}
