"""The helper against a simulated other app, which shows a card only when it turns up.

bench_helper [DEALS]    plays deals 1 to DEALS (100) for each goal, target and aces setting
bench_helper trips [DEALS]         counts the switches between two apps for a win
bench_helper challenges [COUNT]    takes so many (10) whole challenges of each kind
"""

import sys
from collections.abc import Iterator
from itertools import count, product
from statistics import fmean

from support.challenges import take_challenge
from support.other_app import OtherApp, allowed_by, ends_rightly
from support.report import heading, row
from tripeaks import Deal, Game
from tripeaks.game.cards import RANK_LETTERS
from tripeaks.game.goals import CLEAR, Goal
from tripeaks.game.rules import ACES_SETTINGS, Aces

GOALS = "clear", "classic", "microsoft", "rank"
# How far above the most that the deal allows.
TARGETS = {"the most": 0, "one more": 1, "none": None}
CHALLENGES = Goal(target=3), Goal("K", target=10), Goal("score", "microsoft", 90_000)


def apps_for(name: str, above: int | None, aces: Aces, deals: int) -> Iterator[OtherApp]:
    for number in range(1, deals + 1):
        game = Game(Deal.numbered(number), aces)
        goal = {
            "clear": CLEAR,
            "classic": Goal("score"),
            "microsoft": Goal("score", "microsoft"),
            "rank": Goal(RANK_LETTERS[number % len(RANK_LETTERS)]),
        }[name]
        if above is not None:
            goal = goal._replace(target=allowed_by(game, goal) + above)
        yield OtherApp(game, goal)


def measure(name: str, target: str, aces: Aces, deals: int) -> bool:
    """Print a row, and say whether every deal ended as it should."""
    apps = list(apps_for(name, TARGETS[target], aces, deals))
    right = sum(map(ends_rightly, apps))
    if name == "clear":
        apps = [app for app in apps if app.game.state == "won"] or apps
    counts = [len(app.rewinds) for app in apps]
    rewinds, taps = f"{fmean(counts):.2f}", f"{fmean(app.taps for app in apps):.1f}"
    row(name, target, aces, f"{right} of {deals}", rewinds, max(counts), taps)
    return right == deals


def trips(deals: int = 100) -> None:
    heading("begins with", "switches", "with one card a visit", "rewinds")
    for name, scouting in ("the cards in sight", False), ("the whole stock", True):
        apps = [OtherApp(Game(Deal.numbered(n + 1)), scouting=scouting) for n in range(deals)]
        if not all(map(ends_rightly, apps)):
            raise SystemExit("A deal ended wrongly.")
        wins = [app for app in apps if not app.game.board]
        counts = ((2 * it.visits, 2 * (it.visits + it.pairs), len(it.rewinds)) for it in wins)
        row(name, *(f"{fmean(each):.2f}" for each in zip(*counts, strict=True)))


def challenges(each: int = 10) -> None:
    heading("goal", "target", "aces", "deals", "of which used up")
    for goal, aces in product(CHALLENGES, ACES_SETTINGS):
        deals = (Game(Deal.numbered(number), aces) for number in count(1))
        games = [game for _ in range(each) for game in take_challenge(goal, deals)[:-1]]
        used = sum(bool(game.board) for game in games)
        row(goal.kind, goal.target, aces, f"{1 + len(games) / each:.1f}", f"{1 + used / each:.1f}")


def main(deals: int = 100) -> None:
    heading("goal", "target", "aces", "ended rightly", "rewinds", "most", "taps")
    right = [
        measure(name, target, aces, deals)
        for aces in ACES_SETTINGS
        for name in GOALS
        for target in (["none"] if name == "clear" else TARGETS)
    ]
    if not all(right):
        raise SystemExit("A deal ended wrongly.")


if __name__ == "__main__":
    job = trips if "trips" in sys.argv else challenges if "challenges" in sys.argv else main
    job(*map(int, filter(str.isdigit, sys.argv)))
