import json
import secrets

import click

from tripeaks.cli.batch import print_lines
from tripeaks.cli.inputs import answer_options
from tripeaks.cli.text import picture
from tripeaks.coach.levels import find_steps
from tripeaks.game import LAST_NUMBER, LEVELS, Aces, Deal, Level, finish, numbers_from


@click.command()
@click.option(
    "--number", type=click.IntRange(1, LAST_NUMBER), help="Where to start; random if not given."
)
@click.option("--count", type=click.IntRange(1, LAST_NUMBER), default=1, help="How many.")
@click.option("--level", type=click.Choice(LEVELS), help="Only winnable deals of this level.")
@answer_options
def deal(number: int | None, count: int, level: Level | None, aces: Aces, as_json: bool) -> None:
    """Print numbered deals, in a form that the other commands read."""
    numbers = numbers_from(number or 1 + secrets.randbelow(LAST_NUMBER))
    chosen = (
        finish(find_steps(level, aces, numbers)) if level else next(numbers) for _ in range(count)
    )
    print_lines((_printed(each, as_json, alone=count == 1) for each in chosen), count)


def _printed(number: int, as_json: bool, *, alone: bool) -> str:
    dealt = Deal.numbered(number)
    if as_json:
        return json.dumps({"number": number, "cards": dealt.code})
    if alone:
        return f"Deal {number}:\n{picture(dealt)}"
    return f"Deal {number}: {' '.join(map(str, dealt.cards))}"
