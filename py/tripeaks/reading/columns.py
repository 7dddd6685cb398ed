"""A table with a part in each column, turned into labelled lines."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tripeaks.reading.lines import Line
from tripeaks.reading.spelling import Word, words_in


def without_columns(lines: Sequence[Line]) -> Sequence[Line]:
    at = next((at for at, line in enumerate(lines) if line.is_heading), len(lines))
    if len(lines[at:]) < 2:
        return lines
    table = [_cells(line.text, lines[at].text) for line in lines[at:]]
    heading = table[0]
    if sum(map(bool, table[1])) < 2 or any(any(row[len(heading) :]) for row in table):
        return lines  # The heading only gives the order.
    return [
        *lines[:at],
        *(
            replace(line, words=row[column])
            for column, label in enumerate(heading)
            for line, row in zip(lines[at:], table, strict=True)
            # A column with no heading numbers the rows.
            if label and any(row[column : column + 1])
        ),
    ]


def _cells(text: str, heading: str) -> list[list[Word]]:
    if sign := re.search(r"[\t|;,]", heading):
        return [words_in(cell) for cell in text.split(sign[0])]
    starts = [gap.end() for gap in re.finditer(r"\S  +", heading)]
    return [words_in(text[start:end]) for start, end in pairwise([0, *starts, len(text)])]
