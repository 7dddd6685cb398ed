"""The facts that errors carry. The reader's carry a `Sentence`."""

from typing import Literal

from tripeaks.cards import Card
from tripeaks.facts import Fact


class NotAnAcesSetting(Fact):
    given: str


class NotAMove(Fact):
    given: str


class Blocked(Fact):
    why: Literal["game over", "empty stock", "gone", "covered"]


class WrongRank(Fact):
    card: Card
    waste: Card


class WrongDeckSize(Fact):
    found: int


class CardTwice(Fact):
    repeated: Card
    missing: Card


class WrongCodeLength(Fact):
    found: int
    needed: int


class NotACardCode(Fact):
    place: int
    text: str


class NumberOutOfRange(Fact):
    last: int


class NotADealNumber(Fact):
    text: str
    last: int


class LinkTooLong(Fact):
    limit: int


class UnknownLink(Fact):
    start: str


class UnknownAces(Fact):
    text: str


class NotADate(Fact):
    text: str


class DayTooEarly(Fact):
    # Of the first Daily.
    year: int


RuleProblem = NotAnAcesSetting | NotAMove | Blocked | WrongRank
DealProblem = (
    WrongDeckSize | CardTwice | WrongCodeLength | NotACardCode | NumberOutOfRange | NotADealNumber
)
LinkProblem = LinkTooLong | UnknownLink | UnknownAces | NotADate | DayTooEarly
