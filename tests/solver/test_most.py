from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from audits.known_answers import GOALS, goals_agree, rows_of
from games import LOST, PERFECT_DEAL, WON, any_games, fresh_games, random_play
from support.plain_search import plain_gain
from tripeaks import Game, TriPeaksError
from tripeaks.solver.solutions import Most, most

ROWS = rows_of(Path(__file__).parents[1] / "samples/goals.csv")
scores = st.sampled_from([GOALS["classic"], GOALS["microsoft"]])
goals = scores | st.sampled_from(list(GOALS.values()))


def test_deals_with_known_answers():
    assert all(map(goals_agree, ROWS[::150]))
    assert not goals_agree({**ROWS[0], "classic": "178"})


@settings(max_examples=60)
@given(fresh_games | any_games, st.integers(), goals)
def test_late_positions_agree_with_a_plain_search(game, seed, goal):
    assume(goal.scoring == "classic" or game.layout.name == "peaks")
    game = random_play(game, seed, until=lambda game: len(game.board) + game.stock <= 28)
    answer = most(game, goal.kind, goal.scoring)
    assert answer.most == goal.progress(game) + plain_gain(game, goal)
    assert answer.most == goal.progress(game.play(*answer.moves))
    assert not answer.moves or goal.progress(game.play(*answer.moves[:-1])) < answer.most


@settings(max_examples=15)
@given(any_games, st.integers(0, 30), goals)
def test_from_any_point_of_its_line_the_answer_is_the_rest_of_that_line(game, count, goal):
    assume(goal.scoring == "classic" or game.layout.name == "peaks")
    answer = most(game, goal.kind, goal.scoring)
    rest = most(game.play(*answer.moves[:count]), goal.kind, goal.scoring)
    assert rest == Most(answer.most, answer.moves[count:])


def test_the_ceilings_and_the_endings():
    assert most(Game(PERFECT_DEAL), "score", "microsoft").most == 84_900
    assert most(WON, "score") == Most(477, ())
    assert most(WON, "2") == Most(3, ())
    assert most(LOST, "score") == Most(LOST.score, ())


@pytest.mark.parametrize("asked", [["clear"], [""], ["JQ"], [12], ["score", "vegas"]])
def test_an_unknown_goal_or_scoring_is_refused(asked):
    with pytest.raises(TriPeaksError, match=repr(asked[-1])):
        most(WON, *asked)
