"""Checks every hint and review of many games against the rules. Exits with 1 on any fault.

audit [GAMES]    plays GAMES (2,000), half with each aces setting. Run bench_coach first, which
                 keeps the coach's own games.
"""

import sys
from collections import Counter
from collections.abc import Callable
from multiprocessing import Pool
from random import Random
from typing import NamedTuple, get_args

from tools import audit_hints
from tools.audit_reviews import review_faults
from tools.audit_table import BruteForce
from tools.bench_coach import any_take, kept_coach_game, played_by
from tools.report import heading, percentile, row
from tripeaks import Deal, Game
from tripeaks.coach.advice import Advice, advice_steps
from tripeaks.coach.facts import Reason
from tripeaks.review.findings import Review, was_unlucky
from tripeaks.rules import ACES_SETTINGS, DRAW, Aces, Move, positions_of
from tripeaks.seen import seen_in
from tripeaks.steps import finish
from tripeaks.words.coach import hint_words
from tripeaks.words.review import position_words, why


class Audited(NamedTuple):
    faults: list[str]
    checked: Counter[str]
    lengths: dict[str, list[int]]


def passes_takes(game: Game, random: Random) -> Move:
    return DRAW if game.stock and random.random() < 0.25 else any_take(game, random)


# By the deal's number, in turn. None is the coach.
PLAYERS: tuple[Callable[[Game, Random], Move] | None, ...] = (
    any_take,
    None,
    passes_takes,
    None,
    None,
)


def hints_of(game: Game) -> list[Advice]:
    return [finish(advice_steps(seen_in(position))) for position in positions_of(game)[:-1]]


def reviewed(game: Game) -> Review:
    review = Review(game)
    finish(review.fill_in())
    return review


def audited(game: Game, hints: list[Advice]) -> Audited:
    review, brute = reviewed(game), BruteForce()
    hinted = list(zip(positions_of(game)[:-1], hints, strict=True))
    faults = [
        f"move {len(position.moves) + 1}: {fault}"
        for position, advice in hinted
        for fault in audit_hints.hint_faults(position, advice, brute)
    ]
    faults += audit_hints.plan_faults(game, hints)
    faults += review_faults(review, brute)
    checked = Counter(f"hints: {type(advice.reason).__name__}" for advice in hints)
    checked["hints"] = len(hints)
    checked["hints with an exact chance"] = sum(advice.exact is not None for advice in hints)
    checked.update(["reviews", f"reviews: {review.verdict}"])
    checked["reviews that blame luck"] = was_unlucky(review)
    checked.update(f"slips whose better move: {slip.fate}" for slip in review.slips or [])
    lengths = {
        "hint": [len(hint_words(seen_in(position), advice)) for position, advice in hinted],
        "why": [len(why(review))],
        "caption": [len(position_words(review, position)) for position, _ in hinted],
    }
    return Audited(faults, checked, lengths)


def audit_deal(aces: Aces, number: int) -> Audited:
    if player := PLAYERS[number % len(PLAYERS)]:
        game = played_by(player, Game(Deal.numbered(number), aces), number)
        found = audited(game, hints_of(game))
    else:
        found = audited(*kept_coach_game(aces, number))
    return found._replace(faults=[f"deal {number}, {aces}, {fault}" for fault in found.faults])


def unchecked_kinds() -> list[str]:
    kinds = [kind for kind in get_args(Reason) if kind not in audit_hints.CHECKS]
    return [f"{kind.__name__} has no check" for kind in kinds]


def main(games: int = 2000) -> None:
    numbers = range(1, games // len(ACES_SETTINGS) + 1)
    with Pool() as pool:
        found = pool.starmap(audit_deal, [(aces, n) for n in numbers for aces in ACES_SETTINGS], 5)
    faults = unchecked_kinds() + [fault for each in found for fault in each.faults]
    heading(f"checked in {len(found):,} games", "count")
    for name, count in sorted(sum((each.checked for each in found), Counter[str]()).items()):
        row(name, f"{count:,}")
    row("faults", len(faults))
    heading("characters", "99th percentile", "most")
    for name in found[0].lengths:
        lengths = [length for each in found for length in each.lengths[name]]
        row(name, percentile(lengths, 99), max(lengths))
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
