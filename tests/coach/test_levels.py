from itertools import count
from statistics import fmean

import pytest

from support.players import any_take, played_by
from tripeaks import Deal, Game, Layout, TriPeaksError, winnable
from tripeaks.coach import levels
from tripeaks.coach.levels import find_steps
from tripeaks.game.layout import PEAKS
from tripeaks.game.steps import finish


@pytest.mark.parametrize(("aces", "layout"), [("strict", PEAKS), ("wrap", Layout.named("castle"))])
@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0.65, 1), ("medium", 0.25, 0.55), ("hard", 0, 0.15)]
)
def test_a_level_is_winnable_and_treats_any_legal_take_as_it_says(aces, layout, level, least, most):
    numbers = count(1)
    games = [
        Game(Deal.numbered(finish(find_steps(level, aces, layout, numbers))), aces, layout)
        for _ in range(6)
    ]
    assert all(map(winnable, games))
    wins = [played_by(any_take, game, seed).state == "won" for game in games for seed in range(20)]
    assert least <= fmean(wins) <= most


@pytest.mark.parametrize(
    ("level", "wins"), [("easy", range(48, 65)), ("medium", range(19, 33)), ("hard", range(5))]
)
def test_a_level_is_a_range_of_wins_in_64_games(monkeypatch, level, wins):
    def is_found(won):
        evenly = (won * (trial + 1) // 64 > won * trial // 64 for trial in count())
        # Any second deal is of the level.
        spare = (wins[0] * (trial + 1) // 64 > wins[0] * trial // 64 for trial in count())
        first = Deal.numbered(1)
        monkeypatch.setattr(
            levels, "any_take_wins", lambda game, _: next(evenly if game.deal == first else spare)
        )
        return finish(find_steps(level, "wrap", PEAKS, count(1))) == 1

    assert [won for won in range(65) if is_found(won)] == list(wins)


def test_a_deal_that_cannot_be_won_is_not_hard_and_a_search_ends(monkeypatch):
    assert finish(find_steps("hard", "wrap", PEAKS, count(106))) > 106
    monkeypatch.setattr(levels, "MOST_TRIED", 1)
    with pytest.raises(TriPeaksError, match="in a row is hard"):
        finish(find_steps("hard", "wrap", PEAKS, count(106)))
