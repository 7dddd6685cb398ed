"""Cards and their places. Each rank has its own messages, since gender and case follow it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tripeaks.cards import RANK_NAMES, Card
from tripeaks.layout import COLUMNS_BY_ROW, PLACES
from tripeaks.words.catalogue import Words, _, lazy, ngettext, pgettext

Role = Literal["subject", "object", "after on"]


def with_each_rank(message: str) -> list[str]:
    """The thirteen messages that one with RANK in it stands for, here and in the catalogues.

    >>> with_each_rank("No RANK is free.")[:2]
    ['No ace is free.', 'No 2 is free.']
    """
    return [message.replace("RANK", name) for name in RANK_NAMES]


def by_rank(message: str, context: str = "") -> list[Words]:
    translate = partial(pgettext, context) if context else _
    return [partial(translate, each) for each in with_each_rank(message)]


def counted_by_rank(one: str, many: str) -> list[Callable[[int], str]]:
    forms = zip(with_each_rank(one), with_each_rank(many), strict=True)
    return [partial(ngettext, *each) for each in forms]


_RANKS = by_rank("RANK", "rank")
_SUITS: tuple[Words, ...] = (
    lambda: pgettext("suit", "clubs"),
    lambda: pgettext("suit", "diamonds"),
    lambda: pgettext("suit", "hearts"),
    lambda: pgettext("suit", "spades"),
)
_THE_CARD: dict[Role, list[Words]] = {
    "subject": by_rank("The RANK of {suit}", "subject, starting a sentence"),
    "object": by_rank("the RANK of {suit}", "direct object"),
    "after on": by_rank("the RANK of {suit}", "after 'goes on'"),
}
_ROWS = (
    # Translators: a card's place on the board: its row, and its number from the left.
    lazy("peaks, card {number}"),
    lazy("second row, card {number}"),
    lazy("third row, card {number}"),
    lazy("base, card {number}"),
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
