"""Cards and their places. Each rank has its own messages, since gender and case follow it."""

from typing import Literal

from tripeaks.cards import Card
from tripeaks.layout import COLUMNS_BY_ROW, PLACES
from tripeaks.words.catalogue import Words, _, pgettext

Role = Literal["subject", "object", "after on"]
Messages = tuple[Words, ...]

_RANKS: Messages = (
    lambda: pgettext("rank", "ace"),
    lambda: pgettext("rank", "2"),
    lambda: pgettext("rank", "3"),
    lambda: pgettext("rank", "4"),
    lambda: pgettext("rank", "5"),
    lambda: pgettext("rank", "6"),
    lambda: pgettext("rank", "7"),
    lambda: pgettext("rank", "8"),
    lambda: pgettext("rank", "9"),
    lambda: pgettext("rank", "10"),
    lambda: pgettext("rank", "jack"),
    lambda: pgettext("rank", "queen"),
    lambda: pgettext("rank", "king"),
)
_SUITS: Messages = (
    lambda: pgettext("suit", "clubs"),
    lambda: pgettext("suit", "diamonds"),
    lambda: pgettext("suit", "hearts"),
    lambda: pgettext("suit", "spades"),
)
_THE_CARD: dict[Role, Messages] = {
    "subject": (
        lambda: pgettext("subject, starting a sentence", "The ace of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 2 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 3 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 4 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 5 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 6 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 7 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 8 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 9 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The 10 of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The jack of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The queen of {suit}"),
        lambda: pgettext("subject, starting a sentence", "The king of {suit}"),
    ),
    "object": (
        lambda: pgettext("direct object", "the ace of {suit}"),
        lambda: pgettext("direct object", "the 2 of {suit}"),
        lambda: pgettext("direct object", "the 3 of {suit}"),
        lambda: pgettext("direct object", "the 4 of {suit}"),
        lambda: pgettext("direct object", "the 5 of {suit}"),
        lambda: pgettext("direct object", "the 6 of {suit}"),
        lambda: pgettext("direct object", "the 7 of {suit}"),
        lambda: pgettext("direct object", "the 8 of {suit}"),
        lambda: pgettext("direct object", "the 9 of {suit}"),
        lambda: pgettext("direct object", "the 10 of {suit}"),
        lambda: pgettext("direct object", "the jack of {suit}"),
        lambda: pgettext("direct object", "the queen of {suit}"),
        lambda: pgettext("direct object", "the king of {suit}"),
    ),
    "after on": (
        lambda: pgettext("after 'goes on'", "the ace of {suit}"),
        lambda: pgettext("after 'goes on'", "the 2 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 3 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 4 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 5 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 6 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 7 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 8 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 9 of {suit}"),
        lambda: pgettext("after 'goes on'", "the 10 of {suit}"),
        lambda: pgettext("after 'goes on'", "the jack of {suit}"),
        lambda: pgettext("after 'goes on'", "the queen of {suit}"),
        lambda: pgettext("after 'goes on'", "the king of {suit}"),
    ),
}
_ROWS: Messages = (
    # Translators: a card's place on the board: its row, and its number from the left.
    lambda: _("peaks, card {number}"),
    lambda: _("second row, card {number}"),
    lambda: _("third row, card {number}"),
    lambda: _("base, card {number}"),
)


def rank_name(rank: int) -> str:
    return _RANKS[rank]()


def card_name(card: Card) -> str:
    """
    >>> card_name(Card(rank=9, suit=2))
    '10 of hearts'
    """
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=_SUITS[card.suit]())


def the_card(card: Card, role: Role = "object") -> str:
    """
    >>> the_card(Card(rank=9, suit=2)), the_card(Card(rank=0, suit=3), "subject")
    ('the 10 of hearts', 'The ace of spades')
    """
    return _THE_CARD[role][card.rank]().format(suit=_SUITS[card.suit]())


def place_name(slot: int) -> str:
    """
    >>> place_name(19)
    'base, card 2'
    """
    row, column = PLACES[slot]
    from_left = COLUMNS_BY_ROW[row].index(column) + 1
    return _ROWS[row]().format(number=from_left)
