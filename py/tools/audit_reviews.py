"""A check for each field of a review, and for what its words make of it."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from fractions import Fraction

from tools.audit_hints import Case, chance_is_said_truly, reason_faults, rival_of, true_chance
from tools.audit_table import BruteForce, is_exact
from tripeaks.analysis.reach import winnable
from tripeaks.coach.advice import Advice
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.layout import SLOTS
from tripeaks.review.choices import Slip
from tripeaks.review.findings import Review, other_move, slips_to_tell
from tripeaks.rules import positions_of
from tripeaks.words import review as words

_CLEAR_COST = Fraction(4, 100)


class Hearing:
    """A review, beside the hints of its game."""

    def __init__(self, review: Review, hints: list[Advice], brute: BruteForce) -> None:
        self.review, self.hints, self.brute = review, hints, brute
        self.moves, self.positions = review.game.moves, positions_of(review.game)
        self.why = words.why(review)

    def exact_cost(self, count: int) -> Fraction:
        worths = self.brute.worths(self.positions[count])
        return max(worths.values()).chance - worths[self.moves[count]].chance

    def verdict(self) -> bool:
        if self.review.game.state == "won":
            return self.review.verdict == "won"
        return self.review.verdict == ("missed" if winnable(self.positions[0]) else "unwinnable")

    def turning_point(self) -> bool:
        review, turn = self.review, self.review.turning_point
        if (turn is not None) != (review.verdict == "missed"):
            return False
        if turn and (not winnable(self.positions[turn - 1]) or winnable(self.positions[turn])):
            return False
        counts = (turn - 1, turn) if turn else (0, len(self.moves))
        return all(review.winnable_after(n) == winnable(self.positions[n]) for n in counts)

    def saving_move(self) -> bool:
        turn, saving = self.review.turning_point, self.review.saving_move
        if not turn or saving is None:
            return turn is None and saving is None
        before, hinted = self.positions[turn - 1], self.hints[turn - 1].move
        if saving != hinted and winnable(before.play(hinted)):
            return False
        marked = other_move(self.review, turn) == (saving, "wins")
        return marked and saving in before.legal_moves and winnable(before.play(saving))

    def sign(self) -> bool:
        turn, saving, sign = self.review.turning_point, self.review.saving_move, self.review.sign
        if not turn or saving is None:
            return sign is None
        before, hinted = self.positions[turn - 1], saving == self.hints[turn - 1].move
        if (sign == "hinted") != hinted or ("Hint" in self.why and not hinted):
            return False
        if "could have known" not in self.why:
            return True
        if is_exact(before):
            worths = self.brute.worths(before)
            return not hinted and worths[saving] <= worths[self.moves[turn - 1]]
        return sign == "hidden"

    def chances(self) -> bool:
        """Each caption that gives one: all but those of the slips and of the end."""
        slips = {slip.move - 1 for slip in slips_to_tell(self.review)}
        return all(
            chance_is_said_truly(
                words.position_words(self.review, position), true_chance(position, self.brute)
            )
            for count, position in enumerate(self.positions[:-1])
            if count not in slips
        )

    def solution(self) -> bool:
        solution = self.review.solution
        if solution is None or solution.winnable != (self.review.verdict != "unwinnable"):
            return False
        end, game = self.positions[0].play(*solution.moves), self.review.game
        if solution.winnable:
            beaten = game.state == "won" and game.score > end.score
            return end.state == "won" and end.score == solution.best_score and not beaten
        return len(SLOTS) - solution.most_cards == len(end.board) <= len(game.board)

    def slips(self) -> bool:
        return self.review.slips is not None and all(map(self._slip, self.review.slips))

    def _slip(self, slip: Slip) -> bool:
        count = slip.move - 1
        before, played = self.positions[count], self.moves[count]
        if played in (slip.better, self.hints[count].move):
            return False
        untrue = any(reason_faults(Case(before, slip.better, self.brute), slip.reason))
        if untrue or rival_of(slip.reason) not in (played, None):
            return False
        if is_exact(before) and abs(self.exact_cost(count) * CERTAIN - slip.cost) > 1:
            return False
        said, wins = words.better_words(self.review, slip), winnable(before.play(slip.better))
        too_late = not winnable(before)
        return ("As the cards lay" in said) != wins and ("no move could win" in said) == too_late

    def sound(self) -> bool:
        if not self.review.sound:
            return "luck" not in self.why and "could have known" not in self.why
        exact = [count for count, game in enumerate(self.positions[:-1]) if is_exact(game)]
        costly = any(self.exact_cost(count) > _CLEAR_COST for count in exact)
        return len(self.review.game.board) < len(SLOTS) and not self.review.slips and not costly


CHECKS: dict[str, Callable[[Hearing], bool]] = {
    "game": lambda hearing: hearing.review.game.state != "playing",
    "verdict": Hearing.verdict,
    "turning_point": Hearing.turning_point,
    "saving_move": Hearing.saving_move,
    "sign": Hearing.sign,
    "chances": Hearing.chances,
    "exact_chances": Hearing.chances,
    "solution": Hearing.solution,
    "slips": Hearing.slips,
    "sound": Hearing.sound,
}


def review_faults(review: Review, hints: list[Advice], brute: BruteForce) -> Iterator[str]:
    hearing = Hearing(review, hints, brute)
    for field in fields(review):
        if field.name not in CHECKS:
            yield f"the review's {field.name} has no check"
        elif not CHECKS[field.name](hearing):
            yield f"the review's {field.name} is untrue"
