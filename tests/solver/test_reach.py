from tripeaks import Deal, Game, winnable
from tripeaks.game.steps import finish
from tripeaks.solver.boards import CLEARED
from tripeaks.solver.reach import _SCOUTING_LAG, Puzzle, outlook_steps, reached_by_turn


def test_a_win_that_the_leading_boards_miss_is_still_found():
    games = [Game(Deal.numbered(number), "strict") for number in range(1, 61)]
    missed = [g for g in games if max(reached_by_turn(Puzzle.of(g), _SCOUTING_LAG)) < CLEARED]
    answers = [winnable(game) for game in missed]
    assert answers == [finish(outlook_steps(game)).winnable(game) for game in missed]
    assert set(answers) == {True, False}
