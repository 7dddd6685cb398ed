import json
from dataclasses import asdict
from functools import partial
from typing import Any

import click

from tripeaks.cli.batch import print_answers
from tripeaks.cli.inputs import Named, deals_arguments, deals_from
from tripeaks.cli.text import counted, line_in_words, picture
from tripeaks.game import RANK_LETTERS, SCORINGS, Scoring
from tripeaks.solver import solutions as solver
from tripeaks.solver.reach import winnable


@click.command()
@deals_arguments
@click.option("--quick", is_flag=True, help="Say only whether it can be won.")
@click.option(
    "--goal",
    metavar="score|RANK",
    callback=lambda _context, _option, text: text if text is None else _goal_named(text),
    help="Find the top score of any line, or the most cards of a rank that one takes.",
)
@click.option("--scoring", type=click.Choice(SCORINGS), help="For --goal.  [default: classic]")
def solve(
    as_json: bool, quick: bool, goal: str | None, scoring: Scoring | None, **source: Any
) -> None:
    """Give the exact answer for each deal.

    FILE, or - for standard input, holds one deal in any shape or one deal a line.
    """
    if goal and quick:
        raise click.UsageError("Give --goal or --quick, not both.")
    if scoring and not goal:
        raise click.UsageError("--scoring needs --goal score.")
    answer = partial(_quick_answer if quick else _full_answer, as_json)
    if goal:
        answer = partial(_goal_answer, goal, scoring or "classic", as_json)
    print_answers(answer, *deals_from(as_json, **source))


def _goal_named(text: str) -> str:
    goal = {"SCORE": "score", "10": "T"}.get(text.upper(), text.upper())
    if goal not in ("score", *RANK_LETTERS):
        raise click.BadParameter(f"give score, or one rank of {RANK_LETTERS}; not {text!r}.")
    return goal


def _goal_answer(goal: str, scoring: Scoring, as_json: bool, named: Named) -> str:
    best = solver.most(named.game, goal, scoring)
    if as_json:
        return json.dumps({"goal": goal, **asdict(best)})
    if goal == "score":
        verdict = f"a score of at most {best.most:,}, by {scoring.title()} scoring"
    else:
        verdict = f"at most {counted(best.most, 'card')} of rank {goal} to be taken from the peaks"
    line = f":\n{line_in_words(named.game.deal, best.moves)}" if best.moves else "."
    return f"{picture(named.game.deal)}\n\n{named.name} allows {verdict}{line}\n"


def _quick_answer(as_json: bool, named: Named) -> str:
    can = winnable(named.game)
    if as_json:
        return json.dumps({"winnable": can})
    verdict = f"{named.name} {'can' if can else 'cannot'} be won."
    return f"{picture(named.game.deal)}\n\n{verdict}" if named.to_check else verdict


def _full_answer(as_json: bool, named: Named) -> str:
    solution = solver.solve(named.game)
    if as_json:
        return json.dumps(asdict(solution))
    if solution.winnable:
        verdict = f"can be won. The best winning score is {solution.best_score}:"
    else:
        verdict = f"cannot be won. At most {solution.most_cards} of the 28 cards can be taken:"
    line = line_in_words(named.game.deal, solution.moves)
    return f"{picture(named.game.deal)}\n\n{named.name} {verdict}\n{line}\n"
