"""The reasons that the coach can give for a move.

rival     the move that it is compared with
run       ranks to take in order, the first of them by the move itself
in sight  made of cards that are face up now
"""

from tripeaks.facts import Fact
from tripeaks.rules import Move


class ClearsBoard(Fact):
    run: tuple[int, ...]


class OnlyTake(Fact):
    pass


class OnlyDraw(Fact):
    pass


class TurnsOver(Fact):
    """By the move alone, and by its rival alone."""

    rival: Move
    cards: int
    rival_cards: int


class RunTurnsOver(Fact):
    """More cards than any run in sight from the rival does."""

    rival: Move
    run: tuple[int, ...]
    cards: int


class LongerRun(Fact):
    """Than any in sight from the rival."""

    rival: Move
    run: tuple[int, ...]


class Scarce(Fact):
    """How many unseen cards this card goes on, and how many the rival does if it is a card."""

    rival: Move
    ways: int
    rival_ways: int | None


class SparesStock(Fact):
    """A take, where the rival is to draw."""


class KeepsDrawUseful(Fact):
    """How many unseen cards, drawn next, allow a take. Neither move turns a card over."""

    rival: int
    useful: int
    rival_useful: int
    unseen: int


class SavesForRun(Fact):
    """A draw leaves the rival beside free cards of these ranks."""

    rival: int
    partners: tuple[int, ...]


class ByTheOdds(Fact):
    """The coach's estimate, where nothing plainer tells the moves apart."""

    rival: Move
    close: bool


class SurerWin(Fact):
    """The rival wins in fewer orders of the unseen cards."""

    rival: Move
    rival_wins: int
    orders: int


class MorePoints(Fact):
    """On average, at exactly the same chance of winning."""

    rival: Move


class JustAsGood(Fact):
    """Exactly, in chance and in points."""

    rival: Move


TableReason = (
    TurnsOver | RunTurnsOver | LongerRun | Scarce | SparesStock | KeepsDrawUseful | SavesForRun
)
OddsReason = ByTheOdds | SurerWin | MorePoints | JustAsGood
Reason = ClearsBoard | OnlyTake | OnlyDraw | TableReason | OddsReason

KINDS: dict[type[Reason], str] = {}
