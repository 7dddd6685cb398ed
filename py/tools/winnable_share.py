"""The share of numbered deals that can be won, with every card known."""

from functools import partial
from multiprocessing import Pool

from tools.report import heading, rate, row
from tripeaks import Deal, Game, winnable
from tripeaks.rules import ACES_SETTINGS, Aces

DEALS = 100_000


def can_be_won(aces: Aces, number: int) -> bool:
    return winnable(Game(Deal.numbered(number), aces))


if __name__ == "__main__":
    heading("aces", f"of deals 1 to {DEALS:,}", "share, ± one standard error")
    with Pool() as pool:
        for setting in ACES_SETTINGS:
            answers = pool.map(partial(can_be_won, setting), range(1, DEALS + 1), 500)
            row(setting, f"{sum(answers):,}", rate(answers, digits=2))
