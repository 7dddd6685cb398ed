"""A layout's picture as people type it. Only programs and the command meet these messages."""

from itertools import pairwise
from textwrap import dedent

from tripeaks.game.errors import TriPeaksError
from tripeaks.game.layout import MOST_COLUMNS, MOST_ROWS, SLOTS, Layout
from tripeaks.game.numbering import Numbering

PICTURE_LIMIT = 10_000
# The solver's time and memory grow in step with this. The named layouts need up to 39,366.
SEARCH_LIMIT = 1_000_000


def read_picture(text: str) -> Layout:
    if len(text) > PICTURE_LIMIT:
        raise TriPeaksError(f"The picture is over the limit of {PICTURE_LIMIT:,} characters.")
    text = text.removeprefix("\ufeff").replace("\xa0", " ")
    lines = "\n".join(line.rstrip() for line in text.splitlines()).strip("\n").split("\n")
    if not any(map(all, pairwise(lines))):  # No two rows touch, so it is double-spaced.
        lines = [*filter(None, lines)]
    rows = dedent("\n".join(lines)).split("\n") if lines else []
    cards = 0
    for number, row in enumerate(rows, 1):
        cards += row.count("#")
        if fault := _fault_in(row, number, cards):
            raise TriPeaksError(f"Row {number} of the picture {fault}.")
    if cards < len(SLOTS):
        end = f" at row {len(rows)}" if rows else ""
        raise TriPeaksError(f"The picture ends{end} with {cards} of the {len(SLOTS)} cards.")
    layout = Layout("\n".join(rows))
    if (size := Numbering(layout).size) > SEARCH_LIMIT:
        raise TriPeaksError(
            f"The picture's search has a size of {size:,}, over the limit of {SEARCH_LIMIT:,}. "
            "Let more of its cards cover each other."
        )
    return layout


def _fault_in(row: str, number: int, count: int) -> str | None:
    stray = row.replace("#", "").replace(" ", "")[:1]
    faults = {
        "is blank, so it may or may not part the rows around it. Take it out": not row,
        "has a tab, which has no fixed width. Use spaces": "\t" in row,
        f"has {stray!r}, and only # and spaces belong there": stray,
        "has cards that overlap. Put a space between them": "##" in row,
        f"is past the limit of {MOST_ROWS} rows": number > MOST_ROWS,
        f"is wider than the limit of {MOST_COLUMNS} columns": len(row) >= 2 * MOST_COLUMNS,
        f"brings the count of cards to {count}, past {len(SLOTS)}": count > len(SLOTS),
    }
    return next((fault for fault, found in faults.items() if found), None)
