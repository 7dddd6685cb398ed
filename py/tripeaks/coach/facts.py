"""The reasons that the coach can give for a move.

rival     the move that it is compared with
run       ranks to take in order, the first of them by the move itself
in sight  made of cards that are face up now
"""

from tripeaks.game import Fact, Move

# A longer run takes too much room to spell out beside a rival, so it is only counted.
MOST_SPELLED = 4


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
    """How many unseen cards go with a card in sight that is left, after this take or the rival."""

    rival: int
    useful: int
    rival_useful: int
    unseen: int


class BlocksMore(Fact):
    """How many face-down cards can't turn over until this card goes, and until the rival does."""

    rival: int
    cards: int
    rival_cards: int


class _Link(Fact):
    rival: int
    ways: int


class KeepsLink(_Link):
    """The move leaves the rival for the unseen cards that go with it: `ways` of them."""


class KeepsPeak(_Link):
    """The same, of a rival that covers nothing."""


class KeepsLastLink(_Link):
    """The same, of a rival whose rank has no other card left to play."""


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


LinkReason = KeepsLink | KeepsPeak | KeepsLastLink
TakeReason = TurnsOver | RunTurnsOver | LongerRun | Scarce | SparesStock | BlocksMore
TableReason = TakeReason | KeepsDrawUseful | LinkReason
OddsReason = ByTheOdds | SurerWin | MorePoints | JustAsGood
Reason = ClearsBoard | OnlyTake | OnlyDraw | TableReason | OddsReason

# Public, in `review --json`: what a slip's reason is called. Any other is "odds".
KINDS: dict[type[Reason], str] = {
    ClearsBoard: "clears-board",
    TurnsOver: "turns-over",
    RunTurnsOver: "run-turns-over",
    LongerRun: "longer-run",
    Scarce: "scarce",
    SparesStock: "spares-stock",
    KeepsDrawUseful: "next-draw",
    BlocksMore: "blocks-more",
    KeepsLink: "keeps-link",
    KeepsPeak: "keeps-peak",
    KeepsLastLink: "last-link",
    SurerWin: "exact-odds",
}
