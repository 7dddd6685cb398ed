from dataclasses import replace
from functools import cache
from itertools import filterfalse, permutations
from pathlib import Path
from typing import get_args

import pytest

from audits import audit, audit_hints, audit_reviews
from audits.audit_table import BruteForce, is_exact
from audits.audit_truth import Truth
from games import LOST
from support.players import any_take, passing, played_by, quick_coach
from tripeaks import Deal, Game
from tripeaks.coach.advice import Advice
from tripeaks.coach.reasons import OnTheTable, reason_for
from tripeaks.coach.weighing import Exact, quick_options
from tripeaks.coach.words import hint_words
from tripeaks.game.rules import ACES_SETTINGS, positions_of
from tripeaks.game.seen import seen_in
from tripeaks.review.words import why

pytestmark = pytest.mark.xdist_group("audit")


SAMPLE = Path(__file__).parents[1] / "samples/hints.txt"


@cache
def hinted_games():
    games = [
        played_by(player, Game(Deal.numbered(number), aces), number)
        for player, number, aces in [
            (quick_coach, 2, "wrap"),
            (passing(0.25, any_take), 4, "wrap"),
            (any_take, 3, "strict"),
            (quick_coach, 33, "strict"),
        ]
    ]
    return [(game, audit.hints_of(game)) for game in games]


def every_hint():
    for game, hints in hinted_games():
        brute = BruteForce()
        for position, advice in zip(positions_of(game), hints, strict=False):
            yield position, advice, brute


def test_a_small_run_finds_nothing():
    assert audit.unchecked_kinds() == []
    for game, hints in hinted_games():
        assert audit.audited(game, hints).faults == []
        assert len(why(audit.reviewed(game))) <= 150
    assert max(len(hint_words(seen_in(game), advice)) for game, advice, _ in every_hint()) <= 120


def test_the_same_view_gives_the_same_advice_on_every_device():
    said = [f"{it.move} {it.chance} {hint_words(game.seen, it)}" for game, it, _ in every_hint()]
    assert said == SAMPLE.read_text().splitlines()


@cache
def every_reason():
    found, brute = [], BruteForce()
    for number in range(1, 17):
        game = played_by(any_take, Game(Deal.numbered(number), ACES_SETTINGS[number % 2]), number)
        for position in filterfalse(is_exact, positions_of(game)[:-1]):
            for chosen, rival in permutations(quick_options(seen := seen_in(position)), 2):
                case = audit_hints.Case(position, chosen.plan.move, brute)
                found.append((case, reason_for(seen, chosen, rival)))
    return found


def test_a_reason_is_true_whichever_two_moves_it_compares():
    for case, reason in every_reason():
        assert list(audit_hints.reason_faults(case, reason)) == []
    assert {reason.kind for _, reason in every_reason()} >= set(get_args(OnTheTable))


@pytest.mark.parametrize("kind", ["keeps-peak", "last-link"])
def test_it_catches_a_plain_link_that_is_called_a_peak_or_the_last_of_its_rank(kind):
    links = [each for each in every_reason() if each[1].kind == "keeps-link"]
    assert links
    for case, reason in links:
        assert any(audit_hints.reason_faults(case, reason._replace(kind=kind)))


def test_it_catches_a_change_of_plan_that_is_silent_or_made_up():
    game, hints = hinted_games()[3]
    assert any(advice.changes_plan for advice in hints)
    for always in False, True:
        false = [advice._replace(changes_plan=always) for advice in hints]
        assert any(audit_hints.plan_faults(game, false))


def test_a_kind_of_fact_with_no_check_fails_it(monkeypatch):
    monkeypatch.delitem(audit_hints.CHECKS, "only-draw")
    monkeypatch.delitem(audit_reviews.CHECKS, "sign")
    assert audit.unchecked_kinds() == ["only-draw has no check"]
    faults = audit.audited(*hinted_games()[3]).faults
    assert "the review's sign has no check" in faults
    assert any(fault.endswith("only-draw has no check") for fault in faults)


def test_it_catches_a_false_certainty():
    for position, advice, brute in every_hint():
        if advice.chance < 1:
            false = advice._replace(exact=Exact(1, 1))
            assert any(audit_hints.hint_faults(position, false, brute))


def test_it_catches_a_falsified_review():
    review, truth = audit.reviewed(LOST), Truth(LOST, BruteForce())
    fate = "loses" if review.slips[0].fate == "wins" else "wins"
    for name, value in {
        "verdict": "unwinnable",
        "saving_move": LOST.moves[review.turning_point - 1],
        "turning_point": review.turning_point + 1,
        "exact_chances": {0: Exact(1, 1)},
        "solution": replace(review.solution, best_score=143),
        "sound": True,
        "slips": [review.slips[0]._replace(fate=fate)],
    }.items():
        faults = audit_reviews.fact_faults(truth, replace(review, **{name: value}))
        assert f"the review's {name} is untrue" in faults


def test_it_catches_any_figure_that_is_one_out():
    hinted = [
        (audit_hints.Case(game, it.move, brute), it.reason) for game, it, brute in every_hint()
    ]
    figures = {"count", "other", "total"}
    caught = set()
    for case, reason in {each[1].kind: each for each in [*every_reason(), *hinted]}.values():
        for name in filter(reason._asdict().get, figures):
            false = reason._replace(**{name: getattr(reason, name) + 1})
            assert any(audit_hints.reason_faults(case, false)), false
            caught.add(name)
    assert caught == figures


def test_a_plain_reason_is_true_and_a_false_figure_or_run_in_one_is_caught():
    caught = set()
    for game, advice, brute in every_hint():
        case, reason = audit_hints.Case(game, advice.move, brute), advice.reason
        wrong = advice._replace(reason=reason._replace(count=reason.count + 1), run=advice.run[:-1])
        caught |= {reason.kind} if any(audit_hints.plain_faults(case, wrong)) else set()
    assert caught >= {"turns-over", "run-turns-over", "longer-run", "scarce"}
    for case, reason in every_reason():
        advice = Advice(case.move, 0.5, reason)
        assert reason.run or list(audit_hints.plain_faults(case, advice)) == []
