"""The limits by which options are called close, and choices slips, on figures that are made up."""

import pytest

from games import LOST
from tripeaks.coach.endgame import Prospect
from tripeaks.coach.reasons import Reason, reason_for
from tripeaks.coach.weighing import Option, close_options, quick_options
from tripeaks.game.rules import positions_of
from tripeaks.game.seen import seen_in
from tripeaks.game.steps import finish
from tripeaks.review.findings import judge
from tripeaks.solver.reach import outlook_steps

POSITIONS = positions_of(LOST)
PLAN = quick_options(seen_in(POSITIONS[0]))[0].plan
CHOICES = [number for number, game in enumerate(POSITIONS, 1) if len(game.legal_moves) > 1]


def option(chance, odds=0, prospect=None):
    return Option(PLAN._replace(odds=odds), chance, prospect=prospect)


@pytest.mark.parametrize(
    ("options", "close"),
    [
        ([option(5000), option(4400, -400)], 2),
        ([option(5000), option(4399)], 1),
        ([option(5000), option(5000, -401)], 1),
        ([option(5000)] * 5, 4),
        *(([option(chance)] * 2, 1) for chance in (50, 9950)),
        *(([option(chance)] * 2, 2) for chance in (51, 9949)),
    ],
)
def test_up_to_four_options_are_close_unless_the_game_is_settled(options, close):
    assert close_options(options) == options[:close]


@pytest.mark.parametrize(
    ("ours", "reason"),
    [
        (Prospect(3, 0, 6), Reason("exact-odds", PLAN.move, other=2, total=6)),
        (Prospect(2, 11, 6), Reason("more-points", PLAN.move)),
        (Prospect(2, 10, 6), Reason("just-as-good", PLAN.move)),
    ],
)
def test_in_an_endgame_wins_come_before_points(ours, reason):
    chosen, rival = option(0, prospect=ours), option(0, prospect=Prospect(2, 10, 6))
    assert reason_for(seen_in(POSITIONS[0]), chosen, rival) == reason


def judged(costs, turning=()):
    """`costs` is by which choice of the game it is, and every chance is exact."""
    options = []
    for number, (game, move) in enumerate(zip(POSITIONS, LOST.moves, strict=False), 1):
        cost = costs.get(CHOICES.index(number), 0) if number in CHOICES else 0
        plans = sorted(quick_options(seen_in(game)), key=lambda each: each.plan.move == move)
        chances = [5000] * (len(plans) - 1) + [5000 - cost]
        options.append(
            [
                Option(each.plan, chance, prospect=Prospect(chance, 0, 10_000))
                for each, chance in zip(plans, chances, strict=True)
            ]
        )
    outlook = finish(outlook_steps(POSITIONS[0]))
    slips, sound = finish(judge(POSITIONS, options, {CHOICES[at]: [] for at in turning}, outlook))
    return [(CHOICES.index(slip.move), slip.cost) for slip in slips], sound


def test_a_choice_that_costs_four_points_is_a_slip():
    assert judged({1: 399}) == ([], True)
    assert judged({1: 400}) == ([(1, 400)], False)


def test_the_three_costliest_slips_are_kept_in_order_and_always_the_turning_point():
    costs = {0: 500, 1: 900, 2: 400, 3: 600, 4: 700}
    assert judged(costs)[0] == [(1, 900), (3, 600), (4, 700)]
    assert judged(costs, turning=[2])[0] == [(1, 900), (2, 400), (4, 700)]


def test_small_costs_that_give_up_over_a_fifth_of_the_chance_are_not_sound():
    assert judged(dict.fromkeys(range(3), 358)) == ([], True)
    assert judged(dict.fromkeys(range(3), 359)) == ([], False)
