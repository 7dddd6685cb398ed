"""Printing a benchmark as a Markdown table, ready for the docs."""

from collections.abc import Sequence
from math import sqrt


def heading(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}", flush=True)


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def rate(hits: Sequence[bool]) -> str:
    share = sum(hits) / len(hits)
    return f"{share:.1%} ± {100 * sqrt(share * (1 - share) / len(hits)):.1f}"
