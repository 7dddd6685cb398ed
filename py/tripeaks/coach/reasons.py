"""Why a move was chosen: the first plain thing on the table in which it beats its rival."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tripeaks.coach.planning import Plan
from tripeaks.coach.weighing import Option
from tripeaks.game import DRAW, NEIGHBOURS, Move, Seen

# So few unseen neighbours that a card may never get another chance.
_SCARCE = 3
# Of 10,000: a lead too small to claim.
_NEAR_TIE = 30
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


def reason_for(seen: Seen, chosen: Option, rival: Option | None) -> Reason:
    plan = chosen.plan
    if not plan.end.board:
        return Reason("clears-board", run=ranks_of(seen, plan.takes))
    if rival is None:
        return Reason("only-take") if plan.takes else Reason("only-draw")
    other = rival.plan.move
    if (ours := chosen.prospect) and (theirs := rival.prospect):
        if ours.wins > theirs.wins:
            return Reason("exact-odds", other, other=theirs.wins, total=theirs.orders)
        return Reason("more-points" if ours.points > theirs.points else "just-as-good", other)
    by_the_odds = Reason(
        "close-call" if chosen.chance - rival.chance <= _NEAR_TIE else "odds", other
    )
    # All that favour the move, the most telling first.
    reasons = _for_taking(seen, plan, other) if plan.takes else _for_leaving(seen, int(other))
    return next(reasons, by_the_odds)


def _for_taking(seen: Seen, plan: Plan, rival: Move) -> Iterator[Reason]:
    slot = plan.takes[0]
    rival_runs: list[tuple[int, ...]] = [()] if rival == DRAW else list(_runs(seen, (rival,)))
    at_once, rival_at_once = _turned(seen, (slot,)), _turned(seen, rival_runs[0])
    most_turned = max(_turned(seen, run) for run in rival_runs)
    # The other signs count for less than a card turned over.
    keeps_up = _most_turned(seen, slot) >= most_turned
    takes = plan.takes[:MOST_SPELLED] if rival == DRAW else plan.takes
    runs = [takes[:count] for count in range(2, len(takes) + 1)]
    if at_once > most_turned:
        yield Reason("turns-over", rival, at_once, rival_at_once)
    for run in runs:
        if _turned(seen, run) > most_turned:
            yield Reason("run-turns-over", rival, _turned(seen, run), run=ranks_of(seen, run))
    ways, rival_ways = _ways(seen, slot), 0 if rival == DRAW else _ways(seen, rival)
    if seen.stock and ways <= _SCARCE and (rival == DRAW or ways < rival_ways):
        yield Reason("scarce", rival, ways, rival_ways)
    if keeps_up and most_turned >= at_once > rival_at_once:
        yield Reason("turns-over", rival, at_once, rival_at_once)
    if rival != DRAW:
        yield from _between_takes(seen, plan, rival, keeps_up=keeps_up)
    if keeps_up and len(takes) > max(1, *map(len, rival_runs)):
        yield Reason("longer-run", rival, run=ranks_of(seen, takes))
    if rival == DRAW:
        yield Reason("spares-stock", DRAW)


def _between_takes(seen: Seen, plan: Plan, rival: int, *, keeps_up: bool) -> Iterator[Reason]:
    slot = plan.takes[0]
    useful, rival_useful = _useful(seen, slot), _useful(seen, rival)
    if keeps_up and seen.stock and useful > rival_useful:
        yield Reason("next-draw", rival, useful, rival_useful, sum(seen.unseen))
    if seen.free[rival].rank not in ranks_of(seen, plan.takes):
        yield from _for_leaving(seen, rival)
    behind, rival_behind = len(seen.layout.behind[slot]), len(seen.layout.behind[rival])
    if behind - rival_behind >= (1 if keeps_up else 2):
        yield Reason("blocks-more", rival, behind, rival_behind)


def _for_leaving(seen: Seen, rival: int) -> Iterator[Reason]:
    """A card is nearly always worth taking, so it takes several signs together to leave one."""
    rank, ways = seen.free[rival].rank, _ways(seen, rival)
    stand_ins = seen.unseen[rank] + ranks_of(seen, list(seen.free)).count(rank) - 1
    # These weights explained the most slips, of those at which the draw still did clearly better.
    needed = ways + 2 * (_useful(seen, DRAW) - _useful(seen, rival)) - 3 * stand_ins
    in_the_way = 4 * len(seen.layout.behind[rival]) + 2 * _most_turned(seen, rival)
    if needed < in_the_way + 2:
        return
    if rival in seen.layout.tops:
        yield Reason("keeps-peak", rival, ways)
    if not stand_ins:
        yield Reason("last-link", rival, ways)
    yield Reason("keeps-link", rival, ways)


def _useful(seen: Seen, move: Move) -> int:
    """How many unseen cards go with one of the cards in sight that this move leaves."""
    left = [card.rank for slot, card in seen.free.items() if slot != move]
    fitting = {near for rank in left for near in NEIGHBOURS[seen.aces][rank]}
    return sum(count for rank, count in enumerate(seen.unseen) if rank in fitting)


def _most_turned(seen: Seen, slot: int) -> int:
    return max(_turned(seen, run) for run in _runs(seen, (slot,)))


def _runs(seen: Seen, start: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Every run in sight that begins with these takes, they themselves first."""
    yield start
    fitting = NEIGHBOURS[seen.aces][seen.free[start[-1]].rank]
    for slot, card in seen.free.items():
        if card.rank in fitting and slot not in start:
            yield from _runs(seen, (*start, slot))


def ranks_of(seen: Seen, takes: Sequence[int]) -> tuple[int, ...]:
    return tuple(seen.free[slot].rank for slot in takes)


def _turned(seen: Seen, takes: Sequence[int]) -> int:
    return len(seen.layout.free_slots(seen.board.difference(takes))) - len(seen.free) + len(takes)


def _ways(seen: Seen, slot: int) -> int:
    return sum(seen.unseen[near] for near in NEIGHBOURS[seen.aces][seen.free[slot].rank])
