import re
from copy import copy

import pytest

from audits.audit import reviewed
from games import LOST, game_of, random_play
from support.history import first_move_game
from support.plain_search import fewest_left
from support.players import played_by, quick_coach
from tripeaks import Deal, Game, solve
from tripeaks.coach.advice import coached
from tripeaks.coach.weighing import quick_options
from tripeaks.game.rules import ACES_SETTINGS, positions_of, rewound
from tripeaks.game.seen import seen_in
from tripeaks.game.steps import finish
from tripeaks.review.findings import Review, other_moves, slips_to_tell, was_unlucky
from tripeaks.review.skill_words import game_words
from tripeaks.review.slips import judge_steps
from tripeaks.review.words import answer, position_words, summary, why


def quick_game(game):
    return played_by(quick_coach, game, seed=0)


def test_a_game_is_set_beside_the_best_that_its_deal_allows():
    assert re.search(r"scored \d+.* 191", why(reviewed(quick_game(Game(Deal.numbered(2))))))
    review = reviewed(random_play(Game(Deal.numbered(106)), seed=1, draw_chance=1))
    assert (review.verdict, review.turning_point) == ("unwinnable", None)
    assert re.match("Nobody.*16 of the cards.* 27.*at move 18", summary(review))


def test_whoever_did_all_that_the_deal_allowed_is_neither_lectured_nor_rated():
    most_cards = reviewed(first_move_game(Deal.numbered(106)))
    best_win = reviewed(Game(LOST.deal).play(*solve(Game(LOST.deal)).moves))
    for review, words in (most_cards, "more than your 27"), (best_win, "142, the best"):
        assert words in summary(review)
        assert (slips_to_tell(review), game_words(review, 0.3)) == ([], "")


@pytest.mark.parametrize("aces", ["wrap", "strict"])
def test_turning_points_agree_with_a_plain_search(aces):
    checked = 0
    for number in range(1, 6):
        # Some of a winning line first, which keeps the turning point late enough to search.
        start = Game(Deal.numbered(number), aces)
        game = random_play(start.play(*solve(start).moves[:16]), number, draw_chance=0.3)
        review = reviewed(game)
        if review.verdict == "missed":
            before = rewound(game, review.turning_point - 1)
            left = fewest_left(game.deal, aces)
            assert left(before.play(review.saving_move)) == 0
            assert left(rewound(game, review.turning_point)) > 0
            checked += 1
    assert checked >= 2


def test_the_coachs_own_games_get_no_blame_and_its_losses_are_called_unlucky():
    reviews = [reviewed(coached(Game(Deal.numbered(n), "strict"))[0]) for n in (5, 28, 39)]
    assert sum(len(review.slips) for review in reviews) == 0
    unlucky = [review for review in reviews if was_unlucky(review)]
    assert unlucky
    assert all(why(review).startswith("You chose well") for review in unlucky)


def test_a_clear_blunder_put_into_a_coachs_game_is_found():
    found = []
    for number in range(1, 9):
        start = Game(Deal.numbered(number), ACES_SETTINGS[number % 2])
        for position in positions_of(quick_game(start))[:-1]:
            best, *_, worst = quick_options(seen_in(position)) * 2
            if best.chance - worst.chance > 1500:
                review = reviewed(quick_game(position.play(worst.plan.move)))
                found.append(len(position.moves) + 1 in [slip.move for slip in review.slips])
                break
    assert len(found) >= 4
    assert all(found)


def test_luck_is_not_blamed_for_a_player_who_only_drew():
    for number in 828, 1:
        game = random_play(Game(Deal.numbered(number)).play(*["draw"] * 23), seed=1)
        words = summary(reviewed(game))
        assert "luck" not in words
        assert "could have known" not in words


def test_a_saving_move_that_hint_gives_could_have_been_known():
    moves = "d 24 d 20 21 25 22 18 23 11 d 13 d d 26 27 14 17 15 d d 12 d d d 6 5 d 19 1 d d d 10 "
    review = reviewed(game_of(629, moves + "d d d d d d d 9 d 3 d"))
    assert (review.sign, review.turning_point) == ("hinted", 3)
    assert [review.winnable_after(count) for count in (0, 2, 3)] == [True, True, False]


def test_a_better_move_that_loses_is_explained():
    moves = "d d 22 23 18 d 26 13 25 d 16 d d d 27 d 19 d 9 d 17 d d d 24 d 15 d d d 21 d 20 d 14 "
    review = reviewed(game_of(895, moves + "d 12 d d 10 d"))
    assert re.search(
        "7 of clubs.*loses.*7 of diamonds wins", position_words(review, rewound(review.game, 20))
    )
    assert other_moves(review, 21)[review.saving_move] == "wins"
    assert other_moves(review, 1) == {}


def test_the_words_hold_at_every_stage_of_filling_in():
    review = Review(LOST)
    assert (answer(review)[-1], why(review)) == ("…", "")
    assert review.winnable_after(0) is None
    position = rewound(LOST, 23)
    for stage in {repr(review): copy(review) for _ in review.fill_in()}.values():
        assert "luck" not in why(stage)
        assert why(stage).count(".") == bool(stage.verdict)
        assert position_words(stage, position).startswith("Move 24")
    assert review.verdict == "missed"


def test_one_move_is_judged_as_the_review_judges_it_and_the_better_move_is_no_slip():
    slips = reviewed(LOST).slips
    assert 24 in [slip.move for slip in slips]
    for slip in slips:
        before = rewound(LOST, slip.move - 1)
        assert finish(judge_steps(before, LOST.moves[slip.move - 1])) == slip._replace(fate=None)
        assert finish(judge_steps(before, slip.better)) is None
