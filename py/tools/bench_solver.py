"""The solver's speed beside a plain search of the same deals and in Pyodide, and its memory."""

import argparse
import json
import time
import tracemalloc
from collections.abc import Callable
from statistics import fmean

from tools.plain_search import plain_search
from tools.report import heading, row
from tripeaks import Deal, Game, solve, winnable
from tripeaks.analysis.reach import outlook_steps
from tripeaks.steps import finish

PLAIN_DEALS = 10
PYODIDE_DEALS = 100
QUESTIONS: dict[str, Callable[[Game], object]] = {
    "winnable": winnable,
    "every position's winnability": lambda game: finish(outlook_steps(game)),
    "best score, with its line": solve,
}


def milliseconds(
    question: Callable[[Game], object], deals: int, clock: Callable[[], float] = time.process_time
) -> list[float]:
    times = []
    for number in range(1, deals + 1):
        game = Game(Deal.numbered(number))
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
    tracemalloc.start()
    milliseconds(solve, 100)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    for number in range(1, 10_001):
        solve(Game(Deal.numbered(number)))
        if number in (1_000, 10_000):
            row(f"{number:,}", f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.1f}")
    print(f"\nThe largest of 100 solves allocated {peak / 1e6:.1f} MB.")


def main() -> None:
    # Memory first, since the plain search needs far more.
    parts = {part.__name__: part for part in (memory, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="run only this")
    asked = parser.parse_args().part
    for name, part in parts.items():
        if asked in (None, name):
            part()


if __name__ == "__main__":
    main()
