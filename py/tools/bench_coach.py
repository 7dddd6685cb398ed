"""How often the coach wins beside two rules of thumb, and how true its win chance is.

bench_coach [DEALS]    plays deals 1 to DEALS (2,000), none of which it was trained on
bench_coach layouts [DEALS [PICTURES]]    with aces wrapping, DEALS (500) on each named layout
                       and on so many random PICTURES (0) that it never met
"""

import sys
from collections import defaultdict
from functools import partial
from multiprocessing import Pool
from statistics import fmean

from support.layouts import random_layout
from support.players import Player, any_take, most_turned, played_by, quick_coach
from support.report import heading, rate, row
from tripeaks import Deal, Game, Layout, winnable
from tripeaks.coach.advice import coached
from tripeaks.game.layout import PEAKS, PICTURES
from tripeaks.game.rules import ACES_SETTINGS, Aces

PLAYERS: dict[str, Player] = {
    "any legal take": any_take,
    "turn over the most": most_turned,
    "the coach, without rollouts": quick_coach,
}


def play(aces: Aces, layout: Layout, number: int) -> tuple[list[bool], list[float]]:
    """Whether each player won, the coach last; and the chance that it gave at each move."""
    start = Game(Deal.numbered(number), aces, layout)
    wins = [not played_by(player, start, number).board for player in PLAYERS.values()]
    game, given = coached(start)
    return [*wins, not game.board], [advice.chance for advice in given]


def calibration_gaps(games: list[tuple[list[bool], list[float]]]) -> str:
    tenths = defaultdict(list)
    for wins, chances in games:
        for chance in chances:
            tenths[min(9, int(chance * 10))].append(chance - wins[-1])
    gaps = [100 * abs(fmean(errors)) for errors in tenths.values()]
    return f"{fmean(gaps):.1f} (worst {max(gaps):.1f})"


def main(deals: int = 2000) -> None:
    with Pool() as pool:
        numbers = range(1, deals + 1)
        played = [pool.map(partial(play, aces, PEAKS), numbers, 10) for aces in ACES_SETTINGS]
    heading(f"wins of {deals:,} deals, ± one standard error", *ACES_SETTINGS)
    for at, name in enumerate([*PLAYERS, "the coach"]):
        row(name, *(rate([wins[at] for wins, _ in games]) for games in played))
    row(
        "points between predicted and real wins, mean of ten tenths", *map(calibration_gaps, played)
    )


def by_layout(deals: int = 500, pictures: int = 0) -> None:
    heading("layout", "rows", "can be won", *PLAYERS, "the coach")
    with Pool() as pool:
        for layout in *map(Layout.named, PICTURES), *map(random_layout, range(pictures)):
            numbers = range(1, deals + 1)
            can = [winnable(Game(Deal.numbered(number), layout=layout)) for number in numbers]
            wins = [won for won, _ in pool.map(partial(play, "wrap", layout), numbers, 10)]
            shares = (f"{fmean(each):.0%}" for each in (can, *zip(*wins, strict=True)))
            row(layout.name or "random", len(layout.row_sizes), *shares)


if __name__ == "__main__":
    (by_layout if "layouts" in sys.argv else main)(*map(int, filter(str.isdigit, sys.argv)))
