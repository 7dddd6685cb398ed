"""Why a move was chosen: the first plain thing on the table in which it beats its rival."""

from collections.abc import Iterator, Sequence

from tripeaks.coach import facts
from tripeaks.coach.endgame import Prospect
from tripeaks.coach.planning import Plan
from tripeaks.coach.weighing import Option
from tripeaks.layout import free_slots, freed_by
from tripeaks.rules import DRAW, NEIGHBOURS, Move
from tripeaks.seen import Seen

# So few unseen neighbours that a card may never get another chance.
_SCARCE = 3
# Of 10,000: a lead too small to claim.
_NEAR_TIE = 30
# A longer run takes too much room to spell out.
_MOST_SPELLED = 4


def reason_for(seen: Seen, chosen: Option, rival: Option | None) -> facts.Reason:
    plan = chosen.plan
    if not plan.end.board:
        return facts.ClearsBoard(ranks_of(seen, plan.takes))
    if rival is None:
        return facts.OnlyTake() if plan.takes else facts.OnlyDraw()
    other = rival.plan.move
    if chosen.prospect and rival.prospect:
        return _exactly(chosen.prospect, rival.prospect, other)
    reasons = _for_taking(seen, plan, other) if plan.takes else _for_drawing(seen, rival.plan)
    return next(reasons, None) or facts.ByTheOdds(other, chosen.chance - rival.chance <= _NEAR_TIE)


def _exactly(ours: Prospect, theirs: Prospect, rival: Move) -> facts.Reason:
    if ours.wins > theirs.wins:
        return facts.SurerWin(rival, theirs.wins, theirs.orders)
    return facts.MorePoints(rival) if ours.points > theirs.points else facts.JustAsGood(rival)


def _for_taking(seen: Seen, plan: Plan, rival: Move) -> Iterator[facts.Reason]:
    slot = plan.takes[0]
    rival_runs: list[tuple[int, ...]] = [()] if rival == DRAW else list(_runs(seen, (rival,)))
    at_once, rival_at_once = _turned(seen, (slot,)), _turned(seen, rival_runs[0])
    most_turned = max(_turned(seen, run) for run in rival_runs)
    runs = [plan.takes[:count] for count in range(2, min(len(plan.takes), _MOST_SPELLED) + 1)]
    if at_once > most_turned:
        yield facts.TurnsOver(rival, at_once, rival_at_once)
    for run in runs:
        if _turned(seen, run) > most_turned:
            yield facts.RunTurnsOver(rival, ranks_of(seen, run), _turned(seen, run))
    if runs and len(runs[-1]) > max(map(len, rival_runs)):
        yield facts.LongerRun(rival, ranks_of(seen, runs[-1]))
    if at_once > rival_at_once:
        yield facts.TurnsOver(rival, at_once, rival_at_once)
    ways, rival_ways = _ways(seen, slot), None if rival == DRAW else _ways(seen, rival)
    if seen.stock and ways <= _SCARCE and (rival_ways is None or ways < rival_ways):
        yield facts.Scarce(rival, ways, rival_ways)
    if rival == DRAW:
        yield facts.SparesStock()
        return
    # What a draw allows can be counted only if no new card will be showing by then.
    if seen.stock and len(plan.takes) == 1 and not at_once and not rival_at_once:
        yield from _useful_draws(seen, slot, rival)


def _for_drawing(seen: Seen, rival: Plan) -> Iterator[facts.Reason]:
    slot = rival.takes[0]
    showing = {card.rank for card in seen.free.values()}
    partners = [near for near in NEIGHBOURS[seen.aces][seen.free[slot].rank] if near in showing]
    if len(rival.takes) == 1 and partners:
        yield facts.SavesForRun(slot, tuple(partners))
    if not freed_by(slot, seen.board):
        yield from _useful_draws(seen, DRAW, slot)


def _useful_draws(seen: Seen, move: Move, rival: int) -> Iterator[facts.Reason]:
    def useful(gone: Move) -> int:
        left = [card.rank for slot, card in seen.free.items() if slot != gone]
        fitting = {near for rank in left for near in NEIGHBOURS[seen.aces][rank]}
        return sum(count for rank, count in enumerate(seen.unseen) if rank in fitting)

    if useful(move) > useful(rival):
        yield facts.KeepsDrawUseful(rival, useful(move), useful(rival), sum(seen.unseen))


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
    return len(free_slots(seen.board.difference(takes))) - len(seen.free) + len(takes)


def _ways(seen: Seen, slot: int) -> int:
    return sum(seen.unseen[near] for near in NEIGHBOURS[seen.aces][seen.free[slot].rank])
