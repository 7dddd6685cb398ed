import re
from statistics import fmean, stdev

import pytest

from audits.audit_table import turned_over
from builder.shell import ROOT
from games import LOST, WON
from languages import Marked
from support.players import any_take, most_turned, passing, played_by, quick_coach
from tripeaks import Deal, Game
from tripeaks.coach.weighing import quick_options
from tripeaks.game.rules import ACES_SETTINGS, DRAW, positions_of
from tripeaks.game.seen import seen_in
from tripeaks.game.steps import finish
from tripeaks.language.catalogue import using
from tripeaks.review.findings import Review
from tripeaks.review.skill import (
    COACH_WINS,
    FITS,
    HABITS,
    Choice,
    Fit,
    Rating,
    TooFew,
    assess,
    choice_steps,
    example_steps,
    rate_steps,
    rated,
)
from tripeaks.review.skill_words import game_words, sentences
from tripeaks.review.slips import judge_steps

NONE = (0,) * len(HABITS)
MISSED = Review(LOST, "missed")


def played(player, count, aces="wrap"):
    return [played_by(player, Game(Deal.numbered(n), aces), n) for n in range(1, count + 1)]


def ratings(games):
    return [finish(rate_steps(game)) for game in games]


def history(skills, wins=0):
    return [(at < wins, Rating(skill, NONE, NONE)) for at, skill in enumerate(skills)]


@pytest.mark.parametrize("aces", ACES_SETTINGS)
def test_skill_runs_from_nothing_to_flawless(aces):
    assert fmean(r.skill for r in ratings(played(passing(1, any_take), 10, aces))) < 0.02
    assert set(ratings(played(quick_coach, 3, aces))) == {Rating(FITS[aces].flawless, NONE, NONE)}


def test_the_help_gives_the_coachs_win_rates():
    [page] = (ROOT / "static").rglob("help-text.html")
    said = "the coach wins about {wrap:.0%} and {strict:.0%}".format(**COACH_WINS)
    assert said in " ".join(page.read_text("utf-8").split())


def test_any_take_is_rated_near_its_win_rate():
    skills = [rating.skill for rating in ratings(played(any_take, 60))]
    assert fmean(skills) == pytest.approx(0.38, abs=0.06)
    assert stdev(skills) < 0.2
    assert len(list(rate_steps(LOST))) == len(LOST.moves)
    assert all(skill == round(skill, 4) for skill in skills)


def examples(games, **most):
    fact = assess([(False, rating) for rating in ratings(games)], "wrap")
    suspects = [(games[index], move) for index, move in fact.suspects]
    return fact.habit, finish(example_steps(fact.habit, suspects, **most))


def test_up_to_five_examples_show_the_habit():
    habit, found = examples(played(passing(0.3, any_take), 10))
    assert (habit, len(found)) == ("draws early", 5)
    assert all(game.moves[slip.move - 1] == DRAW != slip.better for game, slip in found)


def test_an_example_is_a_slip_by_the_one_definition():
    games = [played_by(most_turned, Game(Deal.numbered(n)), n) for n in range(5456, 5468)]
    _, [(game, slip)] = examples(games, most=1)
    before = positions_of(game)[slip.move - 1]
    assert finish(judge_steps(before, game.moves[slip.move - 1])) == slip
    no_slips = [(played(quick_coach, 1)[0], move) for move in (0, 1, 2, 99)]
    assert finish(example_steps("draws early", no_slips)) == []


def test_too_few_games_are_counted():
    assert assess([], "wrap") == TooFew(10)
    assert "1 more game " in sentences(assess(history([0.5] * 9), "wrap"))[0]


@pytest.mark.parametrize(("skill", "share"), [(-0.2, "under 1%"), (1.2, "over 99%")])
def test_no_share_is_certain_or_impossible(skill, share):
    assert f"{share} of deals" in sentences(assess(history([skill] * 10), "strict"))[0]
    assert "-" not in game_words(MISSED, skill)
    assert "100%" not in game_words(MISSED, skill)


