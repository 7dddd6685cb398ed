"""The commands that solve deals, and that list deals, layouts and levels."""

import json
import secrets
from dataclasses import asdict
from functools import partial
from typing import Any

import click

from tripeaks.app.journey.levels import JourneyLevel, all_levels
from tripeaks.app.journey.words import goal_words
from tripeaks.cli.inputs import ACES, JSON, LAYOUT, Named, deals_command, deals_from
from tripeaks.cli.output import print_answers, print_lines
from tripeaks.cli.text import picture, so_many, with_line
from tripeaks.coach.levels import find_steps
from tripeaks.game import LAST_NUMBER, LEVELS, RANK_LETTERS, SCORINGS, Aces, Deal, Level, Scoring
from tripeaks.game.deals import numbers_from
from tripeaks.game.layout import PICTURES, Layout
from tripeaks.game.rules import Game
from tripeaks.game.steps import finish
from tripeaks.solver import solutions as solver
from tripeaks.solver.reach import winnable


def _goal_named(text: str) -> str:
    goal = {"SCORE": "score", "10": "T"}.get(text.upper(), text.upper())
    if goal not in ("score", *RANK_LETTERS):
        raise click.BadParameter(f"give score, or one rank of {RANK_LETTERS}; not {text!r}.")
    return goal


@deals_command
@click.option("--quick", is_flag=True, help="Say only whether it can be won.")
@click.option(
    "--goal",
    metavar="score|RANK",
    type=_goal_named,
    help="Find the top score of any line, or the most cards of a rank that one takes.",
)
@click.option("--scoring", type=click.Choice(SCORINGS), help="For --goal.  [default: classic]")
def solve(
    as_json: bool, quick: bool, goal: str | None, scoring: Scoring | None, **source: Any
) -> None:
    """Give the exact answer for each deal."""
    if goal and quick:
        raise click.UsageError("Give --goal or --quick, not both.")
    if scoring and not goal:
        raise click.UsageError("--scoring needs --goal score.")
    answer = partial(_quick_answer if quick else _full_answer, as_json)
    if goal:
        answer = partial(_goal_answer, goal, scoring or "classic", as_json)
    print_answers(answer, *deals_from(as_json, **source))


def _goal_answer(goal: str, scoring: Scoring, as_json: bool, named: Named) -> str:
    best = solver.most(named.game, goal, scoring)
    if as_json:
        return json.dumps({"goal": goal, **asdict(best)})
    if goal == "score":
        verdict = f"a score of at most {best.most:,}, by {scoring.title()} scoring"
    else:
        verdict = f"at most {so_many(best.most, 'card')} of rank {goal} to be taken from the board"
    return with_line(named.game, f"{named.name} allows {verdict}", best.moves)


def _quick_answer(as_json: bool, named: Named) -> str:
    can = winnable(named.game)
    if as_json:
        return json.dumps({"winnable": can})
    verdict = f"{named.name} {'can' if can else 'cannot'} be won."
    return f"{picture(named.game)}\n\n{verdict}" if named.to_check else verdict


def _full_answer(as_json: bool, named: Named) -> str:
    solution = solver.solve(named.game)
    if as_json:
        return json.dumps(asdict(solution))
    if solution.winnable:
        verdict = f"can be won. The best winning score is {solution.best_score}"
    else:
        verdict = f"cannot be won. At most {solution.most_cards} of the 28 cards can be taken"
    return with_line(named.game, f"{named.name} {verdict}", solution.moves)


@click.command()
@click.option(
    "--number", type=click.IntRange(1, LAST_NUMBER), help="Where to start; random if not given."
)
@click.option("--count", type=click.IntRange(1, LAST_NUMBER), default=1, help="How many.")
@click.option("--level", type=click.Choice(LEVELS), help="Only winnable deals of this level.")
@ACES
@LAYOUT
@JSON
def deal(
    number: int | None, count: int, level: Level | None, aces: Aces, layout: Layout, as_json: bool
) -> None:
    """Print numbered deals, in a form that the other commands read."""
    numbers = numbers_from(number or 1 + secrets.randbelow(LAST_NUMBER))
    chosen = (
        finish(find_steps(level, aces, layout, numbers)) if level else next(numbers)
        for _ in range(count)
    )
    print_lines((_printed(each, layout, as_json, alone=count == 1) for each in chosen), count)


def _printed(number: int, layout: Layout, as_json: bool, *, alone: bool) -> str:
    dealt = Deal.numbered(number)
    if as_json:
        return json.dumps({"number": number, "cards": dealt.code})
    if alone:
        return f"Deal {number}:\n{picture(Game(dealt, layout=layout))}"
    return f"Deal {number}: {' '.join(map(str, dealt.cards))}"


@click.command()
def layouts() -> None:
    """Show the named layouts. --layout takes a name, or a file with such a picture."""
    click.echo("\n\n".join(f"{name}\n{text}" for name, text in PICTURES.items()))


@click.command()
@JSON
def journey(as_json: bool) -> None:
    """List the Journey's levels. With --json, each goal has a game that meets it."""
    print_lines((_level_line(level, as_json) for level in all_levels()), 1)


def _level_line(level: JourneyLevel, as_json: bool) -> str:
    about, words = level._asdict(), ", ".join(map(goal_words, level.stars))
    goals = [{"kind": it.kind, "target": it.target, "moves": it.moves} for it in about.pop("stars")]
    del goals[0]["target"]
    row = f"{level.level:3}  {level.layout:9}  {level.aces:6}  deal {level.number:<9}  {words}"
    return json.dumps({**about, "goals": goals}) if as_json else row
