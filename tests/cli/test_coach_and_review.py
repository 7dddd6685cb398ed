import json

import pytest

from command import objects, refusal, run
from games import LOST
from tripeaks import Deal, Game, hint
from tripeaks.coach.levels import find_steps
from tripeaks.game.deals import numbers_from
from tripeaks.game.steps import finish
from tripeaks.review.skill import rate_steps

LOST_MOVES = " ".join(map(str, LOST.moves))


def test_the_coach_plays_each_deal_to_its_end_and_review_takes_its_moves():
    answers = objects("coach", "--number", "1-2", "--aces", "strict")
    for number, answer in enumerate(answers, 1):
        game = Game(Deal.numbered(number), "strict").play(*answer["moves"])
        assert (game.state, game.score) == ("won" if answer["won"] else "lost", answer["score"])
    moves = json.dumps(answers[1]["moves"])
    [review] = objects("review", "--number", "2", "--aces", "strict", "--moves", moves)
    assert review["score"] == answers[1]["score"]
    assert "Deal 1: the coach" in run("coach", "--number", "1")[1]


def test_a_bot_that_follows_hint_plays_as_the_coach_does():
    game = Game(Deal.numbered(5), "strict")
    while game.state == "playing":
        game = game.play(hint(game.seen).move)
    assert objects("coach", "--number", "5", "--aces", "strict")[0]["moves"] == list(game.moves)


def test_hint_gives_the_advice_of_the_api_and_shows_no_hidden_card():
    games = [Game(Deal.numbered(number)).play("draw") for number in (1, 2)]
    assert objects("hint", "--number", "1-2", "--moves", "draw") == [
        {"move": each.move, "win_chance": each.win_chance, "reason": each.reason}
        for each in (hint(game.seen) for game in games)
    ]
    start = Game(Deal.numbered(1))
    assert run("hint", "--number", "1")[1].startswith(f"{start}\n\nDeal 1: Take 6C, in slot 26. ")


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("26 0", "Deal 1: Move 2, '0', is illegal."), (LOST_MOVES, "Deal 1 is lost after those")],
)
def test_hint_names_an_illegal_move_or_a_finished_game(moves, cause):
    assert cause in refusal("hint", "--number", "1", "--moves", moves)


def test_review_names_the_turning_point():
    skill = finish(rate_steps(LOST)).skill
    [review] = objects("review", "--number", "1", "--moves", LOST_MOVES)
    slips = review.pop("slips")
    assert review == {
        "verdict": "missed",
        "move": 24,
        "score": 46,
        "best_score": 142,
        "skill": skill,
    }
    assert len(slips) == 3
    assert slips == sorted(slips, key=lambda slip: -slip["cost"])
    assert slips[0].pop("reason").startswith("Turns over")
    assert slips[0] == {"move": 24, "better": 21, "cost": 0.2258, "kind": "turns-over"}
    assert "Move 24: about" in run("review", "--number", "1", "--moves", LOST_MOVES)[1]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("26 19 0", "Move 3, '0', is illegal. That card is still covered."),
        ("26 pass", "Move 2, 'pass', is illegal"),
        ("28", "Move 1, '28', is illegal"),
        (f"{LOST_MOVES} draw", "Move 51, 'draw', is illegal. The game is over."),
        ("26 draw", "unfinished after 2 moves"),
    ],
)
def test_review_names_an_illegal_move_or_an_unfinished_game(moves, cause):
    assert cause in refusal("review", "--number", "1", "--moves", moves)


def test_review_is_of_one_deal():
    assert "2 were given" in refusal("review", "--number", "1-2", "--moves", LOST_MOVES)


def test_deal_finds_levels_as_the_page_does():
    numbers = numbers_from(7)
    expected = [finish(find_steps("easy", "strict", numbers)) for _ in range(2)]
    dealt = objects("deal", "--number", "7", "--level", "easy", "--count", "2", "--aces", "strict")
    assert dealt == [{"number": number, "cards": Deal.numbered(number).code} for number in expected]


def test_hint_goes_by_the_aces_setting():
    [advice] = objects("hint", "--number", "1", "--aces", "strict")
    assert advice["win_chance"] == hint(Game(Deal.numbered(1), "strict").seen).win_chance
