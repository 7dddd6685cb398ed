from itertools import count
from statistics import fmean

import pytest

from tools.bench_coach import any_take, played_by
from tripeaks import Deal, Game, winnable
from tripeaks.levels import find_steps
from tripeaks.steps import finish


@pytest.mark.parametrize("aces", ["wrap", "strict"])
@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0.65, 1), ("medium", 0.25, 0.55), ("hard", 0, 0.15)]
)
def test_a_level_is_winnable_and_treats_any_legal_take_as_it_says(aces, level, least, most):
    numbers = count(1)
    games = [Game(Deal.numbered(finish(find_steps(level, aces, numbers))), aces) for _ in range(6)]
    assert all(map(winnable, games))
    wins = [played_by(any_take, game, seed).state == "won" for game in games for seed in range(20)]
    assert least <= fmean(wins) <= most
