from fractions import Fraction
from random import Random
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audits.audit_hints import plan_faults
from audits.audit_table import BruteForce, is_exact
from games import PERFECT_DEAL, PERFECT_MOVES, fresh_games, random_play
from support.players import most_turned, played_by
from tools import train_coach
from tripeaks import Deal, Game
from tripeaks.coach import evaluation
from tripeaks.coach.advice import advice_steps, coached
from tripeaks.coach.endgame import Endgame
from tripeaks.coach.glance import glance_at
from tripeaks.coach.planning import Planner
from tripeaks.coach.reasons import Reason
from tripeaks.coach.rollouts import after
from tripeaks.coach.weighing import quick_options
from tripeaks.coach.words import hint_words
from tripeaks.game.rules import positions_of
from tripeaks.game.seen import seen_in
from tripeaks.game.steps import finish


def advise(game):
    return finish(advice_steps(seen_in(game)))


def with_hidden_cards_shuffled(game, seed):
    hidden = [*(game.board - set(game.free)), *range(52 - game.stock, 52)]
    cards = list(game.deal.cards)
    for place, source in zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True):
        cards[place] = game.deal.cards[source]
    return Game(Deal(tuple(cards)), game.aces).play(*game.moves)


@settings(max_examples=12)
@given(fresh_games, st.integers(), st.integers(0, 22))
def test_shuffling_the_hidden_cards_changes_no_advice(game, seed, count):
    game = random_play(game, seed, until=lambda game: len(game.moves) >= count and game.takes)
    if game.state == "playing":
        other = with_hidden_cards_shuffled(game, seed)
        assert seen_in(other) == seen_in(game)
        assert advise(other) == advise(game)
        assert advise(game).move in game.legal_moves


@settings(max_examples=20)
@given(fresh_games, st.integers())
def test_the_coachs_quick_moves_are_those_of_the_rules(game, seed):
    planner = Planner(game.aces, evaluation.trained(game.aces))
    world = [card.rank for card in game.deal.cards]
    glance = glance_at(seen_in(game))
    for move in random_play(game, seed).moves:
        assert {plan.move for plan in planner.options(glance)} == set(game.legal_moves)
        game, glance = game.play(move), after(planner, glance, move, world)
        assert glance == glance_at(seen_in(game))


def test_the_packed_network_equals_the_same_sums_done_one_by_one():
    def weights_of(name):
        return Random(name).choices(range(-900, 900), k=evaluation.SUMS)

    learner = train_coach.Learner()
    glance = glance_at(seen_in(Game(Deal.numbered(3)).play("draw")))
    [counts], _ = learner.examples([(glance, 0)])
    sums = [
        sum(
            int(counts[column]) * weights_of(name)[lane] for name, column in learner.columns.items()
        )
        for lane in range(evaluation.SUMS)
    ]
    expected = sum(max(0, each) for each in sums[:16]) - sum(max(0, each) for each in sums[16:])
    assert evaluation.network(weights_of)(glance) == expected
    assert [evaluation.chance_of(odds) for odds in (-1024, 0, 1024)] == [2689, 5000, 7311]


def test_training_is_seeded_and_learns(monkeypatch):
    monkeypatch.setattr(train_coach, "ROUNDS", 2)
    monkeypatch.setattr(train_coach, "GAMES_PER_ROUND", 8)
    monkeypatch.setattr(train_coach, "STEPS_PER_ROUND", 15)
    weights = train_coach.learn("strict")
    assert weights == train_coach.learn("strict")
    odds = evaluation.network(lambda name: weights.get(name, ()))
    assert odds(glance_at(seen_in(Game(Deal.numbered(1), "strict").play(*["draw"] * 20)))) < 0


@pytest.mark.parametrize("aces", ["wrap", "strict"])
def test_without_rollouts_it_beats_the_rules_of_thumb_and_its_chance_is_true(aces):
    """Roughly: `tools.bench_coach` measures both."""
    errors, lead = {third: [] for third in range(3)}, 0
    for number in range(1, 121):
        game, chances = Game(Deal.numbered(number), aces), []
        lead -= not played_by(most_turned, game, number).board
        while game.state == "playing":
            best = quick_options(seen_in(game))[0]
            game = game.play(best.plan.move)
            chances.append(best.chance / 10_001)
        lead += not game.board
        for chance in chances:
            errors[int(3 * chance)].append(chance - (game.state == "won"))
    assert lead > 6
    assert all(abs(fmean(each)) < 0.12 for each in errors.values())


def test_it_sees_a_sure_win():
    advice = advise(Game(PERFECT_DEAL).play(*PERFECT_MOVES[:-3]))
    assert advice == (
        2,
        1.0,
        Reason("clears-board", run=(0, 1, 2)),
        (1, 1),
        False,
        (2, 1, 0),
    )


def test_a_hint_that_leaves_a_spelled_run_says_so_and_why():
    game, given = coached(Game(Deal.numbered(1)))
    assert list(plan_faults(game, given)) == []
    position, advice = next(
        each for each in zip(positions_of(game), given, strict=False) if each[1].changes_plan
    )
    assert hint_words(position.seen, advice).startswith("Change of plan")
    assert position.seen.free[advice.reason.rival].rank == 6


def test_an_endgame_is_worked_out_in_steps_and_without_peeking():
    pauses = []
    for number in range(1, 31):
        game = random_play(Game(Deal.numbered(number)), number, until=is_exact)
        if game.state == "playing":
            assert advise(game).exact
            assert advise(game) == advise(with_hidden_cards_shuffled(game, number))
            pauses.append(len(list(advice_steps(seen_in(game)))))
    assert max(pauses) > 2


def test_an_endgames_wins_and_points_are_those_of_playing_out_every_order():
    late = (random_play(Game(Deal.numbered(n)), n, until=is_exact) for n in range(1, 13))
    games = [game for game in late if game.state == "playing"]
    assert len(games) > 5
    for game in games:
        prospects = finish(Endgame(game.aces, game.layout).prospects(game.seen)).items()
        assert BruteForce().worths(game) == {
            move: (Fraction(wins, orders), Fraction(points, orders))
            for move, (wins, points, orders) in prospects
        }
