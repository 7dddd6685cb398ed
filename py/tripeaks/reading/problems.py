"""The facts of the reader's errors and remarks."""

from tripeaks.cards import Card
from tripeaks.facts import Fact


class DealTooLong(Fact):
    limit: int


class TooLongByLine(Fact):
    line: int
    limit: int


class LineTooLong(Fact):
    line: int
    limit: int


class NoDealByLine(Fact):
    line: int
    limit: int


class SeveralDeals(Fact):
    found: int


class NotACard(Fact):
    word: str


class NotACardInWord(Fact):
    text: str
    letter: int
    word_start: str


class MisplacedLabel(Fact):
    line: int
    label: str
    after: int


class UnknownCards(Fact):
    count: int


class WrongCardCount(Fact):
    found: int


class WrongRankCounts(Fact):
    # Each rank that isn't there four times, with its count.
    counts: tuple[tuple[int, int], ...]


class RepeatedCard(Fact):
    card: Card


class OtherGame(Fact):
    name: str


class UnclearGroups(Fact):
    sizes: tuple[int, ...]


class UnknownLabel(Fact):
    text: str


class NotBaseFirst(Fact):
    pass


class OtherOrder(Fact):
    # "peaks", "waste" and "stock", as they were typed.
    parts: tuple[str, ...]


class BaseFirst(Fact):
    pass


class StockBackwards(Fact):
    pass


class OnLine(Fact):
    line: int
    problem: Fact


LimitProblem = DealTooLong | TooLongByLine | LineTooLong | NoDealByLine | SeveralDeals
CardsProblem = NotACard | NotACardInWord | UnknownCards | WrongCardCount | WrongRankCounts | OnLine
ShapeProblem = MisplacedLabel | OtherGame | UnclearGroups | UnknownLabel | NotBaseFirst
Remark = RepeatedCard | OtherOrder | BaseFirst | StockBackwards
