"""A challenge of several deals, each played for the first aim that isn't proved out of reach."""

from dataclasses import replace

from tripeaks.game import CLEAR, Game, Goal, Steps
from tripeaks.helper.advice import advice_steps
from tripeaks.helper.facts import Advice, Aim, Done, Follow, Rewind


def series_steps(game: Game, known: frozenset[int], rewound: bool, goal: Goal) -> Steps[Advice]:
    """The goal's target is what the challenge still needs. No aim clears the board too soon."""
    aims: dict[Aim, Goal] = {"target": goal, "clear": CLEAR, "most": goal._replace(target=None)}
    if goal.kind == "clear":
        aims = {"clear": CLEAR}
    elif not 0 < (goal.target or 0) <= goal.ceiling:
        del aims["target"]
    for aim, own in aims.items() if game.board else ():
        earning = goal.scoring if aim == "clear" and goal.kind == "score" else None
        advice = yield from advice_steps(game, known, rewound, own, earning)
        if isinstance(advice, Follow | Rewind):
            return replace(advice, aim=aim)
    return Done()
