"""The commands that ask the coach."""

import json
from dataclasses import asdict
from functools import partial
from textwrap import fill
from typing import Any

import click

from tripeaks.cli.inputs import Named, after_moves, deals_command, deals_from
from tripeaks.cli.output import print_answers, print_lines
from tripeaks.cli.text import picture, so_many, with_line
from tripeaks.coach import bots
from tripeaks.coach.advice import advice_steps, coached
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.words import hint_words, reason_words
from tripeaks.game import DRAW, DealError, TriPeaksError, finish, rewound
from tripeaks.review.findings import Review, costliest_first, slips_to_tell
from tripeaks.review.skill import skill_steps
from tripeaks.review.skill_words import game_words
from tripeaks.review.words import better_words, cost_words, summary

MOVES_HELP = 'Slots from 0 to 27, and draws: "19 draw 24 ...".'


@deals_command
@click.option("--moves", default="", help=MOVES_HELP)
def hint(as_json: bool, moves: str, **source: Any) -> None:
    """Give the coach's advice after some moves, seeing only what a player sees."""
    deals, total = deals_from(as_json, **source)
    positions = (_position(named, moves) for named in deals)
    print_answers(partial(_hint_at, as_json), positions, total)


def _position(named: Named, moves: str) -> Named:
    try:
        game = after_moves(named.game, moves)
    except TriPeaksError as error:
        raise DealError(f"{named.name}: {error}") from None
    if game.state != "playing":
        raise DealError(f"{named.name} is {game.state} after those moves, so there is no hint.")
    return named._replace(game=game)


def _hint_at(as_json: bool, named: Named) -> str:
    name, game, _ = named
    if as_json:
        return json.dumps(asdict(bots.hint(game.seen)))
    advice = finish(advice_steps(game.seen))
    move = advice.move
    take = "" if move == DRAW else f"Take {game.deal.cards[move]}, in slot {move}. "
    return f"{game}\n\n{fill(f'{name}: {take}{hint_words(game.seen, advice)}', 79)}\n"


@deals_command
def coach(as_json: bool, **source: Any) -> None:
    """Let the coach play each deal, seeing only what a player sees."""
    print_answers(partial(_coachs_game, as_json), *deals_from(as_json, **source))


def _coachs_game(as_json: bool, named: Named) -> str:
    game, _ = coached(named.game)
    if as_json:
        return json.dumps({"won": game.state == "won", "score": game.score, "moves": game.moves})
    ending = f"lost with {so_many(len(game.board), 'card')} left" if game.board else "won"
    headline = f"{named.name}: the coach {ending}, and scored {game.score}"
    return with_line(game, headline, game.moves)


@deals_command
@click.option("--moves", required=True, help=MOVES_HELP)
def review(as_json: bool, moves: str, **source: Any) -> None:
    """Review one finished game: could it have been won?

    FILE, or - for standard input, holds the deal in any shape.
    """
    deals, total = deals_from(as_json, **source)
    if total != 1:
        count = f"{total:,}" if total else "several"
        raise TriPeaksError(f"A review is of one deal, and {count} were given.")
    [named] = deals
    game = after_moves(named.game, moves)
    if game.state == "playing":
        raise TriPeaksError(
            f"The game is unfinished after {so_many(len(game.moves), 'move')}: "
            f"move {len(game.moves) + 1} could be {game.legal_moves[0]}."
        )
    found = Review(game)
    finish(found.fill_in())
    skill = finish(skill_steps(game))
    print_lines([(_as_json if as_json else _in_words)(found, skill)], 1)


def _as_json(found: Review, skill: float | None) -> str:
    slips = [
        {
            "move": slip.move,
            "better": slip.better,
            "cost": slip.cost / CERTAIN,
            "kind": slip.reason.kind,
            "reason": reason_words(rewound(found.game, slip.move - 1).seen, slip.reason),
        }
        for slip in costliest_first(found)
    ]
    verdict = {"verdict": found.verdict, "move": found.turning_point, "score": found.game.score}
    best_score = found.solution and found.solution.best_score
    return json.dumps({**verdict, "best_score": best_score, "skill": skill, "slips": slips})


def _in_words(found: Review, skill: float | None) -> str:
    paragraphs = [summary(found)]
    for slip in slips_to_tell(found):
        paragraphs.append(f"{cost_words(slip)} win chance. {better_words(found, slip)}")
    paragraphs.append(game_words(found, skill))
    return "\n\n".join([picture(found.game), *(fill(each, 79) for each in paragraphs if each)])
