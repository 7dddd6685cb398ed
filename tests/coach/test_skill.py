from random import Random
from statistics import fmean, stdev

import pytest

from tools.bench_coach import any_take, played_by, quick_coach
from tools.fit_skill import passing
from tripeaks import Deal, Game
from tripeaks.review.skill import FITS, HABITS, Rating, TooFew, assess, rate_steps
from tripeaks.rules import ACES_SETTINGS, DRAW, positions_of
from tripeaks.steps import finish
from tripeaks.words.catalogue import Catalogue, using
from tripeaks.words.skill import game_words, sentences

NONE = (0,) * len(HABITS)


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


def test_any_take_is_rated_near_its_win_rate():
    skills = [rating.skill for rating in ratings(played(any_take, 60))]
    assert fmean(skills) == pytest.approx(0.38, abs=0.06)
    assert stdev(skills) < 0.2
    assert all(skill == round(skill, 4) for skill in skills)


def test_rating_pauses_at_each_move():
    (game,) = played(any_take, 1)
    assert len(list(rate_steps(game))) == len(game.moves)


def test_the_example_shows_the_habit():
    games = played(passing(0.3, any_take), 10)
    fact = assess([(False, rating) for rating in ratings(games)], "wrap")
    assert fact.habit == "draws early"
    index, move = fact.example
    assert games[index].moves[move - 1] == DRAW
    assert positions_of(games[index])[move - 1].takes


def test_too_few_games_are_counted():
    assert assess([], "wrap") == TooFew(10)
    assert sentences(assess(history([0.5] * 9), "wrap")) == [
        "Finish 1 more game without help for an estimate of your skill."
    ]


def test_the_sentences_of_a_steady_player():
    assert sentences(assess(history([0.48] * 100, wins=60), "wrap")) == [
        "You play like someone who wins 48% of deals, give or take 4. The coach wins 65%.",
        "Your last 50 games show no clear change from the 50 before.",
        "You seem lucky: you won 60 of 100 games, and such play wins about 48.",
    ]


@pytest.mark.parametrize(("wins", "luck"), [(30, -18), (45, 0), (51, 0), (60, 12)])
def test_luck_is_named_only_beyond_the_margin(wins, luck):
    assert assess(history([0.48] * 100, wins), "wrap").luck == luck


def test_a_trend_is_claimed_only_beyond_chance():
    random = Random(1)
    steady = [history(random.gauss(0.4, 0.16) for _ in range(40)) for _ in range(200)]
    assert sum(assess(games, "wrap").trend != "unclear" for games in steady) <= 3
    assert assess(history([0.2] * 10 + [0.5] * 10), "wrap").trend == "rising"
    assert assess(history([0.5] * 10 + [0.2] * 10), "wrap").trend == "falling"
    assert assess(history([0.2] * 9 + [0.5] * 10), "wrap").trend is None


@pytest.mark.parametrize(("skill", "share"), [(-0.2, "under 1%"), (1.2, "over 99%")])
def test_no_share_is_certain_or_impossible(skill, share):
    assert f"wins {share} of deals" in sentences(assess(history([skill] * 10), "strict"))[0]
    assert "-" not in game_words(skill)
    assert "100%" not in game_words(skill)


class Marked(Catalogue):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return f"«{many}»"


@pytest.mark.parametrize("habit", HABITS)
def test_every_sentence_is_translated_whole(habit):
    costs = tuple(900 * (each == habit) for each in HABITS)
    fact = assess([(False, Rating(0.5, costs, (3,) * len(HABITS)))] * 20, "wrap")
    assert (fact.habit, fact.example) == (habit, (19, 3))
    with using(Marked()):
        said = [*sentences(fact), *sentences(TooFew(2)), game_words(0), game_words(0.5)]
    assert all(each[0] + each[-1] == "«»" and "{" not in each for each in said)
    assert said[3].endswith("about 9 wins in 100.»")
