"""The arguments that the commands about deals share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from io import BytesIO, TextIOWrapper
from itertools import chain, compress
from typing import BinaryIO, NamedTuple

import click
from charset_normalizer import from_bytes

from tripeaks.cli.text import picture
from tripeaks.deals import LAST_NUMBER, Deal, parse_number
from tripeaks.errors import DealError
from tripeaks.reading.batch import Reading, read_all
from tripeaks.reading.lines import DEAL_LIMIT
from tripeaks.reading.problems import BaseFirst, OnLine, RepeatedCard, StockBackwards
from tripeaks.reading.single import Listing
from tripeaks.rules import ACES_SETTINGS
from tripeaks.words.reading import remark_words, stock_words

FILE_LIMIT_MB = 20
_NOT_TEXT = "The input isn't text. Save it as plain text or CSV, in UTF-8."

Command = Callable[..., None]


class Named(NamedTuple):
    name: str
    deal: Deal
    # Whether even the shortest answer shows the table, for a check of how it was read.
    to_check: bool = False


# With their count, which is None for a file of several, since that is read as it is answered.
Deals = tuple[Iterable[Named], int | None]


def answer_options(command: Command) -> Command:
    aces = click.option(
        "--aces",
        type=click.Choice(ACES_SETTINGS),
        default="wrap",
        show_default=True,
        help="Whether an ace and a king are one rank apart.",
    )
    as_json = click.option("--json", "as_json", is_flag=True, help="Print one object a line.")
    return aces(as_json(command))


def deals_arguments(command: Command) -> Command:
    file = click.argument("file", type=click.File("rb"), required=False)
    number = click.option("--number", metavar="N|A-B", help="Numbered deals, in place of FILE.")
    base_first = click.option(
        "--base-first", is_flag=True, help="FILE lists the 28 from the base row up."
    )
    backwards = click.option(
        "--stock-backwards", is_flag=True, help="FILE lists the stock last card first."
    )
    return file(number(base_first(backwards(answer_options(command)))))


def deals_from(as_json: bool, file: BinaryIO | None, number: str | None, **flags: bool) -> Deals:
    """Of the `deals_arguments` that say where the deals are, which a command only passes on."""
    listing = Listing(**flags)
    if file and number is None:
        return _deals_in(file, listing, as_json)
    if number is not None and not file:
        if any(listing):
            raise click.UsageError(
                "--base-first and --stock-backwards are for a file, not --number."
            )
        numbers = _range_of(number)
        return (Named(f"Deal {n}", Deal.numbered(n)) for n in numbers), len(numbers)
    raise click.UsageError("Give one of: a file, - for standard input, or --number.")


def _range_of(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    with suppress(DealError):
        if numbers := range(parse_number(first), parse_number(last if dash else first) + 1):
            return numbers
    raise DealError(f"--number takes N or A-B, rising, from 1 to {LAST_NUMBER:,}; not {text!r}.")


def _deals_in(file: BinaryIO, listing: Listing, as_json: bool) -> Deals:
    readings = read_all(_lines_of(file), listing)
    first = next(readings)
    counted = enumerate(chain([first], readings), 1)
    return (_named(*each, listing, as_json) for each in counted), None if first.line else 1


def _lines_of(file: BinaryIO) -> Iterator[str]:
    # The bytes are read whole, so that too many are refused before any answer.
    content = file.read(FILE_LIMIT_MB * 1_000_000 + 1)
    if len(content) > FILE_LIMIT_MB * 1_000_000:
        raise DealError(f"The input is over the limit of {FILE_LIMIT_MB} MB.")
    text = TextIOWrapper(BytesIO(content), _encoding_of(content), errors="replace")
    # One character past the limit is enough to refuse a line.
    while line := text.readline(DEAL_LIMIT + 1):
        if "\0" in line:
            raise DealError(_NOT_TEXT)
        yield from line.splitlines()


def _encoding_of(content: bytes) -> str:
    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=9).best()
    if match is None:
        raise DealError(_NOT_TEXT)
    return match.encoding


def _named(count: int, reading: Reading, listing: Listing, as_json: bool) -> Named:
    deal, remarks, line = reading
    asked = list(compress([BaseFirst(), StockBackwards()], listing))
    notes: list[str] = []
    for remark in remarks:
        if isinstance(remark, RepeatedCard):
            warning = remark_words(OnLine(line, remark) if line else remark)
            click.echo(f"tripeaks: warning: {warning}", err=True)
        elif remark not in asked:
            notes.append(remark_words(OnLine(line, remark) if line and not notes else remark))
    if notes:
        stock = stock_words([card.rank for card in deal.cards])
        click.echo(f"tripeaks: {' '.join(notes)} {stock}", err=True)
        if as_json and not line:
            click.echo(picture(deal), err=True)
    return Named(f"Deal {count} of the input" if line else "The deal", deal, to_check=not line)
