"""A table with a part in each column, turned into labelled lines."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tripeaks.reading.lines import Line
from tripeaks.reading.notes import Note, refusal
from tripeaks.reading.prose import ABOUT, Prose
from tripeaks.reading.spelling import words_in


def without_columns(lines: Sequence[Line]) -> Sequence[Line]:
    at = next((at for at, line in enumerate(lines) if line.is_heading), len(lines))
    filled = [line for line in lines[at:] if line.words]
    if len(filled) < 2:
        return lines
    (top, heading), *rows = _rows(filled)
    used = {at for _, row in rows for at, cell in enumerate(row) if words_in(cell)}
    if len(used) < 2 or max(used) >= len(heading):
        return lines  # The heading only gives the order.
    columns = list(lines[:at])
    for column, name in enumerate(heading):
        cells = [(line, "".join(row[column : column + 1])) for line, row in rows]
        cells = [(line, cell) for line, cell in cells if words_in(cell)]
        if labels := [word for word in words_in(name) if word.label]:
            columns.append(Line(top, name, labels[:1], []))
            columns += [Line(line, cell, words_in(cell), []) for line, cell in cells]
        elif all(re.fullmatch(r"\s*\d{1,9}\s*", cell) for _, cell in cells):
            for (_, above), (line, cell) in pairwise(cells):
                if int(cell) < int(above):
                    raise refusal(Note("number", cell, line))
        elif not ABOUT.search(name) or any(Prose(top).talks(cell) for _, cell in cells):
            raise refusal(Note("name", name.strip() or cells[0][1], top))
    return columns


def _rows(lines: Sequence[Line]) -> Iterator[tuple[int, list[str]]]:
    if sign := re.search(r"[\t|;,]", lines[0].text):
        texts = (" ".join(line.text.splitlines()) + "\n" for line in lines)
        sheet = csv.reader(texts, delimiter=sign[0], skipinitialspace=True)
        return ((lines[sheet.line_num - 1].number, row) for row in sheet)
    starts = [0, *(gap.end() for gap in re.finditer(r"\S  +", lines[0].text))]
    return (
        (line.number, [line.text[start:end] for start, end in pairwise([*starts, None])])
        for line in lines
    )
