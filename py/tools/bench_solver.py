"""The solver's speed beside a plain search of the same deals and in Pyodide, and its memory.

bench_solver --beside PROGRAM    times only the goals, beside that program
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import fmean

from support.plain_search import plain_search
from support.report import heading, row
from tripeaks import Deal, Game, solve, winnable
from tripeaks.game.goals import SCORINGS
from tripeaks.game.rules import ACES_SETTINGS, Aces
from tripeaks.game.steps import finish
from tripeaks.solver.reach import outlook_steps
from tripeaks.solver.solutions import most

PLAIN_DEALS = 10
PYODIDE_DEALS = 100
GOAL_DEALS = 100
QUESTIONS: dict[str, Callable[[Game], object]] = {
    "winnable": winnable,
    "every position's winnability": lambda game: finish(outlook_steps(game)),
    "best score, with its line": solve,
}


def milliseconds(
    question: Callable[[Game], object],
    deals: int,
    clock: Callable[[], float] = time.process_time,
    aces: Aces = "wrap",
) -> list[float]:
    times = []
    for number in range(1, deals + 1):
        game = Game(Deal.numbered(number), aces)
        start = clock()
        question(game)
        times.append(1000 * (clock() - start))
    return times


def pyodide_times() -> str:
    # Pyodide has no processor clock.
    clock = time.perf_counter
    return json.dumps(
        [fmean(milliseconds(each, PYODIDE_DEALS, clock)) for each in QUESTIONS.values()]
    )


def speed() -> None:
    from builder import toolchain  # Not for Pyodide, which imports this module too.
    from builder.shell import run

    command = toolchain.node(), "py/tools/in_pyodide.js", "tools.bench_solver", "pyodide_times"
    in_pyodide = json.loads(run(*command, failure="Pyodide didn't run the benchmark"))
    plain = fmean(milliseconds(plain_search, PLAIN_DEALS))
    heading("question", "times faster than plain search", "mean ms", "slowest ÷ mean", "Pyodide ms")
    for (name, question), pyodide in zip(QUESTIONS.items(), in_pyodide, strict=True):
        times = milliseconds(question, 1000)
        faster, mean = plain / fmean(times[:PLAIN_DEALS]), fmean(times)
        row(name, f"{faster:,.0f}", f"{mean:.1f}", f"{max(times) / mean:.1f}", f"{pyodide:.1f}")


def memory() -> None:
    import resource

    heading("deals solved", "peak MB of the process")
    for number in range(1, 10_001):
        solve(Game(Deal.numbered(number)))
        if number in (1_000, 10_000):
            row(f"{number:,}", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.1f}")


def goals(program: str) -> None:
    """Beside a program that reads one deal a line: the aces setting, and 52 rank letters."""
    import resource
    import subprocess

    heading("aces", "the program, ms", *(f"{each}, ms" for each in (*SCORINGS, "kings")), "ratio")
    for aces in ACES_SETTINGS:
        deals = "".join(f"{aces} {Deal.numbered(n + 1).code[::2]}\n" for n in range(GOAL_DEALS))
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([program], input=deals, text=True, capture_output=True, check=True)
        theirs = (
            1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / GOAL_DEALS
        )
        questions = [partial(most, goal="score", scoring=each) for each in SCORINGS]
        questions.append(partial(most, goal="K"))
        ours = [fmean(milliseconds(each, GOAL_DEALS, aces=aces)) for each in questions]
        row(aces, *(f"{each:.0f}" for each in (theirs, *ours)), f"{theirs / max(ours):.1f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            memory()  # First, since the plain search needs far more.
            speed()
        case ["--beside", program]:
            goals(program)
        case _:
            sys.exit(__doc__)
