import json
from dataclasses import asdict
from functools import partial
from textwrap import fill
from typing import Any

import click

from tripeaks.cli.batch import print_answers
from tripeaks.cli.inputs import Named, deals_arguments, deals_from
from tripeaks.cli.text import MOVES_HELP, after_moves
from tripeaks.coach import bots as advising
from tripeaks.coach.advice import advice_steps
from tripeaks.coach.words import hint_words
from tripeaks.game import DRAW, DealError, Game, TriPeaksError, finish


@click.command()
@deals_arguments
@click.option("--moves", default="", help=MOVES_HELP)
def hint(as_json: bool, moves: str, **source: Any) -> None:
    """Give the coach's advice after some moves, seeing only what a player sees.

    FILE, or - for standard input, holds one deal in any shape or one deal a line.
    """
    deals, total = deals_from(as_json, **source)
    positions = (_position(named, moves) for named in deals)
    print_answers(partial(_answer, as_json), positions, total)


def _position(named: Named, moves: str) -> tuple[str, Game]:
    try:
        game = after_moves(named.game, moves)
    except TriPeaksError as error:
        raise DealError(f"{named.name}: {error}") from None
    if game.state != "playing":
        raise DealError(f"{named.name} is {game.state} after those moves, so there is no hint.")
    return named.name, game


def _answer(as_json: bool, position: tuple[str, Game]) -> str:
    name, game = position
    if as_json:
        return json.dumps(asdict(advising.hint(game.seen)))
    advice = finish(advice_steps(game.seen))
    move = advice.move
    take = "" if move == DRAW else f"Take {game.deal.cards[move]}, in slot {move}. "
    return f"{game}\n\n{fill(f'{name}: {take}{hint_words(game.seen, advice)}', 79)}\n"
