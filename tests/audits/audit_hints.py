"""A check for each kind of reason, and for the rest of a hint."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from audits.audit_table import (
    BruteForce,
    Worth,
    blocked_by,
    hidden_places,
    is_exact,
    ranks,
    runs_in_sight,
    turned_over,
    unseen_beside,
)
from tripeaks import Game
from tripeaks.coach.advice import Advice
from tripeaks.coach.reasons import Reason
from tripeaks.coach.words import advice_words, hint_words, reason_words
from tripeaks.game.rules import DRAW, Move, positions_of
from tripeaks.game.seen import seen_in
from tripeaks.language.cards import RANK_NAMES


class Case(NamedTuple):
    """A move that is advised in a position."""

    game: Game
    move: Move
    brute: BruteForce

    def spelled(self, run: tuple[int, ...]) -> list[tuple[int, ...]]:
        """The ways to take these ranks, starting with the move."""
        runs = runs_in_sight(self.game, self.move)
        return [takes for takes in runs if takes and ranks(self.game, takes) == run]

    def worth(self, move: Move) -> Worth:
        return self.brute.worths(self.game)[move]


def _clears_board(case: Case, fact: Reason) -> bool:
    return any(case.game.play(*takes).state == "won" for takes in case.spelled(fact.run))


def _turns_over(case: Case, fact: Reason) -> bool:
    ours, theirs = turned_over(case.game, case.move), turned_over(case.game, fact.rival)
    return fact.count == ours > theirs == fact.other


def _run_turns_over(case: Case, fact: Reason) -> bool:
    theirs = max(turned_over(case.game, *run) for run in runs_in_sight(case.game, fact.rival))
    ours = [turned_over(case.game, *takes) for takes in case.spelled(fact.run)]
    return fact.count in ours and fact.count > theirs


def _longer_run(case: Case, fact: Reason) -> bool:
    theirs = max(map(len, runs_in_sight(case.game, fact.rival)))
    return bool(case.spelled(fact.run)) and len(fact.run) > theirs


def _scarce(case: Case, fact: Reason) -> bool:
    ours, theirs = (
        0 if move == DRAW else unseen_beside(case.game, [move]) for move in (case.move, fact.rival)
    )
    fewer = fact.rival == DRAW or fact.count < fact.other
    return (ours, theirs) == (fact.count, fact.other) and fewer


def _keeps_draw_useful(case: Case, fact: Reason) -> bool:
    game = case.game
    left = [[slot for slot in game.free if slot != move] for move in (case.move, fact.rival)]
    ours, theirs = (unseen_beside(game, slots) for slots in left)
    counted = fact.count == ours > theirs == fact.other
    return counted and game.stock > 0 and fact.total == len(hidden_places(game))


def _blocks_more(case: Case, fact: Reason) -> bool:
    ours, theirs = blocked_by(case.game, case.move), blocked_by(case.game, fact.rival)
    return fact.count == ours > theirs == fact.other


def _keeps_link(case: Case, fact: Reason) -> bool:
    return fact.count == unseen_beside(case.game, [fact.rival]) > 0


def _keeps_peak(case: Case, fact: Reason) -> bool:
    return _keeps_link(case, fact) and not blocked_by(case.game, fact.rival)


def _keeps_last_link(case: Case, fact: Reason) -> bool:
    left = ranks(case.game, [*case.game.free, *hidden_places(case.game)])
    return _keeps_link(case, fact) and left.count(case.game.deal.cards[fact.rival].rank) == 1


def _by_the_odds(case: Case, fact: Reason) -> bool:
    """An opinion can't be replayed, so it must be worded as one, and never stand in for a fact."""
    return not is_exact(case.game) and " looks " in reason_words(seen_in(case.game), fact)


def _surer_win(case: Case, fact: Reason) -> bool:
    theirs = case.worth(fact.rival).chance
    return case.worth(case.move).chance > theirs == Fraction(fact.other, fact.total)


def _more_points(case: Case, fact: Reason) -> bool:
    ours, theirs = case.worth(case.move), case.worth(fact.rival)
    return ours.chance == theirs.chance and ours.points > theirs.points


CHECKS: dict[str, Callable[[Case, Reason], bool]] = {
    "clears-board": _clears_board,
    "only-take": lambda case, _: case.game.legal_moves == case.game.takes == (case.move,),
    "only-draw": lambda case, _: case.game.legal_moves == (DRAW,),
    "turns-over": _turns_over,
    "run-turns-over": _run_turns_over,
    "longer-run": _longer_run,
    "scarce": _scarce,
    "spares-stock": lambda case, _: case.game.play(case.move).stock == case.game.stock,
    "next-draw": _keeps_draw_useful,
    "blocks-more": _blocks_more,
    "keeps-link": _keeps_link,
    "keeps-peak": _keeps_peak,
    "last-link": _keeps_last_link,
    "odds": _by_the_odds,
    "close-call": _by_the_odds,
    "exact-odds": _surer_win,
    "more-points": _more_points,
    "just-as-good": lambda case, fact: case.worth(case.move) == case.worth(fact.rival),
}


