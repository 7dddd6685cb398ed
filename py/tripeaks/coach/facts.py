"""The reasons that the coach can give for a move."""

from typing import Literal, NamedTuple

from tripeaks.game import Move

# A longer run takes too much room to spell out beside a rival, so it is only counted.
MOST_SPELLED = 4

# Those that a slip can have are public, in `review --json`.
ForTaking = Literal["turns-over", "run-turns-over", "longer-run", "scarce", "spares-stock"]
ForLeaving = Literal["keeps-link", "keeps-peak", "last-link"]
OnTheTable = Literal[ForTaking, ForLeaving, "next-draw", "blocks-more"]
ByTheOdds = Literal["odds", "close-call", "exact-odds", "more-points", "just-as-good"]
Kind = Literal["clears-board", "only-take", "only-draw", OnTheTable, ByTheOdds]


class Reason(NamedTuple):
    """`count` is a figure for the move, and `other` the same figure for its rival.

    turns-over      cards that the move alone turns over
    run-turns-over  cards that the run turns over: more than any run in sight from the rival
    longer-run      than any in sight from the rival
    scarce          unseen cards that the card goes on
    next-draw       of `total` unseen cards, those that go with a face-up card that is left
    blocks-more     face-down cards that can't turn over until the card goes
    keeps-link      unseen cards that go with the rival, which the move leaves for them
    keeps-peak      the same, of a rival that covers nothing
    last-link       the same, of a rival whose rank has no other card left to play
    odds            the coach's estimate, where nothing plainer tells the moves apart
    close-call      the same, with a lead too small to claim
    exact-odds      the rival wins in only `other` of the `total` orders of the unseen cards
    more-points     on average, at exactly the same chance of winning
    just-as-good    exactly, in chance and in points
    """

    kind: Kind
    # The move that it is compared with.
    rival: Move | None = None
    count: int = 0  # type: ignore[assignment]  # It hides the method of a tuple.
    other: int = 0
    total: int = 0
    # Ranks to take in order, the first of them by the move itself.
    run: tuple[int, ...] = ()
