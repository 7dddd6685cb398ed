"""The odds of winning if the run stops here: a small network, in integers alone.

Each feature adds a weight to each of 32 sums. Sums below zero count as zero; of the others, the
first half count for a win and the second half against. The 32 sums lie side by side in one
Python integer, so a feature costs one addition, and every device gets the very same answer.

odds    the natural logarithm of the odds of a win, in units of 1 / ODDS_SCALE
chance  the probability of a win, in units of 1 / CERTAIN
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import accumulate, repeat
from operator import mul
from pkgutil import get_data

from tripeaks.coach.features import feature_total
from tripeaks.coach.glance import Glance, turned_by
from tripeaks.game import Aces

Evaluate = Callable[[Glance], int]

SUMS = 32
ODDS_SCALE = 1024
WON, LOST = 100 * ODDS_SCALE, -100 * ODDS_SCALE
CERTAIN = 10_000

_LANE = 24
_ONES = sum(1 << _LANE * lane for lane in range(SUMS))
# Every sum starts from this bit, which therefore stays set exactly if the sum isn't negative.
_SIGN = _LANE - 1
_SIGNS = _ONES << _SIGN
_HALF = _LANE * SUMS // 2
_FIRST_HALF = (1 << _HALF) - 1
# The remainder by this adds the lanes up, as the remainder by 9 adds up decimal digits.
_LANE_ADDER = (1 << _LANE) - 1

# e ** (step / 64), by multiplying alone, since exp() may round differently between devices.
_STEP = ODDS_SCALE // 64
_RATIOS = list(accumulate(repeat(1.0157477085866857, 640), mul, initial=1.0))
_CHANCES = [round(CERTAIN * ratio / (1 + ratio)) for ratio in _RATIOS]


def chance_of(odds: int) -> int:
    chance = _CHANCES[min((abs(odds) + _STEP // 2) // _STEP, len(_CHANCES) - 1)]
    return chance if odds >= 0 else CERTAIN - chance


def network(weights_of: Callable[[str], Iterable[int]]) -> Evaluate:
    total = feature_total(
        lambda name: sum(weight << _LANE * lane for lane, weight in enumerate(weights_of(name)))
    )

    def evaluate(glance: Glance) -> int:
        if not glance.board:
            return WON
        if not glance.stock and len(glance.known) == len(turned_by(glance.terrain, glance.board)):
            return LOST
        sums = total(glance) + _SIGNS
        signs = sums & _SIGNS
        kept = sums & signs - (signs >> _SIGN)
        return (kept & _FIRST_HALF) % _LANE_ADDER - (kept >> _HALF) % _LANE_ADDER

    return evaluate


def weights_file(aces: Aces) -> str:
    return f"weights-{aces}.txt"


@cache
def trained(aces: Aces) -> Evaluate:
    text = (get_data("tripeaks.coach", weights_file(aces)) or b"").decode()
    weights = dict(line.split(":") for line in text.splitlines() if not line.startswith("#"))
    # A feature that training never met weighs nothing.
    return network(lambda name: map(int, weights.get(name, "").split()))
