"""A deal as it was read, and the two other ways in which it may have been meant."""

from collections.abc import Sequence
from typing import NamedTuple

from tripeaks.deals import FIRST_WASTE, Deal
from tripeaks.errors import DealError
from tripeaks.facts import Fact
from tripeaks.reading import problems
from tripeaks.reading.deck import TypedCard, hand_out_suits
from tripeaks.reading.order import OURS, ROWS, SIZES, Arrangement, starts
from tripeaks.words.reading import what_to_check

Cards = tuple[TypedCard, ...]


class Typed(NamedTuple):
    # In our order.
    cards: Cards
    # How that differs from the order in which they were typed.
    turns: tuple[Fact, ...]
    one_pile: bool

    @property
    def ranks(self) -> tuple[int | None, ...]:
        return tuple(rank for rank, _ in self.cards)

    @property
    def deal(self) -> Deal | None:
        """None if any card is unknown."""
        return hand_out_suits(self.cards)[0]

    @property
    def remarks(self) -> tuple[Fact, ...]:
        _, repeated = hand_out_suits(self.cards)
        return (*self.turns, problems.RepeatedCard(repeated)) if repeated else self.turns

    def what_to_check(self) -> str:
        return what_to_check(self.remarks, self.ranks)

    def whole_deal(self) -> Deal:
        if deal := self.deal:
            return deal
        raise DealError(problems.UnknownCards(self.ranks.count(None)))

    def with_rows_flipped(self) -> "Typed":
        """The 28 as they were typed, laid out from the other end."""
        typed, meant = (
            (ROWS[::-1], ROWS) if problems.BaseFirst() in self.turns else (ROWS, ROWS[::-1])
        )
        peaks = _moved(_moved(self.cards, ROWS, typed), meant, ROWS)
        return self._turned(problems.BaseFirst(), (*peaks, *self.cards[FIRST_WASTE:]))

    def with_stock_flipped(self) -> "Typed":
        start = FIRST_WASTE if self.one_pile else FIRST_WASTE + 1
        cards = (*self.cards[:start], *reversed(self.cards[start:]))
        return self._turned(problems.StockBackwards(), cards)

    def _turned(self, turn: Fact, cards: Cards) -> "Typed":
        others = tuple(each for each in self.turns if each != turn)
        return self._replace(cards=cards, turns=others if turn in self.turns else (*others, turn))


def in_our_order(cards: Sequence[TypedCard], found: Arrangement) -> Typed:
    return Typed(_moved(cards, found.order, OURS), tuple(found.remarks), found.one_pile)


def _moved(cards: Sequence[TypedCard], source: tuple[str, ...], target: Sequence[str]) -> Cards:
    """A block that the source lacks is unknown."""
    start_of = starts(source)
    return tuple(
        cards[start_of[block] + at] if block in start_of else TypedCard(None, "")
        for block in target
        for at in range(SIZES[block])
    )
