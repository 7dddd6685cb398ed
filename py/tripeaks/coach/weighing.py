"""The coach's considered judgement: rollouts settle what the quick one finds close."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from tripeaks.coach.endgame import Endgame, Prospect, is_endgame
from tripeaks.coach.evaluation import CERTAIN, chance_of, trained
from tripeaks.coach.glance import glance_at
from tripeaks.coach.planning import Plan, Planner
from tripeaks.coach.rollouts import imagined_worlds, rollout
from tripeaks.game import Seen, Steps, finish

# Counted in positions evaluated, never by the clock, so every device gives the same advice.
BUDGET = 2_500
DRAWS_AHEAD = 2
_MOST_WORLDS = 240
_WORLDS_PER_CHECK = 12
# A plan is close if its odds are within about a third of the best, and its chance within 6 points.
_CLOSE_ODDS = 400
_CLOSE_CHANCE = 600
_MOST_RIVALS = 4
# So near to 0 or 1, no choice matters much.
_SETTLED = CERTAIN // 200
# The quick judgement counts as this many rollouts.
_PRIOR_WORLDS = 16


class Option(NamedTuple):
    plan: Plan
    chance: int
    rolled_out: bool = False
    # Only in an endgame.
    prospect: Prospect | None = None


class Exact(NamedTuple):
    """A chance that is no estimate: so many wins in so many equally likely games."""

    wins: int
    games: int


def exact_chance(option: Option) -> Exact | None:
    if option.prospect:
        return Exact(option.prospect.wins, option.prospect.orders)
    return None if option.plan.end.board else Exact(1, 1)


def quick_steps(seen: Seen) -> Steps[list[Option]]:
    """Every legal move, the best first."""
    planner = Planner(seen.aces, trained(seen.aces))
    plans = yield from planner.in_steps(partial(planner.options, glance_at(seen)))
    return [Option(plan, chance_of(plan.odds)) for plan in plans]


def quick_options(seen: Seen) -> list[Option]:
    return finish(quick_steps(seen))


def exact_options(seen: Seen, endgame: Endgame) -> Steps[list[Option]]:
    """Every legal move of an endgame, by its chance and then by its points."""
    prospects = yield from endgame.prospects(seen)
    plans = [option.plan for option in quick_options(seen)]
    options = []
    for plan in sorted(plans, key=lambda plan: prospects[plan.move], reverse=True):
        prospect = prospects[plan.move]
        options.append(Option(plan, CERTAIN * prospect.wins // prospect.orders, prospect=prospect))
    return options


def close_options(options: Sequence[Option]) -> list[Option]:
    """Those of the quick options that only rollouts can rank, or else just the best."""
    best = options[0]
    if not _SETTLED < best.chance < CERTAIN - _SETTLED:
        return [best]
    return [
        option
        for option in options[:_MOST_RIVALS]
        if best.plan.odds - option.plan.odds <= _CLOSE_ODDS
        and best.chance - option.chance <= _CLOSE_CHANCE
    ]


def weighed_options(seen: Seen) -> Steps[list[Option]]:
    """Every legal move, the best first: exactly, or with the close ones rolled out."""
    if is_endgame(seen):
        return (yield from exact_options(seen, Endgame(seen.aces, seen.layout)))
    options = yield from quick_steps(seen)
    close = close_options(options)
    if len(close) < 2:
        return options
    yield
    return (yield from roll_out(seen, close)) + options[len(close) :]


def roll_out(seen: Seen, options: Sequence[Option]) -> Steps[list[Option]]:
    """Play each option in the same worlds, dropping any that falls clearly behind."""
    planner, glance = Planner(seen.aces, trained(seen.aces)), glance_at(seen)
    chances: dict[Option, list[int]] = {option: [] for option in options}

    def mean(option: Option) -> int:
        total = sum(chances[option]) + _PRIOR_WORLDS * option.chance
        return total // (len(chances[option]) + _PRIOR_WORLDS)

    seed = ((glance.counts << 32 | glance.board) << 8 | glance.top) << 8 | glance.stock
    running, dropped = list(options), list[Option]()
    for count, world in enumerate(islice(imagined_worlds(seen, seed), _MOST_WORLDS), 1):
        for option in running:
            play = partial(rollout, planner, glance, option.plan.move, world, DRAWS_AHEAD)
            chances[option].append((yield from planner.in_steps(play)))
            yield
        if count % _WORLDS_PER_CHECK == 0:
            leader = chances[max(running, key=mean)]
            dropped[:0] = [each for each in running if _clearly_behind(chances[each], leader)]
            running = [each for each in running if each not in dropped]
        if len(running) == 1 or len(planner.weighed) >= BUDGET:
            break
    # A dropped option met fewer worlds, so it is measured against the leader in those alone.
    running.sort(key=mean, reverse=True)
    leader, top = chances[running[0]], mean(running[0])
    weighed = {option: mean(option) for option in running}
    for option in dropped:
        behind = sum(leader[: len(chances[option])]) - sum(chances[option])
        weighed[option] = max(0, top - behind // len(chances[option]))
    return [Option(option.plan, chance, rolled_out=True) for option, chance in weighed.items()]


def _clearly_behind(chances: Sequence[int], leader: Sequence[int]) -> bool:
    """Whether the mean gap is over about two and a half standard errors."""
    gaps = [ahead - behind for ahead, behind in zip(leader, chances, strict=True)]
    total, count = sum(gaps), len(gaps)
    return total > 0 and total * total * (count + 5) > 6 * count * sum(gap * gap for gap in gaps)
