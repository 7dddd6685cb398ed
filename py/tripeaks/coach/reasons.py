"""Why a move was chosen: the first plain thing in which its plan beats that of the next best."""

from collections.abc import Iterator

from tripeaks.cards import RANK_NAMES
from tripeaks.coach.glance import turned_by
from tripeaks.coach.planning import Plan
from tripeaks.coach.weighing import Option
from tripeaks.layout import freed_by
from tripeaks.rules import DRAW, NEIGHBOURS, Move
from tripeaks.seen import Seen
from tripeaks.wording import in_words, listed

# So few unseen neighbours that a card may never get another chance.
_SCARCE = 3
# Of 10,000: a lead too small to claim.
_NEAR_TIE = 30


def move_name(seen: Seen, move: Move) -> str:
    return "drawing" if move == DRAW else f"taking the {seen.free[move].name}"


def reason_for(seen: Seen, chosen: Option, rival: Option | None) -> str:
    plan = chosen.plan
    if not plan.end.board:
        return (
            "Clears the board"
            if len(plan.takes) == 1
            else f"Clears the board: {_ranks(seen, plan)}"
        )
    if rival is None:
        return "The only move left" if plan.takes else "Nothing can be taken, so draw"
    if plan.takes:
        facts = _for_taking(seen, plan, rival.plan)
    else:
        facts = _for_drawing(seen, plan, rival.plan)
    return next(facts, None) or _by_the_odds(seen, chosen, rival)


def _for_taking(seen: Seen, plan: Plan, rival: Plan) -> Iterator[str]:
    slot = plan.takes[0]
    at_once, in_all = len(freed_by(slot, seen.board)), _turned(plan)
    if in_all > _turned(rival):
        if at_once == in_all:
            yield f"Turns over {_cards(at_once)}"
        yield f"Starts the run {_ranks(seen, plan)}, which turns over {_cards(in_all)}"
    if len(plan.takes) > max(1, len(rival.takes)):
        yield f"Starts a run of {in_words(len(plan.takes))}: {_ranks(seen, plan)}"
    ways = _unseen_neighbours(seen, slot)
    if ways <= _SCARCE and slot not in rival.takes:
        scarcer = not rival.takes or ways < _unseen_neighbours(seen, rival.takes[0])
        if scarcer and seen.stock:
            yield _scarcity(seen, slot, ways)
    if not rival.takes:
        yield "Takes a card without spending the stock"
    if seen.stock and _openings(seen, plan) > _openings(seen, rival):
        yield f"Keeps the next draw useful: {_openings_words(seen, plan, rival)}"
    if at_once > len(freed_by(rival.takes[0], seen.board)):
        yield f"Turns over {_cards(at_once)} straight away"


def _for_drawing(seen: Seen, plan: Plan, rival: Plan) -> Iterator[str]:
    rank = seen.free[rival.takes[0]].rank
    sides = [near for near in NEIGHBOURS[seen.aces][rank] if near in dict(plan.end.known).values()]
    if len(rival.takes) == 1 and sides:
        others = listed(f"the {RANK_NAMES[near]}" for near in sides)
        yield f"Draw, and save the {RANK_NAMES[rank]} for a run with {others}"
    if _openings(seen, plan) > _openings(seen, rival):
        yield f"Draw, and keep the {RANK_NAMES[rank]}: {_openings_words(seen, plan, rival)}"


def _by_the_odds(seen: Seen, chosen: Option, rival: Option) -> str:
    other = move_name(seen, rival.plan.move)
    if chosen.chance - rival.chance <= _NEAR_TIE:
        return f"A close call: {other} is about as good"
    if chosen.rolled_out and rival.rolled_out:
        return f"Played out many times over, this wins more often than {other}"
    return f"Leaves cards that suit the unseen ranks better than {other} would"


def _scarcity(seen: Seen, slot: int, ways: int) -> str:
    rank = seen.free[slot].rank
    names = [RANK_NAMES[near] for near in NEIGHBOURS[seen.aces][rank]]
    if ways > 1:
        scarce = f"Only {in_words(ways)} {listed((f'{name}s' for name in names), 'or')} are"
    else:
        scarce = f"{'Only one' if ways else 'No'} {listed(names, 'or')} is"
    return f"{scarce} still unseen, so take this {RANK_NAMES[rank]} now"


def _cards(count: int) -> str:
    return "a card" if count == 1 else f"{in_words(count)} cards"


def _ranks(seen: Seen, plan: Plan) -> str:
    return ", ".join(RANK_NAMES[seen.free[slot].rank] for slot in plan.takes)


def _turned(plan: Plan) -> int:
    return len(turned_by(plan.end.board)) - len(plan.end.known)


def _unseen_neighbours(seen: Seen, slot: int) -> int:
    return sum(seen.unseen[near] for near in NEIGHBOURS[seen.aces][seen.free[slot].rank])


def _openings(seen: Seen, plan: Plan) -> int:
    """How many of the unseen cards, if drawn, would let a card that the plan leaves be taken."""
    useful = {near for _, rank in plan.end.known for near in NEIGHBOURS[seen.aces][rank]}
    return sum(seen.unseen[rank] for rank in useful)


def _openings_words(seen: Seen, plan: Plan, rival: Plan) -> str:
    ours, theirs = _openings(seen, plan), _openings(seen, rival)
    return f"{ours} of the {sum(seen.unseen)} unseen cards then let you play, against {theirs}"
