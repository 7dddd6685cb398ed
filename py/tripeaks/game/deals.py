"""A deal: the 52 cards in the order slots 0-27, first waste card, stock."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random
from typing import Literal, Self, get_args

from tripeaks.game.cards import CARD_BY_CODE, DECK, Card
from tripeaks.game.errors import QUOTED, DealError
from tripeaks.game.layout import SLOTS
from tripeaks.language import Sentence, counted_sentence, sentence

FIRST_WASTE = len(SLOTS)
STOCK_SIZE = len(DECK) - FIRST_WASTE - 1
CODE_LENGTH = 2 * len(DECK)
LAST_NUMBER = 9_999_999_999

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True, repr=False)
class Deal:
    """Every card of the deck, once."""

    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        if len(self.cards) != len(DECK):
            raise DealError(wrong_size(len(self.cards)))
        if missing := set(DECK).difference(self.cards):
            cards = {"repeated": max(self.cards, key=self.cards.count), "missing": min(missing)}
            why = sentence("{repeated} is there more than once, and {missing} is missing.", **cards)
            raise DealError(why)

    def __repr__(self) -> str:
        return "<Deal>"  # A log or a debugger gives no hidden card away. `code` has them all.

    @cached_property
    def code(self) -> str:
        return "".join(map(str, self.cards))

    @classmethod
    def from_code(cls, code: str) -> Self:
        if len(code) != CODE_LENGTH:
            sizes = {"needed": CODE_LENGTH, "found": len(code)}
            why = sentence("A deal's code has {needed} characters, not {found}.", **sizes)
            raise DealError(why)
        pairs = [code[at : at + 2].upper() for at in range(0, CODE_LENGTH, 2)]
        for at, pair in enumerate(pairs, 1):
            if pair not in CARD_BY_CODE:
                card = {"place": at, "text": pair}
                why = sentence("Card {place} of the code, “{text}”, is not a card.", **card)
                raise DealError(why)
        return cls(tuple(CARD_BY_CODE[pair] for pair in pairs))

    @classmethod
    def numbered(cls, number: int) -> Self:
        """The same deal on every device, for a number from 1 to 9,999,999,999."""
        if not 1 <= number <= LAST_NUMBER:
            raise DealError(sentence("Deal numbers run from 1 to {last}.", last=LAST_NUMBER))
        # Python promises the same random() in every version, but not the same shuffle().
        keys = Random(number)
        return cls(tuple(sorted(DECK, key=lambda _: keys.random())))


def wrong_size(found: int) -> Sentence:
    return counted_sentence(
        "{found} card was found and {needed} are needed.",
        "{found} cards were found and {needed} are needed.",
        found,
        found=found,
        needed=len(DECK),
    )


def shuffled_deal(entropy: int) -> Deal:
    """Spend a random number on an order. Any 52! numbers in a row give every order once."""
    deck = list(DECK)
    cards = []
    while deck:
        entropy, pick = divmod(entropy, len(deck))
        cards.append(deck.pop(pick))
    return Deal(tuple(cards))


def numbers_from(first: int) -> Iterator[int]:
    """Deal numbers upwards, going round from the last to 1."""
    return chain(range(first, LAST_NUMBER + 1), range(1, first))


def parse_number(text: str) -> int:
    """A deal number as people write it, such as "#12,345" or "12.345"."""
    grouped = re.fullmatch(r"#?(\d{1,3}(?:[,.\s]\d{3}){1,3}|\d{1,10})", text.strip())
    if not grouped or not (number := int(re.sub(r"\D", "", grouped[1]))) or number > LAST_NUMBER:
        given = {"text": text[:QUOTED], "last": LAST_NUMBER}
        wrong = sentence("“{text}” is no deal number: they run from 1 to {last}.", **given)
        missing = sentence("There is no deal number: they run from 1 to {last}.", **given)
        raise DealError(wrong if text.strip() else missing)
    return number
