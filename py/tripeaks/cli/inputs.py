"""The arguments that the commands about deals share."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import chain, compress
from typing import IO, BinaryIO, NamedTuple

import click
from charset_normalizer import from_bytes
from click.core import ParameterSource

from tripeaks import Deal, DealError, Game, IllegalMoveError, Layout, TriPeaksError
from tripeaks.cli.text import picture
from tripeaks.game import ACES_SETTINGS, DRAW, LAST_NUMBER, PICTURES, Aces, parse_number
from tripeaks.reading.notes import Flags, on_line
from tripeaks.reading.result import BASE_FIRST, STOCK_BACKWARDS
from tripeaks.reading.typed import Reading, read_all

FILE_LIMIT_MB = 20
_FILE_HELP = "FILE, or - for standard input, holds one deal in any shape or one deal a line."
_LINE = re.compile("([^\n\r\v\f\x85\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)


class Named(NamedTuple):
    name: str
    game: Game
    # Whether even the shortest answer shows the table, for a check of how it was read.
    to_check: bool = False


def _layout_from(name: str) -> Layout:
    if name.lower() in PICTURES or (name.isalpha() and not os.path.lexists(name)):
        return Layout.named(name.lower())
    with click.File("rb").convert(name, None, None) as file:
        return Layout.from_picture(_text_of(file))


LAYOUT = click.option(
    "--layout",
    metavar="NAME|FILE",
    default="peaks",
    show_default=True,
    callback=lambda _context, _option, name: _layout_from(name),
    help="One that the command layouts shows, or a picture like those.",
)
ACES = click.option(
    "--aces",
    type=click.Choice(ACES_SETTINGS),
    default="wrap",
    show_default=True,
    help="Whether an ace and a king are one rank apart.",
)
JSON = click.option("--json", "as_json", is_flag=True, help="Print one object a line.")
_SOURCE = (
    click.argument("file", type=click.File("rb"), required=False),
    click.option("--number", metavar="N|A-B", help="Numbered deals, in place of FILE."),
    click.option("--base-first", is_flag=True, help="FILE lists the 28 from the base row up."),
    click.option("--stock-backwards", is_flag=True, help="FILE lists the stock last card first."),
)


def deals_command(command: Callable[..., None]) -> click.Command:
    if "FILE" not in (about := command.__doc__ or ""):
        command.__doc__ = f"{about}\n\n{_FILE_HELP}"
    for option in reversed([*_SOURCE, ACES, LAYOUT, JSON]):
        command = option(command)
    return click.command(command)


def deals_from(
    as_json: bool,
    file: BinaryIO | None,
    number: str | None,
    aces: Aces,
    layout: Layout,
    **order: bool,
) -> tuple[Iterable[Named], int | None]:
    """The deals of a `deals_command`, and their count: None for a file that is read as it goes."""
    if file and number is None:
        source = click.get_current_context().get_parameter_source("aces")
        chosen = None if source == ParameterSource.DEFAULT else aces
        flags = Flags(**order, aces=chosen, layout=layout)
        readings = read_all((line[1] for line in _LINE.finditer(_text_of(file))), flags)
        first = next(readings)
        counted = enumerate(chain([first], readings), 1)
        return (_named(*each, flags, as_json) for each in counted), None if first.line else 1
    if number is not None and not file:
        if any(order.values()):
            raise TriPeaksError("--base-first and --stock-backwards are for a file, not --number.")
        numbers = _range_of(number)
        deals = (Named(f"Deal {n}", Game(Deal.numbered(n), aces, layout)) for n in numbers)
        return deals, len(numbers)
    raise TriPeaksError("Give one of: a file, - for standard input, or --number.")


def _range_of(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    with suppress(DealError):
        if numbers := range(parse_number(first), parse_number(last if dash else first) + 1):
            return numbers
    raise DealError(f"--number takes N or A-B, rising, from 1 to {LAST_NUMBER:,}; not {text!r}.")


def _text_of(file: IO[bytes]) -> str:
    # The bytes are read whole, so that too many are refused before any answer.
    content = file.read(FILE_LIMIT_MB * 1_000_000 + 1)
    if len(content) > FILE_LIMIT_MB * 1_000_000:
        raise DealError(f"The input is over the limit of {FILE_LIMIT_MB} MB.")
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=9).best()
    if text is None or "\0" in str(text):
        raise DealError("The input isn't text. Save it as plain text or CSV, in UTF-8.")
    return str(text)


def _named(count: int, reading: Reading, flags: Flags, as_json: bool) -> Named:
    deal, typed, line = reading
    game = Game(deal, typed.aces or flags.aces or "wrap", flags.layout)
    for slip in typed.slips:
        click.echo(f"tripeaks: warning: {(on_line(line, slip) if line else slip)()}", err=True)
    asked = list(compress([BASE_FIRST, STOCK_BACKWARDS], flags))
    if turns := [turn() for turn in typed.turns if turn not in asked]:
        said = " ".join([*turns, typed.stock_words()])
        click.echo(f"tripeaks: {on_line(line, said)() if line else said}", err=True)
        if as_json and not line:
            click.echo(picture(game), err=True)
    return Named(f"Deal {count} of the input" if line else "The deal", game, to_check=not line)


def after_moves(game: Game, moves: str) -> Game:
    # Brackets, quotes and commas go, so that the "moves" of another command can be pasted in.
    for count, word in enumerate(re.findall(r"""[^\s,;"'\[\]]+""", moves.lower()), 1):
        try:
            if word != DRAW and not re.fullmatch(r"\d\d?", word):
                raise IllegalMoveError("A move is a slot from 0 to 27, or draw.")
            game = game.play(DRAW if word == DRAW else int(word))
        except IllegalMoveError as error:
            raise TriPeaksError(f"Move {count}, {word[:12]!r}, is illegal. {error}") from None
    return game
