"""The facts of a review. The solver says what was possible, and the coach what was wise."""

from dataclasses import dataclass, field
from typing import Literal

from tripeaks.coach.endgame import Endgame, is_endgame
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.weighing import (
    Exact,
    Option,
    exact_chance,
    exact_options,
    quick_steps,
    weighed_options,
)
from tripeaks.game import SLOTS, Game, Move, Steps, positions_of, seen_in
from tripeaks.review.choices import judge
from tripeaks.review.slips import Slip, option_for
from tripeaks.solver.reach import Outlook, outlook_steps
from tripeaks.solver.solutions import Solution, solve_steps

Verdict = Literal["won", "unwinnable", "missed"]
# What could be seen of the saving move: Hint gave it, it looked better than the move played, or
# it didn't.
Sign = Literal["hinted", "favoured", "hidden"]


@dataclass
class Review:
    """Of a finished game. `fill_in` sets the fields in order, the quickest to find first."""

    game: Game
    verdict: Verdict | None = None
    turning_point: int | None = None
    saving_move: Move | None = None
    sign: Sign | None = None
    # The coach's win chance at each position.
    chances: list[int] = field(default_factory=list)
    # Those that are no estimate, by the number of moves made.
    exact_chances: dict[int, Exact] = field(default_factory=dict)
    solution: Solution | None = None
    slips: list[Slip] | None = None
    # Whether the choices were good all through.
    sound: bool = False

    def fill_in(self) -> Steps[None]:
        positions = positions_of(self.game)
        if self.game.state == "won":
            self.verdict = "won"
        yield
        outlook = yield from outlook_steps(positions[0])
        hints = {} if self.verdict == "won" else (yield from self._find_turn(positions, outlook))
        options = yield from self._chart(positions)
        self.solution = yield from solve_steps(positions[0])
        self.slips, self.sound = yield from judge(positions, options, hints, outlook)

    def winnable_after(self, count: int) -> bool | None:
        """Whether the position after so many moves can be won. None before the verdict."""
        if self.verdict is None:
            return None
        return count < self.turning_point if self.turning_point else self.verdict == "won"

    def _find_turn(self, positions: list[Game], outlook: Outlook) -> Steps[dict[int, list[Option]]]:
        """Returns how Hint ranks the moves at the turning point, by its number."""
        first_lost = next(at for at, each in enumerate(positions) if not outlook.winnable(each))
        if not first_lost:
            self.verdict = "unwinnable"
            return {}
        before = positions[first_lost - 1]
        ranked = yield from weighed_options(seen_in(before))
        # Of the moves that kept it alive, the one that a player would soonest have found.
        saving = next(each for each in ranked if outlook.winnable(before.play(each.plan.move)))
        played = option_for(self.game.moves[first_lost - 1], ranked)
        if saving is ranked[0]:
            self.sign = "hinted"
        elif ranked.index(saving) < ranked.index(played) or saving.chance > played.chance:
            self.sign = "favoured"
        else:
            self.sign = "hidden"
        self.verdict, self.turning_point, self.saving_move = "missed", first_lost, saving.plan.move
        return {first_lost: ranked}

    def _chart(self, positions: list[Game]) -> Steps[list[list[Option]]]:
        endgame, options = Endgame(self.game.aces), []
        for seen in map(seen_in, positions[:-1]):
            weighing = exact_options(seen, endgame) if is_endgame(seen) else quick_steps(seen)
            options.append((yield from weighing))
            yield
        self.exact_chances = {
            count: exact for count, each in enumerate(options) if (exact := exact_chance(each[0]))
        }
        ending = CERTAIN if self.verdict == "won" else 0
        self.chances = [each[0].chance for each in options] + [ending]
        return options


def did_the_best_possible(review: Review) -> bool:
    game, solution = review.game, review.solution
    if solution is None or solution.winnable == bool(game.board):
        return False
    if game.board:
        return solution.most_cards == len(SLOTS) - len(game.board)
    return solution.best_score == game.score


def slips_to_tell(review: Review) -> list[Slip]:
    """Whoever did all that the deal allowed isn't lectured."""
    return [] if did_the_best_possible(review) else review.slips or []


def costliest_first(review: Review) -> list[Slip]:
    return sorted(slips_to_tell(review), key=lambda slip: -slip.cost)


def slip_at(review: Review, number: int) -> Slip | None:
    return next((slip for slip in slips_to_tell(review) if slip.move == number), None)


def was_unlucky(review: Review) -> bool:
    """Whether a deal that could be won was lost by sound choices, with no sign of the way out."""
    return review.sound and review.sign == "hidden"


def other_move(review: Review, number: int) -> tuple[Move, Literal["wins", "better"]] | None:
    """The one move to mark beside the move with this number, counted from 1."""
    if number == review.turning_point and review.saving_move is not None:
        return review.saving_move, "wins"
    slip = slip_at(review, number)
    return (slip.better, "better") if slip else None
