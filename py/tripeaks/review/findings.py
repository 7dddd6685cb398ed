"""The facts of a review. The solver says what was possible, and the coach what was wise."""

from dataclasses import dataclass, field
from math import prod
from typing import Literal

from tripeaks.coach import weighing
from tripeaks.coach.endgame import Endgame, is_endgame
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.weighing import Exact, Option, exact_chance, quick_steps, weighed_options
from tripeaks.game import DRAW, SLOTS, Game, Move, Steps, positions_of
from tripeaks.review.slips import LEAST_COST, Comparison, Fate, Slip, compared, heard, slip_in
from tripeaks.solver.reach import Outlook, outlook_steps
from tripeaks.solver.solutions import Solution, solve_steps

Verdict = Literal["won", "unwinnable", "missed"]
# What could be seen of the saving move: Hint gave it, it looked better than the move played, or
# it didn't.
Sign = Literal["hinted", "favoured", "hidden"]

MOST_SLIPS = 3
# Small costs add up: sound choices together keep this many percent of the chance on offer.
_SOUND_PERCENT = 80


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
        ranked = yield from weighed_options(before.seen)
        # Of the moves that kept it alive, the one that a player would soonest have found.
        saving = next(each for each in ranked if outlook.winnable(before.play(each.plan.move)))
        played = compared(self.game.moves[first_lost - 1], ranked).played
        if saving is ranked[0]:
            self.sign = "hinted"
        elif ranked.index(saving) < ranked.index(played) or saving.chance > played.chance:
            self.sign = "favoured"
        else:
            self.sign = "hidden"
        self.verdict, self.turning_point, self.saving_move = "missed", first_lost, saving.plan.move
        return {first_lost: ranked}

    def _chart(self, positions: list[Game]) -> Steps[list[list[Option]]]:
        endgame, options = Endgame(self.game.aces, self.game.layout), []
        for seen in (position.seen for position in positions[:-1]):
            exactly = is_endgame(seen) and weighing.exact_options(seen, endgame)
            options.append((yield from exactly or quick_steps(seen)))
            yield
        self.exact_chances = {
            count: exact for count, each in enumerate(options) if (exact := exact_chance(each[0]))
        }
        ending = CERTAIN if self.verdict == "won" else 0
        self.chances = [each[0].chance for each in options] + [ending]
        return options


def judge(
    positions: list[Game],
    options: list[list[Option]],
    turning: dict[int, list[Option]],
    outlook: Outlook,
) -> Steps[tuple[list[Slip], bool]]:
    """The worst slips, and whether the play was sound. `turning` has Hint's ranking there."""
    moves = positions[-1].moves
    choices = dict(enumerate(map(compared, moves, options), 1))

    def precedence(number: int) -> tuple[bool, int]:
        """The turning point always gets a hearing, and a place if it was a slip."""
        return number not in turning, -choices[number].cost

    worst: list[Slip] = []
    for number in sorted((n for n in choices if choices[n].cost), key=precedence):
        # Hearings are slow, and the rest seem to cost less than the slips in hand.
        if len(worst) == MOST_SLIPS and choices[number].cost <= worst[-1].cost:
            break
        before = positions[number - 1]
        if not choices[number].best.prospect:
            ranked = turning.get(number)
            choices[number] = yield from heard(before.seen, moves[number - 1], ranked)
        if slip := slip_in(before, choices[number]):
            fate: Fate = "wins" if outlook.winnable(before.play(slip.better)) else "loses"
            worst.append(slip._replace(fate=fate if outlook.winnable(before) else "too late"))
            worst = sorted(worst, key=lambda each: precedence(each.move))[:MOST_SLIPS]
        yield
    return sorted(worst), _is_sound(list(choices.values()))


def _is_sound(choices: list[Comparison]) -> bool:
    if all(choice.played.plan.move == DRAW for choice in choices):
        return False
    costly = [choice for choice in choices if choice.cost > 0]
    kept = prod(choice.played.chance for choice in costly)
    offered = prod(choice.best.chance for choice in costly)
    small = all(choice.cost < LEAST_COST for choice in costly)
    return small and 100 * kept >= _SOUND_PERCENT * offered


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


def costliest_move(review: Review) -> int | None:
    return next((slip.move for slip in costliest_first(review)), None)


def slip_at(review: Review, number: int) -> Slip | None:
    return next((slip for slip in slips_to_tell(review) if slip.move == number), None)


def was_unlucky(review: Review) -> bool:
    """Whether a deal that could be won was lost by sound choices, with no sign of the way out."""
    return review.sound and review.sign == "hidden"


def other_moves(review: Review, number: int) -> dict[Move, Literal["wins", "better"]]:
    """Those that are spoken of beside the move with this number, counted from 1."""
    slip, saving = slip_at(review, number), review.saving_move
    if number != review.turning_point or saving is None:
        return {slip.better: "better"} if slip else {}
    if slip and slip.fate == "wins":
        return {slip.better: "wins"}
    return {slip.better: "better", saving: "wins"} if slip else {saving: "wins"}
