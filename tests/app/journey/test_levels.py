"""The hundred levels, as the command gives them, set against the rules alone."""

from hashlib import sha256
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from command import objects, run
from tripeaks import Deal, Game
from tripeaks.coach.levels import any_take_wins
from tripeaks.game.layout import PICTURES

LEVELS = objects("journey")


def start_of(level):
    return Game(Deal.numbered(level["number"]), level["aces"], level["layout"])


def asked(level):
    return [(goal["kind"], goal.get("target")) for goal in level["goals"]]


def meets(game, kind, target):
    runs = "".join("d" if move == "draw" else "t" for move in game.moves).split("d")
    spare = 23 - game.moves.count("draw") if game.state == "won" else -1
    have = {"clear": spare, "spare": spare, "run": max(map(len, runs)), "score": game.score}[kind]
    return game.state != "playing" and have >= (target or 0)


def test_every_goal_is_proved_and_the_third_is_not_free_with_the_other_two():
    assert [level["level"] for level in LEVELS] == [*range(1, 101)]
    for level in LEVELS:
        games = [start_of(level).play(*goal["moves"]) for goal in level["goals"]]
        assert [meets(games[1], *goal) for goal in asked(level)] == [True, True, False]
        assert all(meets(game, *goal) for game, goal in zip(games, asked(level), strict=True))
        assert [kind for kind, _ in asked(level)].index("clear") == 0
        assert len(dict(asked(level))) == 3


@pytest.fixture(scope="module")
def shares():
    random, starts = Random(1), map(start_of, LEVELS)
    return [fmean(any_take_wins(start, random) for _ in range(150)) for start in starts]


def test_the_chapters_climb_with_a_breather_after_each_hard_level(shares):
    chapters = [fmean(shares[at : at + 10]) for at in range(0, 100, 10)]
    assert (chapters[0] >= 0.75, chapters[-1] <= 0.15) == (True, True)
    assert chapters == sorted(chapters, reverse=True)
    assert all(shares[at] < shares[at + 1] for at in range(4, 90, 10))


def test_each_layout_comes_in_on_an_easy_level_and_neighbours_differ(shares):
    layouts = [level["layout"] for level in LEVELS]
    assert min(shares[layouts.index(name)] for name in PICTURES) >= 0.75
    kinds = [(level["layout"], [*dict(asked(level))]) for level in LEVELS]
    assert all(one != other for one, other in pairwise(kinds))
    assert [level["aces"] for level in LEVELS].index("strict") == 60


def test_a_released_level_never_changes():
    listed = run("journey")[1]
    assert listed.startswith("  1  wall       wrap    deal ")
    levels = [(it["layout"], it["aces"], it["number"], asked(it)) for it in LEVELS]
    assert sha256(str(levels).encode()).hexdigest()[:16] == "8f68fff6a6b4fb1b"
