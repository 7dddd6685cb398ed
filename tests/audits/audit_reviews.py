"""A check for each field of a review, and for each part of the page that shows it."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from fractions import Fraction
from functools import partial

from audits import audit_page
from audits.audit_hints import Case, reason_faults
from audits.audit_table import BruteForce, is_exact
from audits.audit_truth import Truth
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.game.layout import SLOTS
from tripeaks.review.findings import Review
from tripeaks.review.slips import Slip

_CLEAR_COST = Fraction(4, 100)


def _cost(truth: Truth, count: int) -> Fraction:
    return truth.chart[count] - truth.chance(count, truth.game.moves[count])


def _turning_point(truth: Truth, review: Review) -> bool:
    counts = range(len(truth.positions))
    agree = all(review.winnable_after(n) == (n < truth.winnable_positions) for n in counts)
    return agree and review.turning_point == truth.turn


def _solution(truth: Truth, review: Review) -> bool:
    solution, game = review.solution, truth.game
    if solution is None or solution.winnable != (truth.verdict != "unwinnable"):
        return False
    end = truth.positions[0].play(*solution.moves)
    if solution.winnable:
        beaten = game.state == "won" and game.score > end.score
        return end.state == "won" and end.score == solution.best_score and not beaten
    left = truth.fewest_left(truth.positions[0])
    return len(SLOTS) - solution.most_cards == len(end.board) == left


def _slip(truth: Truth, slip: Slip) -> bool:
    count = slip.move - 1
    before, played = truth.positions[count], truth.game.moves[count]
    hinted = next(iter(truth.hint(count)))
    if played in (slip.better, hinted) or slip.reason.rival not in (played, None):
        return False
    if any(reason_faults(Case(before, slip.better, truth.brute), slip.reason)):
        return False
    if is_exact(before) and abs(_cost(truth, count) * CERTAIN - slip.cost) > 1:
        return False
    return slip.better == hinted and slip.fate == truth.fate(count, slip.better)


def _sound(truth: Truth, review: Review) -> bool:
    exact = [count for count, game in enumerate(truth.positions[:-1]) if is_exact(game)]
    costly = any(_cost(truth, count) > _CLEAR_COST for count in exact)
    return not (review.sound and (len(truth.game.board) == len(SLOTS) or review.slips or costly))


CHECKS: dict[str, Callable[[Truth, Review], bool]] = {
    "game": lambda _, review: review.game.state != "playing",
    "verdict": lambda truth, review: review.verdict == truth.verdict,
    "turning_point": _turning_point,
    "saving_move": lambda truth, review: review.saving_move == truth.saving_move,
    "sign": lambda truth, review: review.sign == truth.sign,
    "chances": lambda truth, review: review.chances == [int(CERTAIN * n) for n in truth.chart],
    "exact_chances": lambda truth, review: (
        {count: Fraction(*exact) for count, exact in review.exact_chances.items()} == truth.exact
    ),
    "solution": _solution,
    "slips": lambda truth, review: (
        review.slips is not None and all(map(partial(_slip, truth), review.slips))
    ),
    "sound": _sound,
}


def fact_faults(truth: Truth, review: Review) -> Iterator[str]:
    for field in fields(review):
        if field.name not in CHECKS:
            yield f"the review's {field.name} has no check"
        elif not CHECKS[field.name](truth, review):
            yield f"the review's {field.name} is untrue"


def review_faults(review: Review, brute: BruteForce) -> list[str]:
    truth = Truth(review.game, brute)
    on_the_page = audit_page.page_faults(truth, review) if review.game.layout.name else ()
    return [*fact_faults(truth, review), *on_the_page]
