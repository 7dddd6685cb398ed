import json
from textwrap import fill
from typing import Any

import click

from tripeaks.cli.batch import print_lines
from tripeaks.cli.inputs import deals_arguments, deals_from
from tripeaks.cli.text import MOVES_HELP, after_moves, counted, picture
from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.facts import KINDS
from tripeaks.coach.words import reason_words
from tripeaks.game import Game, TriPeaksError, finish, rewound
from tripeaks.review.findings import Review, costliest_first, slips_to_tell
from tripeaks.review.skill import rate_steps
from tripeaks.review.skill_words import game_words
from tripeaks.review.slips import Slip
from tripeaks.review.words import better_words, cost_words, summary


@click.command()
@deals_arguments
@click.option("--moves", required=True, help=MOVES_HELP)
def review(as_json: bool, moves: str, **source: Any) -> None:
    """Review one finished game: could it have been won?

    FILE, or - for standard input, holds the deal in any shape.
    """
    deals, total = deals_from(as_json, **source)
    if total is None:
        raise TriPeaksError("A review is of one deal, and several were given.")
    if total != 1:
        raise TriPeaksError(f"A review is of one deal, and {total:,} were given.")
    [named] = deals
    found = Review(_finished(after_moves(named.game, moves)))
    finish(found.fill_in())
    skill = finish(rate_steps(found.game)).skill
    print_lines([(_as_json if as_json else _in_words)(found, skill)], 1)


def _finished(game: Game) -> Game:
    if game.state == "playing":
        raise TriPeaksError(
            f"The game is unfinished after {counted(len(game.moves), 'move')}: "
            f"move {len(game.moves) + 1} could be {game.legal_moves[0]}."
        )
    return game


def _as_json(found: Review, skill: float) -> str:
    return json.dumps(
        {
            "verdict": found.verdict,
            "move": found.turning_point,
            "score": found.game.score,
            "best_score": found.solution and found.solution.best_score,
            "skill": skill,
            "slips": [_slip_as_json(found.game, slip) for slip in costliest_first(found)],
        }
    )


def _slip_as_json(game: Game, slip: Slip) -> dict[str, object]:
    return {
        "move": slip.move,
        "better": slip.better,
        "cost": slip.cost / CERTAIN,
        "kind": KINDS.get(type(slip.reason), "odds"),
        "reason": reason_words(rewound(game, slip.move - 1).seen, slip.reason),
    }


def _in_words(found: Review, skill: float) -> str:
    paragraphs = [summary(found)]
    for slip in slips_to_tell(found):
        paragraphs.append(f"{cost_words(slip)} win chance. {better_words(found, slip)}")
    paragraphs.append(game_words(found, skill))
    return "\n\n".join([picture(found.game.deal), *(fill(each, 79) for each in paragraphs if each)])