@pytest.mark.parametrize("habit", HABITS)
def test_every_sentence_is_translated_whole(habit):
    costs = tuple(900 * (each == habit) for each in HABITS)
    fact = assess([(False, Rating(0.5, costs, (3,) * len(HABITS)))] * 20, "wrap")
    assert (fact.habit, fact.suspects[0]) == (habit, (19, 3))
    with using(Marked()):
        said = [*sentences(fact), *sentences(TooFew(2)), game_words(MISSED, 0.5)]
    assert all(each[0] + each[-1] == "«»" and "{" not in each for each in said)
    assert said[3].endswith("about 9 wins in 100.»")


def test_each_choice_takes_its_share_of_the_skill_that_is_left():
    fit = Fit(flawless=0.8, dead_zone=100, take_weight=1.0, draw_weight=2.0)
    choices = [
        Choice(2, 4000, 100, "takes too soon"),
        Choice(3, 4000, 1100, "draws early"),
        Choice(5, 4000, 1100, None),
        Choice(7, 5000, 1100, "shorter run"),
        Choice(9, 5000, 600, "shorter run"),
    ]
    assert rated(choices, fit) == Rating(0.216, (4000, 0, 840, 0), (3, 0, 7, 0))
    assert rated([Choice(1, 200, 200, "draws early")], fit).skill == 0
    assert rated([Choice(1, 200, 200, "draws early")], fit._replace(dead_zone=0)).skill == 0


def test_a_choice_is_put_down_to_the_first_habit_that_fits():
    met = set()
    for game in played(passing(0.1, any_take), 6):
        for move, best, cost, habit in finish(choice_steps(game)):
            before, made = positions_of(game)[move - 1], game.moves[move - 1]
            options = {each.plan.move: each for each in quick_options(seen_in(before))}
            better = next(iter(options))
            assert (best, best - cost) == (options[better].chance, options[made].chance)
            fits = {
                "draws early": made == DRAW,
                "takes too soon": better == DRAW,
                "turns over fewer": turned_over(before, made) < turned_over(before, better),
                "shorter run": len(options[made].plan.takes) < len(options[better].plan.takes),
                None: True,
            }
            assert habit == next(each for each in fits if fits[each])
            met.add(habit)
    assert met == {*HABITS, None}


def test_the_margin_is_two_standard_errors_of_a_tempered_spread():
    fact = assess(history([0.2, 0.6] * 5), "strict")
    assert fact.margin == pytest.approx(2 * ((10 * 0.2**2 + 3 * 0.15**2) / 12 / 10) ** 0.5)
    assert re.search("40%.* 13.*34%", " ".join(sentences(fact)[:2]))


@pytest.mark.parametrize(("cost", "habit"), [(199, None), (200, "shorter run")])
def test_a_habit_is_named_if_it_costs_two_wins_in_100(cost, habit):
    fact = assess([(False, Rating(0.5, (0, 0, cost, 0), (0, 0, 4, 0)))] * 10, "wrap")
    assert (fact.habit, len(sentences(fact))) == (habit, 4 if habit else 3)


@pytest.mark.parametrize(
    ("wins", "luck", "word"),
    [(30, -18, "unlucky"), (45, 0, "No"), (51, 0, "No"), (60, 12, " lucky")],
)
def test_luck_is_named_only_beyond_the_margin(wins, luck, word):
    fact = assess(history([0.48] * 100, wins), "wrap")
    assert fact.luck == luck
    assert re.search(f"48%.* 5 in 100.*65%.*{word}.*{wins} of 100", " ".join(sentences(fact)))


def test_one_game_is_rated_to_the_nearest_five_in_100():
    assert "seldom wins" in game_words(MISSED, 0.049)
    assert "paid off" in game_words(Review(WON, "won"), 0.049)
    for skill, said in ((0.05, "5%"), (0.32, "30%"), (0.33, "35%")):
        assert f"roughly {said} of" in game_words(MISSED, skill)
