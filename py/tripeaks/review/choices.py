"""A whole game's choices: its worst slips, and whether its play was sound."""

from math import prod

from tripeaks.coach.weighing import Option
from tripeaks.game import DRAW, Game, Steps, seen_in
from tripeaks.review.slips import LEAST_COST, Comparison, Fate, Slip, compared, heard, slip_in
from tripeaks.solver.reach import Outlook

MOST_SLIPS = 3
# Small costs add up: sound choices together keep this many percent of the chance on offer.
_SOUND_PERCENT = 80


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
            choices[number] = yield from heard(seen_in(before), moves[number - 1], ranked)
        if slip := slip_in(before, choices[number]):
            worst = sorted([*worst, slip], key=lambda each: precedence(each.move))[:MOST_SLIPS]
        yield
    slips = [slip._replace(fate=_fate(positions[slip.move - 1], slip, outlook)) for slip in worst]
    return sorted(slips), _is_sound(list(choices.values()))


def _fate(before: Game, slip: Slip, outlook: Outlook) -> Fate:
    if not outlook.winnable(before):
        return "too late"
    return "wins" if outlook.winnable(before.play(slip.better)) else "loses"


def _is_sound(choices: list[Comparison]) -> bool:
    if all(choice.played.plan.move == DRAW for choice in choices):
        return False
    costly = [choice for choice in choices if choice.cost > 0]
    kept = prod(choice.played.chance for choice in costly)
    offered = prod(choice.best.chance for choice in costly)
    small = all(choice.cost < LEAST_COST for choice in costly)
    return small and 100 * kept >= _SOUND_PERCENT * offered
