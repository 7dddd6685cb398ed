from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audits.known_answers import rows_of, solution_agrees
from games import LOST, PERFECT_DEAL, WON, any_games, random_play
from support.layouts import random_layout
from support.plain_search import coverers_in, fewest_left, plain_search
from tripeaks import Deal, Game, Solution, solve, winnable
from tripeaks.game.layout import FULL_BOARD, PEAKS, SLOTS
from tripeaks.game.rules import rewound
from tripeaks.game.steps import finish
from tripeaks.solver.boards import CLEARED, Space
from tripeaks.solver.reach import _SCOUTING_LAG, Puzzle, outlook_steps, reached_by_turn

SAMPLE = Path(__file__).parents[1] / "samples/numbered.csv"


@pytest.mark.parametrize("layout", [PEAKS, *map(random_layout, (0, 2, 3, 5))], ids=range(5))
def test_the_numbering_gives_each_board_that_can_occur_its_own_bit(layout):
    space, coverers = Space(layout), coverers_in(layout)
    found, newest, free = set(), {FULL_BOARD}, [0] * len(SLOTS)
    while newest:
        found |= newest
        takes = [(board, at) for board in newest for at in board if not coverers[at] & board]
        for board, slot in takes:
            free[slot] |= 1 << space.number_of(board)
        newest = {board - {slot} for board, slot in takes}
    assert len(found) == len({*map(space.number_of, found)}) == space.every.bit_count()
    assert tuple(free) == space.free
    assert layout != PEAKS or space.every.bit_length() == 22_932


def test_deals_with_known_answers():
    assert [row for row in rows_of(SAMPLE) if not solution_agrees(row)] == []


def test_a_wrong_known_answer_is_noticed(tmp_path):
    (tmp_path / "wrong.csv").write_text(f"{SAMPLE.read_text().split()[0]}\n1,wrap,yes,143,28")
    assert not solution_agrees(*rows_of(tmp_path / "wrong.csv"))


def test_the_ceiling_and_the_endings():
    assert solve(Game(PERFECT_DEAL)).best_score == 477
    assert solve(WON) == Solution(True, 477, 28, ())
    assert solve(LOST) == Solution(False, None, 27, ())
    assert (winnable(WON), winnable(LOST)) == (True, False)


@settings(max_examples=30)
@given(any_games, st.integers())
def test_late_positions_agree_with_a_plain_search(game, seed):
    game = random_play(game, seed, until=lambda game: len(game.board) + game.stock <= 28)
    solution = solve(game)
    assert (solution.best_score, solution.most_cards) == plain_search(game)
    assert winnable(game) == solution.winnable == (solution.best_score is not None)
    assert fewest_left(game.deal, game.aces, game.layout)(game) == 28 - solution.most_cards
    end = game.play(*solution.moves)
    assert 28 - len(end.board) == solution.most_cards
    assert (end.score if end.state == "won" else None) == solution.best_score
    assert solution.moves[-1:] != ("draw",)


@settings(max_examples=15)
@given(any_games, st.integers())
def test_one_pass_knows_every_later_position(game, seed):
    outlook = finish(outlook_steps(game))
    end = random_play(game, seed)
    for count in range(0, len(end.moves) + 1, 4):
        position = rewound(end, count)
        assert outlook.winnable(position) == winnable(position)


@settings(max_examples=15)
@given(any_games, st.integers(0, 30))
def test_the_best_score_holds_along_its_own_line(game, count):
    solution = solve(game)
    rest = solve(game.play(*solution.moves[:count]))
    assert (rest.best_score, rest.most_cards) == (solution.best_score, solution.most_cards)


def test_a_win_that_the_leading_boards_miss_is_still_found():
    games = [Game(Deal.numbered(number), "strict") for number in range(1, 61)]
    scouted = ([*reached_by_turn(Puzzle.of(game), _SCOUTING_LAG)][-1] for game in games)
    missed = [game for game, last in zip(games, scouted, strict=True) if not last & CLEARED]
    answers = [winnable(game) for game in missed]
    assert answers == [finish(outlook_steps(game)).winnable(game) for game in missed]
    assert set(answers) == {True, False}
