"""The names of cards. Each rank has its own messages, since gender and case follow it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tripeaks.language.catalogue import Words, _, ngettext, pgettext

RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
# A rank and a suit.
_Card = tuple[int, int]
Role = Literal["subject", "object", "after on"]


def with_each_rank(message: str) -> list[str]:
    """The thirteen messages that one with RANK in it stands for, here and in the catalogues."""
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


def rank_name(rank: int) -> str:
    return _RANKS[rank]()


def card_name(card: _Card) -> str:
    return _("{rank} of {suit}").format(rank=rank_name(card[0]), suit=_SUITS[card[1]]())


def the_card(card: _Card, role: Role = "object") -> str:
    return _THE_CARD[role][card[0]]().format(suit=_SUITS[card[1]]())
