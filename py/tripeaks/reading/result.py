"""A deal as it was read, and the two other ways in which it may have been meant."""

from typing import NamedTuple

from tripeaks.game import DECK, FIRST_WASTE, SUIT_LETTERS, Aces, Card, Deal, DealError, Layout
from tripeaks.language import Sentence, _, counted_sentence, rank_name, sentence
from tripeaks.reading.deck import Cards
from tripeaks.reading.order import PILES, Order, parts_of, rows_of, spans

# Translators: this and the next six say how a typed deal was read.
BASE_FIRST = sentence("Read with the base row first.")
STOCK_BACKWARDS = sentence("Read with the stock backwards.")
_BY_FIRST_PARTS: dict[Order, Sentence] = {
    ("peaks", "stock"): sentence("Read with the waste card last."),
    ("waste", "stock"): sentence("Read with the stock first."),
    ("stock", "waste"): sentence("Read with the stock first, then the waste card."),
    ("stock", "peaks"): sentence("Read with the stock first and the waste card last."),
    ("waste", "peaks"): sentence("Read with the waste card first."),
}


class Typed(NamedTuple):
    # In our order.
    cards: Cards
    # How that differs from the order in which they were typed.
    turns: tuple[Sentence, ...]
    one_pile: bool
    # The text's own setting.
    aces: Aces | None
    layout: Layout

    @property
    def ranks(self) -> tuple[int | None, ...]:
        return tuple(rank for rank, _ in self.cards)

    @property
    def deal(self) -> Deal | None:
        """None if any card is unknown."""
        return _hand_out_suits(self.cards)[0]

    @property
    def slips(self) -> tuple[Sentence, ...]:
        if not (card := _hand_out_suits(self.cards)[1]):
            return ()
        said = sentence(
            "{card} is there more than once. Suits don't matter, but check for a slip.", card=card
        )
        return (said,)

    @property
    def remarks(self) -> tuple[Sentence, ...]:
        strict = [sentence("Aces do not wrap.")] * (self.aces == "strict")
        return (*self.turns, *self.slips, *strict)

    def stock_words(self) -> str:
        """For the player to check, since no shape can show a stock written backwards."""
        first, second, third = self.ranks[FIRST_WASTE + 1 :][:3]
        if first is None or second is None or third is None:
            return ""
        return _("The stock starts {first}, {second}, {third}.").format(
            first=rank_name(first), second=rank_name(second), third=rank_name(third)
        )

    def what_to_check(self) -> str:
        return " ".join([*(remark() for remark in self.remarks), self.stock_words()]).strip()

    def whole_deal(self) -> Deal:
        if deal := self.deal:
            return deal
        said = counted_sentence(
            "{count} card is unknown, and every card is needed.",
            "{count} cards are unknown, and every card is needed.",
            self.ranks.count(None),
        )
        raise DealError(said)

    def with_rows_flipped(self) -> "Typed":
        """The 28 as they were typed, laid out from the other end."""
        layout, rows = self.layout, rows_of(self.layout)
        typed, meant = (rows[::-1], rows) if BASE_FIRST in self.turns else (rows, rows[::-1])
        board = _moved(layout, _moved(layout, self.cards, rows, typed), meant, rows)
        return self._turned(BASE_FIRST, (*board, *self.cards[FIRST_WASTE:]))

    def with_stock_flipped(self) -> "Typed":
        start = FIRST_WASTE if self.one_pile else FIRST_WASTE + 1
        cards = (*self.cards[:start], *reversed(self.cards[start:]))
        return self._turned(STOCK_BACKWARDS, cards)

    def _turned(self, turn: Sentence, cards: Cards) -> "Typed":
        others = tuple(each for each in self.turns if each != turn)
        return self._replace(cards=cards, turns=others if turn in self.turns else (*others, turn))


def in_our_order(
    layout: Layout, cards: Cards, order: Order, one_pile: bool, aces: Aces | None
) -> Typed:
    first_row = next(block for block in order if block not in PILES)
    turns = (_BY_FIRST_PARTS.get(parts_of(order)[:2]), BASE_FIRST if first_row == "base" else None)
    told = tuple(turn for turn in turns if turn and "stock" in order)
    ours = *rows_of(layout), *PILES
    return Typed(_moved(layout, cards, order, ours), told, one_pile, aces, layout)


def _moved(layout: Layout, cards: Cards, source: Order, target: Order) -> Cards:
    """A block that the source lacks is unknown."""
    span_of = spans(layout, source)
    return tuple(
        cards[span_of[block][at]] if block in span_of else (None, "")
        for block, span in spans(layout, target).items()
        for at in range(len(span))
    )


def _hand_out_suits(typed: Cards) -> tuple[Deal | None, Card | None]:
    """The deal, if every card is known, and the first card that was typed twice."""
    known = [(rank, suit) for rank, suit in typed if rank is not None]
    wanted = [Card(rank, SUIT_LETTERS.index(suit)) if suit else None for rank, suit in known]
    spare = sorted(set(DECK).difference(wanted))
    cards: dict[Card, None] = {}
    repeated = None
    for (rank, _suit), card in zip(known, wanted, strict=True):
        if card is None or card in cards:
            repeated = repeated or card
            card = next(each for each in spare if each.rank == rank and each not in cards)
        cards[card] = None
    return Deal(tuple(cards)) if len(cards) == len(DECK) else None, repeated
