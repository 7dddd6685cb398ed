import json
import re
from textwrap import fill
from typing import BinaryIO

import click

from tripeaks.cli.batch import print_lines
from tripeaks.cli.inputs import deals_arguments, deals_from
from tripeaks.cli.text import counted, picture
from tripeaks.errors import IllegalMoveError, TriPeaksError
from tripeaks.review.findings import Review, slips_to_tell
from tripeaks.review.skill import rate_steps
from tripeaks.rules import DRAW, Aces, Game
from tripeaks.steps import finish
from tripeaks.words.review import better_words, cost_words, summary
from tripeaks.words.skill import game_words


@click.command()
@deals_arguments
@click.option("--moves", required=True, help='Slots from 0 to 27, and draws: "19 draw 24 ...".')
def review(
    file: BinaryIO | None, number: str | None, aces: Aces, as_json: bool, moves: str
) -> None:
    """Review one finished game: could it have been won?

    FILE, or - for standard input, holds the deal in any shape.
    """
    deals, total = deals_from(file, number, as_json)
    if total is None:
        raise TriPeaksError("A review is of one deal, and several were given.")
    if total != 1:
        raise TriPeaksError(f"A review is of one deal, and {total:,} were given.")
    [named] = deals
    found = Review(_finished(Game(named.deal, aces), moves))
    finish(found.fill_in())
    skill = finish(rate_steps(found.game)).skill
    print_lines([(_as_json if as_json else _in_words)(found, skill)], 1)


def _finished(game: Game, moves: str) -> Game:
    # Brackets, quotes and commas go, so that the "moves" of another command can be pasted in.
    for count, word in enumerate(re.findall(r"""[^\s,;"'\[\]]+""", moves.lower()), 1):
        try:
            if word != DRAW and not re.fullmatch(r"\d\d?", word):
                raise IllegalMoveError("A move is a slot from 0 to 27, or draw.")
            game = game.play(DRAW if word == DRAW else int(word))
        except IllegalMoveError as error:
            raise TriPeaksError(f"Move {count}, {word[:12]!r}, is illegal. {error}") from None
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
        }
    )


def _in_words(found: Review, skill: float) -> str:
    paragraphs = [summary(found)]
    for slip in slips_to_tell(found):
        paragraphs.append(f"{cost_words(slip)} win chance. {better_words(found, slip)}")
    paragraphs.append(game_words(found, skill))
    return "\n\n".join([picture(found.game.deal), *(fill(each, 79) for each in paragraphs if each)])
