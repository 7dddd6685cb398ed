import json
from functools import partial
from typing import Any

import click

from tripeaks.cli.batch import print_answers
from tripeaks.cli.inputs import Named, deals_arguments, deals_from
from tripeaks.cli.text import counted, line_in_words, picture
from tripeaks.coach.advice import coached


@click.command()
@deals_arguments
def coach(as_json: bool, **source: Any) -> None:
    """Let the coach play each deal, seeing only what a player sees.

    FILE, or - for standard input, holds one deal in any shape or one deal a line.
    """
    print_answers(partial(_answer, as_json), *deals_from(as_json, **source))


def _answer(as_json: bool, named: Named) -> str:
    game, _ = coached(named.game)
    if as_json:
        return json.dumps({"won": game.state == "won", "score": game.score, "moves": game.moves})
    ending = f"lost with {counted(len(game.board), 'card')} left" if game.board else "won"
    headline = f"{named.name}: the coach {ending}, and scored {game.score}:"
    return f"{picture(game.deal)}\n\n{headline}\n{line_in_words(game.deal, game.moves)}\n"
