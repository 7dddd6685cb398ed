"""What a slip is. The review, the drill and the habits of Statistics all ask here."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tripeaks.coach.endgame import is_endgame
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.reasons import Reason, reason_for
from tripeaks.coach.weighing import Option, quick_steps, roll_out, weighed_options
from tripeaks.game import Game, Move, Seen, Steps

# What the better move does as the hidden cards lay. It is too late if no move could win.
Fate = Literal["wins", "loses", "too late"]

# A choice that gave up less win chance than this was a near tie, and isn't blamed.
LEAST_COST = CERTAIN * 4 // 100
_WORTH_ROLLOUTS = CERTAIN * 2 // 100


class Slip(NamedTuple):
    """A choice that cost win chance. Its reason compares Hint's move with the one played."""

    # Counted from 1, like the turning point.
    move: int
    better: Move
    reason: Reason
    cost: int
    # Only a review looks at the hidden cards, and fills this in.
    fate: Fate | None = None


class Comparison(NamedTuple):
    best: Option
    played: Option

    @property
    def cost(self) -> int:
        return self.best.chance - self.played.chance


def compared(move: Move, options: Sequence[Option]) -> Comparison:
    return Comparison(options[0], next(each for each in options if each.plan.move == move))


def judge_steps(before: Game, move: Move) -> Steps[Slip | None]:
    """Whether any legal move would be a slip, from what can be seen."""
    return slip_in(before, (yield from heard(before.seen, move)))


def heard(seen: Seen, move: Move, ranked: list[Option] | None = None) -> Steps[Comparison]:
    """A move's fair hearing. `ranked` is `weighed_options(seen)`, if that is known already."""
    quick = yield from quick_steps(seen)
    if not is_endgame(seen) and (at_a_glance := compared(move, quick)).cost < _WORTH_ROLLOUTS:
        return at_a_glance
    best, played = weighed = compared(move, ranked or (yield from weighed_options(seen)))
    if played is best or played.rolled_out or played.prospect:
        return weighed
    rivals = [compared(each, quick).played for each in (best.plan.move, move)]
    return compared(move, (yield from roll_out(seen, rivals)))


def slip_in(before: Game, choice: Comparison) -> Slip | None:
    if choice.cost < LEAST_COST:
        return None
    reason = reason_for(before.seen, *choice)
    return Slip(len(before.moves) + 1, choice.best.plan.move, reason, choice.cost)
