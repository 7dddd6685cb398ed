"""The names of cards. Each rank has its own messages, since gender and case follow it."""

import re
from collections.abc import Callable
from functools import partial

from tripeaks.language.catalogue import Words, _, ngettext, pgettext

RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
# A rank and a suit.
_Card = tuple[int, int]


def with_each_rank(message: str) -> list[str]:
    """The thirteen messages that one with RANK in it stands for, here and in the catalogues."""
    return [re.sub("^a (?=ace|8)", "an ", message.replace("RANK", name)) for name in RANK_NAMES]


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
_THE_CARD = by_rank("the RANK of {suit}", "direct object")
A_RANK = by_rank("a RANK", "direct object")
_THE_RANK = by_rank("the RANK", "direct object")
_COUNTED = counted_by_rank("{count} RANK", "{count} RANKs")
NONE_FREE = by_rank("No RANK is free.")


def rank_name(rank: int) -> str:
    return _RANKS[rank]()


def card_name(card: _Card) -> str:
    return _("{rank} of {suit}").format(rank=rank_name(card[0]), suit=_SUITS[card[1]]())


def the_card(card: _Card) -> str:
    """As a direct object."""
    return _THE_CARD[card[0]]().format(suit=_SUITS[card[1]]())


def the_rank(rank: int) -> str:
    """As a direct object."""
    return _THE_RANK[rank]()


def count_word(count: int) -> str:
    """Of cards."""
    # Translators: 0 to 9, before your word for "cards", or alone in its place. Keep the bars.
    words = pgettext("counting cards", "no|one|two|three|four|five|six|seven|eight|nine")
    return _spelled(count, words)


def counted_rank(rank: int, count: int) -> str:
    # Translators: 0 to 9, before any rank ("five kings"). Use a digit where genders would differ.
    words = pgettext("counting a rank", "no|one|two|three|four|five|six|seven|eight|nine")
    return _COUNTED[rank](count).format(count=_spelled(count, words))


def numbered_rank(rank: int, count: int) -> str:
    """In digits, unless the rank is one too: "2 7s" would read as 27."""
    if RANK_NAMES[rank].isdigit():
        return counted_rank(rank, count)
    return _COUNTED[rank](count).format(count=count)


def ranks_name(rank: int) -> str:
    return _COUNTED[rank](2).format(count="").strip()


def _spelled(count: int, words: str) -> str:
    spelled = words.split("|")
    return spelled[count] if count < len(spelled) else str(count)