def reason_faults(case: Case, reason: Reason) -> Iterator[str]:
    game, rival = case.game, reason.rival
    if reason.kind not in CHECKS:
        yield f"{reason.kind} has no check"
    elif case.move not in game.legal_moves:
        yield f"{case.move} is illegal"
    elif rival is not None and (rival == case.move or rival not in game.legal_moves):
        yield f"{reason} has no real rival"
    elif not CHECKS[reason.kind](case, reason):
        yield f"{reason} is untrue"
    elif rival is not None and not names(game, rival, reason_words(seen_in(game), reason)):
        yield f"{reason} doesn't name its rival"


def names(game: Game, move: Move, words: str) -> bool:
    if move == DRAW:
        return "drawing" in words.lower() or "you drew" in words
    card = game.deal.cards[move]
    alone = ranks(game, game.free).count(card.rank) == 1
    return f"the {RANK_NAMES[card.rank] if alone else card.name}" in words


def true_chance(game: Game, brute: BruteForce) -> Fraction | None:
    """None where it can only be estimated."""
    if is_exact(game):
        return max(brute.worths(game).values()).chance
    if len(game.free) == len(game.board):
        runs = (run for take in game.takes for run in runs_in_sight(game, take))
        return Fraction(1) if any(len(run) == len(game.board) for run in runs) else None
    return None


def chance_is_said_truly(words: str, chance: Fraction | None) -> bool:
    """Of a sentence that ends in a win chance."""
    if chance is None:
        return bool(re.search(r"(about [1-9]\d?|probably over 99|probably under 1)%\.$", words))
    said = re.search(r"(?:exactly|chance|:) (\d+)(?:%| in (\d+))\.$", words)
    return said is not None and Fraction(int(said[1]), int(said[2] or 100)) == chance


def plan_faults(game: Game, hints: list[Advice]) -> Iterator[str]:
    """A hint says "Change of plan" exactly if it leaves a run that was given and followed."""
    runs: list[tuple[int, ...]] = []
    for position, advice, played in zip(positions_of(game), hints, game.moves, strict=False):
        hinted, taken = (ranks(game, [it] if it != DRAW else []) for it in (advice.move, played))
        said = "Change of plan" in hint_words(seen_in(position), advice)
        if said != any(run[:1] != hinted for run in runs):
            yield f"move {len(position.moves) + 1}: a change of plan is told untruly"
        runs.append(advice.reason.run)
        runs = [run[1:] for run in runs if run[1:] and run[:1] == taken]


_COUNTS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"


def plain_faults(case: Case, advice: Advice) -> Iterator[str]:
    """The short hint is read as a player would read it, and its claim tried on the table."""
    game, move, run, rival = case.game, case.move, advice.run, advice.reason.rival
    words = advice_words(seen_in(game), advice, plain=True)
    if len(words.split()) > 16 or "%" in words:
        yield f"not plain: {words}"
    if run and (run[0] != move or run not in runs_in_sight(game, move)):
        yield f"{run} is no run"
        return
    claims: dict[str, Callable[[int], bool]] = {
        "This run clears the board": lambda _: game.play(*run).state == "won",
        r"Turns over (\w+) cards?": lambda count: turned_over(game, move) == count,
        r"This run turns over (\w+) cards?": lambda count: turned_over(game, *run) == count,
        r"Starts a run of (\d+) cards": lambda count: len(run) == count > 1,
        r"It goes on (?:only )?(\w+) unseen cards?, so take it now": lambda count: (
            unseen_beside(game, [move]) == count
        ),
        "More draws fit the visible cards than after taking the .*": lambda _: _keeps_draw_useful(
            case, advice.reason
        ),
        "It has more cards waiting behind it than the .*": lambda _: (
            blocked_by(game, move) > blocked_by(game, rival)
        ),
        "Keeps the .* for later": lambda _: rival in game.free and rival != move,
        "This is likelier to win than .*": lambda _: (
            is_exact(game) and case.worth(move).chance > case.worth(rival).chance
        ),
    }
    claim = re.sub(r"^(Change of plan\. )?(Draw\. )?", "", words)
    for pattern, holds in claims.items():
        if found := re.fullmatch(rf"{pattern}\.", claim):
            said = (found.groups() or ["0"])[0]
            count = int(said) if said.isdigit() else _COUNTS.index(said.replace("a", "one"))
            if not holds(count) or (pattern.count(".*") and not names(game, rival, claim)):
                yield f"untrue: {words}"
            return
    if claim != reason_words(seen_in(game), advice.reason):  # That one has its own check.
        yield f"no check for: {words}"


def hint_faults(game: Game, advice: Advice, brute: BruteForce) -> Iterator[str]:
    case = Case(game, advice.move, brute)
    yield from reason_faults(case, advice.reason)
    if is_exact(game) and brute.worths(game).get(advice.move) != max(brute.worths(game).values()):
        yield f"{advice.move} is not the best move"
    yield from plain_faults(case, advice)
    words = hint_words(seen_in(game), advice)
    if not chance_is_said_truly(words, true_chance(game, brute)):
        yield f"wrong chance: {words}"
