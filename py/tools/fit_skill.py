"""Fits the skill rating on some scripted players and deals, and checks it on others.

fit_skill [DEALS [COACHED]]    plays DEALS (1,200) for each quick player, and COACHED (100) for
                               the full coach in the check and half as many in the fit
"""

import sys
from functools import cache
from itertools import product
from random import Random
from statistics import fmean, linear_regression, stdev

from support.players import Player, any_take, most_turned, passing, played_by, quick_coach
from support.report import heading, rate, row
from tripeaks import Deal, Game
from tripeaks.coach.weighing import weighed_options
from tripeaks.game.rules import ACES_SETTINGS, DRAW, Aces, Move
from tripeaks.game.seen import seen_in
from tripeaks.game.steps import finish
from tripeaks.review.skill import COACH_WINS, FITS, Choice, Fit, choice_steps, rated

Games = list[tuple[bool, list[Choice]]]

COACH = "the coach"
FIRST_FITTED = 100_001


def first_take(game: Game, _: Random) -> Move:
    return game.takes[0] if game.takes else DRAW


def half_coach(game: Game, random: Random) -> Move:
    return random.choice((any_take, quick_coach))(game, random)


def full_coach(game: Game, _: Random) -> Move:
    return finish(weighed_options(seen_in(game)))[0].plan.move


FITTED: dict[str, Player] = {
    "always draws": passing(1, any_take),
    "any take, passing up 30%": passing(0.3, any_take),
    "any take, passing up 10%": passing(0.1, any_take),
    "any take": any_take,
    "the coach, without rollouts": quick_coach,
    COACH: full_coach,
}
CHECKED: dict[str, Player] = {
    "any take, passing up 60%": passing(0.6, any_take),
    "turns over most, passing up 15%": passing(0.15, most_turned),
    "the first take in slot order": first_take,
    "turns over most": most_turned,
    "any take or the coach's, at random": half_coach,
    COACH: full_coach,
}


def record(player: Player, aces: Aces, number: int) -> tuple[bool, list[Choice]]:
    game = played_by(player, Game(Deal.numbered(number), aces), number)
    return not game.board, finish(choice_steps(game))


def records(players: dict[str, Player], aces: Aces, first: int, *counts: int) -> dict[str, Games]:
    deals, coached = counts
    return {
        name: [record(player, aces, first + n) for n in range(coached if name == COACH else deals)]
        for name, player in players.items()
    }


def real_wins(name: str, games: Games, aces: Aces) -> float:
    """The full coach is too slow to play enough games here, so its benchmark stands in."""
    return COACH_WINS[aces] if name == COACH else fmean(won for won, _ in games)


def skills(games: Games, fit: Fit) -> list[float]:
    return [rated(choices, fit).skill for _, choices in games]


def fitted(played: dict[str, Games], aces: Aces) -> Fit:
    """Least squares over the players' means, by walking downhill on a grid."""
    real = [real_wins(name, games, aces) for name, games in played.items()]

    @cache
    def scaled(zone: int, take: int, draw: int) -> tuple[float, Fit]:
        fit = Fit(1.0, 25 * zone, take / 10, draw / 10)
        means = [fmean(skills(games, fit)) for games in played.values()]
        scale, _ = linear_regression(means, real, proportional=True)
        error = sum((scale * mean - wins) ** 2 for mean, wins in zip(means, real, strict=True))
        return error, fit._replace(flawless=round(scale, 3))

    at = (1, 8, 10)
    while True:
        zones, takes, draws = (range(max(1, each - 1), each + 2) for each in at)
        best = min(product(zones, takes, draws), key=lambda point: scaled(*point))
        if best == at:
            return scaled(*at)[1]
        at = best


def report(title: str, played: dict[str, Games], aces: Aces) -> None:
    heading(f"{aces}, {title}", "games", "real wins", "mean skill", "gap", "one game's deviation")
    for name, games in played.items():
        each, real = skills(games, FITS[aces]), real_wins(name, games, aces)
        wins = f"{real:.1%}" if name == COACH else rate([won for won, _ in games])
        gap = f"{100 * (fmean(each) - real):+.1f}"
        row(name, f"{len(games):,}", wins, f"{fmean(each):.1%}", gap, f"{stdev(each):.2f}")


def main(deals: int = 1200, coached: int = 100) -> None:
    for aces in ACES_SETTINGS:
        played = records(FITTED, aces, FIRST_FITTED, deals, coached // 2)
        print(f"\n{aces}: the best is {fitted(played, aces)}; the tables use {FITS[aces]}")
        report("fitted", played, aces)
        report("checked", records(CHECKED, aces, 1, deals, coached), aces)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
