"""Whether slips get a reason, and whether each kind of reason is why. Exits with 1 if one isn't.

bench_reasons slips [GAMES]    reviews GAMES (100) of each player, under each aces setting
bench_reasons why [DEALS]      plays out positions of DEALS (1,000) under each aces setting
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice, permutations
from math import sqrt
from random import Random
from statistics import fmean, stdev

from audits.audit import reviewed
from support.report import heading, row
from tools.bench_coach import Player, any_take, most_turned, passing, played_by, quick_coach
from tripeaks import Deal, Game
from tripeaks.coach import facts
from tripeaks.coach.endgame import is_endgame
from tripeaks.coach.evaluation import CERTAIN, trained
from tripeaks.coach.glance import glance_at
from tripeaks.coach.planning import Plan, Planner
from tripeaks.coach.reasons import table_reasons
from tripeaks.coach.rollouts import imagined_worlds, rollout
from tripeaks.game.rules import ACES_SETTINGS, DRAW, Aces, Move, positions_of
from tripeaks.game.seen import Seen
from tripeaks.review.findings import slips_to_tell

Reasons = Callable[[Seen, Plan, Move], Iterable[object]]

# Far from the deals on which the kinds were chosen, and from those that trained the coach.
FIRST_DEAL = 300_001
_WORLDS = 8
# Standard errors by which a favoured move must win more often.
_CLEARLY = 2
# A kind that is this clearly ahead, in so many positions, needs no more.
_SETTLED, _LEAST_POSITIONS = 4, 100


def good(game: Game, random: Random) -> Move:
    return (any_take if random.random() < 0.25 else quick_coach)(game, random)


PLAYERS: dict[str, Player] = {
    "careless": passing(0.1, any_take),
    "rule of thumb": most_turned,
    "good": good,
}


def share_with_a_reason(player: Player, aces: Aces, games: int) -> str:
    numbers = range(FIRST_DEAL, FIRST_DEAL + games)
    reviews = (reviewed(played_by(player, Game(Deal.numbered(n), aces), n)) for n in numbers)
    found = [slip for review in reviews for slip in slips_to_tell(review)]
    told = fmean(not isinstance(slip.reason, facts.OddsReason) for slip in found)
    return f"{told:.1%} of {len(found)}"


def slips(games: int = 100) -> None:
    heading(f"slips with a reason on the table, in {games} games", *ACES_SETTINGS)
    for name, player in PLAYERS.items():
        row(name, *(share_with_a_reason(player, aces, games) for aces in ACES_SETTINGS))


def lead(seen: Seen, move: Move, rival: Move, seed: int) -> float:
    """How much more often the move wins, when the coach's quick judgement plays both out blind."""
    planner, glance = Planner(seen.aces, trained(seen.aces)), glance_at(seen)
    wins = [
        [rollout(planner, glance, each, world, seen.stock) / CERTAIN for each in (move, rival)]
        for world in islice(imagined_worlds(seen, seed), _WORLDS)
    ]
    return fmean(ours - theirs for ours, theirs in wins)


def leads(aces: Aces, deals: int, reasons: Reasons = table_reasons) -> dict[str, list[float]]:
    """For each kind, one pair of moves a deal that it separates, whichever the coach prefers."""
    found = defaultdict[str, list[float]](list)
    for number in range(FIRST_DEAL, FIRST_DEAL + deals):
        random, pairs = Random(number), defaultdict(list)
        player, planner = random.choice([*PLAYERS.values()]), Planner(aces, trained(aces))
        game = played_by(player, Game(Deal.numbered(number), aces), number)
        choices = (each.seen for each in positions_of(game) if len(each.legal_moves) > 1)
        for seen in (each for each in choices if not is_endgame(each)):
            for plan, rival in permutations(planner.options(glance_at(seen)), 2):
                for reason in reasons(seen, plan, rival.move):
                    over = " over ".join("take" if it.takes else DRAW for it in (plan, rival))
                    kind = f"`{type(reason).__name__}`, {over}"
                    pairs[kind].append((seen, plan.move, rival.move))
        for kind, each in pairs.items():
            if len(found[kind]) < _LEAST_POSITIONS or not is_ahead(found[kind], _SETTLED):
                found[kind].append(lead(*random.choice(each), number))
    return found


def _error(gaps: list[float]) -> float:
    return stdev(gaps) / sqrt(len(gaps))


def is_ahead(gaps: list[float], errors: int = _CLEARLY) -> bool:
    return fmean(gaps) > errors * _error(gaps)


def why(deals: int = 1000) -> None:
    found = [leads(aces, deals) for aces in ACES_SETTINGS]
    heading("points more wins ± one standard error (positions)", *ACES_SETTINGS)
    for kind in sorted(found[0]):
        both = [each[kind] for each in found]
        row(kind, *(f"{100 * fmean(g):+.1f} ± {100 * _error(g):.1f} ({len(g):,})" for g in both))
    if failed := {kind for each in found for kind in each if not is_ahead(each[kind])}:
        sys.exit(f"Not shown to win more often: {'; '.join(sorted(failed))}")


if __name__ == "__main__":
    {"slips": slips, "why": why}[sys.argv[1]](*map(int, sys.argv[2:]))
