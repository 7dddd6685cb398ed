import json
import secrets

import click

from tripeaks.cli.batch import print_lines
from tripeaks.cli.inputs import answer_options
from tripeaks.cli.text import picture
from tripeaks.deals import LAST_NUMBER, Deal, numbers_from
from tripeaks.rules import Aces


@click.command()
@click.option(
    "--number", type=click.IntRange(1, LAST_NUMBER), help="The first; random if not given."
)
@click.option("--count", type=click.IntRange(1, LAST_NUMBER), default=1, help="How many.")
@answer_options
def deal(number: int | None, count: int, aces: Aces, as_json: bool) -> None:
    """Print numbered deals, in a form that the other commands read."""
    numbers = numbers_from(number or 1 + secrets.randbelow(LAST_NUMBER))
    lines = (_printed(next(numbers), as_json, alone=count == 1) for _ in range(count))
    print_lines(lines, count)


def _printed(number: int, as_json: bool, *, alone: bool) -> str:
    dealt = Deal.numbered(number)
    if as_json:
        return json.dumps({"number": number, "cards": dealt.code})
    if alone:
        return f"Deal {number}:\n{picture(dealt)}"
    return f"Deal {number}: {' '.join(map(str, dealt.cards))}"
