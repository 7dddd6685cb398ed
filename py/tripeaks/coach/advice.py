"""The coach's hint. It is given a `Seen`, which has no room for a hidden card."""

from typing import NamedTuple

from tripeaks.coach.evaluation import CERTAIN, trained
from tripeaks.coach.reasons import Reason, ranks_of, reason_for
from tripeaks.coach.weighing import Exact, Option, exact_chance, quick_options, weighed_options
from tripeaks.game import Game, Move, Seen, Steps, before_take, finish


class Advice(NamedTuple):
    move: Move
    # Of winning from here, from 0 to 1.
    chance: float
    reason: Reason
    # The same chance, where it is no estimate.
    exact: Exact | None = None
    # Whether it leaves a run that an earlier hint spelled out.
    changes_plan: bool = False
    # The slots of the reason's run.
    run: tuple[int, ...] = ()


def advice_steps(seen: Seen) -> Steps[Advice]:
    trained(seen.aces)  # The first time, this is a step's worth of work.
    yield
    best, *others = yield from weighed_options(seen)
    expected = yield from _passed_over(seen, best, others)
    # Whoever expected another card is told why this move beats that one.
    reason = reason_for(seen, best, expected or next(iter(others), None))
    chance, run = best.chance / CERTAIN, best.plan.takes[: len(reason.run)]
    return Advice(best.plan.move, chance, reason, exact_chance(best), bool(expected), run)


def _passed_over(seen: Seen, best: Option, others: list[Option]) -> Steps[Option | None]:
    """The take that goes on with a run which a hint spelled out, unless the best move does."""
    takes = {ranks_of(seen, each.plan.takes[:1]): each for each in others[::-1] if each.plan.takes}
    takes.pop(ranks_of(seen, best.plan.takes[:1]), None)
    earlier = seen
    while earlier.run and takes:
        yield
        earlier = before_take(earlier)
        taken = tuple(card.rank for card in seen.played[len(earlier.played) :])
        runs, length = {taken + rank: each for rank, each in takes.items()}, len(taken) + 1
        # A hint spells out nothing but a plan, and plans are far quicker to find than hints.
        plans = [ranks_of(earlier, each.plan.takes[:length]) for each in quick_options(earlier)]
        if runs.keys() & plans:
            spelled = (yield from advice_steps(earlier)).reason.run
            if spelled[:length] in runs:
                return runs[spelled[:length]]
    return None


def coached(game: Game) -> tuple[Game, list[Advice]]:
    """The game played to its end by the coach, and its advice at each move."""
    given = []
    while game.state == "playing":
        given.append(finish(advice_steps(game.seen)))
        game = game.play(given[-1].move)
    return game, given
