"""Checks every hint and review of many games against the rules. Exits with 1 on any fault.

audit [GAMES]    plays GAMES (2,000), half with each aces setting, on the peaks, the other named
                 layouts and random ones in turn.
"""

import sys
from collections import Counter
from multiprocessing import Pool
from typing import NamedTuple, get_args

from audits import audit_hints
from audits.audit_reviews import review_faults
from audits.audit_table import BruteForce
from support.layouts import random_layout
from support.players import any_take, passing, played_by
from support.report import heading, row
from tripeaks import Deal, Game
from tripeaks.coach.advice import Advice, advice_steps, coached
from tripeaks.coach.reasons import Kind
from tripeaks.game.layout import PICTURES
from tripeaks.game.rules import ACES_SETTINGS, Aces, positions_of
from tripeaks.game.seen import seen_in
from tripeaks.game.steps import finish
from tripeaks.review.findings import Review, was_unlucky


class Audited(NamedTuple):
    faults: list[str]
    checked: Counter[str]


# By the deal's number, in turn. None is the coach.
PLAYERS = any_take, None, passing(0.25, any_take), None, None


def hints_of(game: Game) -> list[Advice]:
    return [finish(advice_steps(seen_in(position))) for position in positions_of(game)[:-1]]


def reviewed(game: Game) -> Review:
    review = Review(game)
    finish(review.fill_in())
    return review


def audited(game: Game, hints: list[Advice]) -> Audited:
    review, brute = reviewed(game), BruteForce()
    faults = [
        f"move {len(position.moves) + 1}: {fault}"
        for position, advice in zip(positions_of(game)[:-1], hints, strict=True)
        for fault in audit_hints.hint_faults(position, advice, brute)
    ]
    faults += audit_hints.plan_faults(game, hints)
    faults += review_faults(review, brute)
    checked = Counter(f"hints: {advice.reason.kind}" for advice in hints)
    checked["hints"] = len(hints)
    checked["hints with an exact chance"] = sum(advice.exact is not None for advice in hints)
    checked.update(["reviews", f"reviews: {review.verdict}"])
    checked["reviews that blame luck"] = was_unlucky(review)
    checked.update(f"slips whose better move: {slip.fate}" for slip in review.slips or [])
    return Audited(faults, checked)


def audit_deal(aces: Aces, number: int) -> Audited:
    layouts = "peaks", [*PICTURES][1 + number // 3 % 9], random_layout(number)
    start = Game(Deal.numbered(number), aces, layouts[(number - 1) % 3])
    if player := PLAYERS[number % len(PLAYERS)]:
        game = played_by(player, start, number)
        found = audited(game, hints_of(game))
    else:
        found = audited(*coached(start))
    return found._replace(faults=[f"deal {number}, {aces}, {fault}" for fault in found.faults])


def unchecked_kinds() -> list[str]:
    kinds = [kind for kind in get_args(Kind) if kind not in audit_hints.CHECKS]
    return [f"{kind} has no check" for kind in kinds]


def main(games: int = 2000) -> None:
    numbers = range(1, games // len(ACES_SETTINGS) + 1)
    with Pool() as pool:
        found = pool.starmap(audit_deal, [(aces, n) for n in numbers for aces in ACES_SETTINGS], 5)
    faults = unchecked_kinds() + [fault for each in found for fault in each.faults]
    heading(f"checked in {len(found):,} games", "count")
    for name, count in sorted(sum((each.checked for each in found), Counter[str]()).items()):
        row(name, f"{count:,}")
    row("faults", len(faults))
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
