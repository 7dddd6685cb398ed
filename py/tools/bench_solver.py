"""The solver's speed beside a plain memoised search of the same deals.

bench_solver [DEALS]    times deals 1 to DEALS (10)
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import fmean

from support.plain_search import plain_search
from support.report import heading, row
from tripeaks import Deal, Game, solve, winnable
from tripeaks.game.steps import finish
from tripeaks.solver.reach import outlook_steps
from tripeaks.solver.solutions import most

QUESTIONS: dict[str, Callable[[Game], object]] = {
    "the plain search": plain_search,
    "winnable": winnable,
    "every position's winnability": lambda game: finish(outlook_steps(game)),
    "best score, with its line": solve,
    "top score, won or not": partial(most, goal="score"),
    "the most kings": partial(most, goal="K"),
}


def milliseconds(question: Callable[[Game], object], number: int) -> float:
    game, start = Game(Deal.numbered(number)), time.process_time()
    question(game)
    return 1000 * (time.process_time() - start)


def main(deals: int = 10) -> None:
    times = [[milliseconds(each, n + 1) for each in QUESTIONS.values()] for n in range(deals)]
    means = [fmean(column) for column in zip(*times, strict=True)]
    heading("question", "mean ms", "times faster than the plain search")
    for name, mean in zip(QUESTIONS, means, strict=True):
        row(name, f"{mean:,.1f}", f"{means[0] / mean:,.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
