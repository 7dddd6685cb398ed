"""The coach's quick judgement: weigh every point at which a visible run could stop."""

from collections.abc import Callable
from typing import NamedTuple

from tripeaks.coach.evaluation import Evaluate
from tripeaks.coach.glance import KNOWN, Glance
from tripeaks.game import DRAW, NEIGHBOURS, Aces, Move, Steps, T

_POSITIONS_PER_STEP = 50


class _Pause(Exception):  # noqa: N818 - it is no error
    pass


class Plan(NamedTuple):
    """Some takes of cards that can be seen, and where they end. With none, the plan is to draw."""

    odds: int
    takes: tuple[int, ...]
    end: Glance

    @property
    def move(self) -> Move:
        return self.takes[0] if self.takes else DRAW


class Planner:
    """Remembers what it has weighed, so make one for each decision or game and let it go."""

    def __init__(self, aces: Aces, evaluate: Evaluate) -> None:
        self.aces = aces
        self.neighbours = NEIGHBOURS[aces]
        self._evaluate = evaluate
        self._one_known = KNOWN[aces]
        self.weighed: dict[Glance, Plan] = {}
        self._pause_at = 0

    def in_steps(self, work: Callable[[], T]) -> Steps[T]:
        """Work that is broken off and begun again soon catches up, by what is remembered."""
        while True:
            self._pause_at = len(self.weighed) + _POSITIONS_PER_STEP
            try:
                return work()
            except _Pause:
                yield

    def best(self, glance: Glance) -> Plan:
        plan = self.weighed.get(glance)
        if plan is None:
            plan = Plan(self._evaluate(glance), (), glance)
            for other in self._taking(glance):
                if other.odds >= plan.odds:
                    plan = other
            self.weighed[glance] = plan
            if len(self.weighed) == self._pause_at:
                raise _Pause
        return plan

    def options(self, glance: Glance) -> list[Plan]:
        """The best plan for each legal move, the best of them first."""
        plans = self._taking(glance)
        if glance.stock:
            plans.append(Plan(self._evaluate(glance), (), glance))
        return sorted(plans, key=lambda plan: (-plan.odds, -len(plan.takes)))

    def _taking(self, glance: Glance) -> list[Plan]:
        terrain, board, known, counts, top, stock = glance
        fitting = self.neighbours[top]
        plans = []
        for at, (slot, rank) in enumerate(known):
            if rank in fitting:
                rest, fewer = known[:at] + known[at + 1 :], counts - self._one_known[rank]
                after = Glance(terrain, board ^ 1 << slot, rest, fewer, rank, stock)
                odds, takes, end = self.best(after)
                plans.append(Plan(odds, (slot, *takes), end))
        return plans
