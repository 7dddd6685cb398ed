"""The lines of a text, each as its cards and labels, and notes of what else it says."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from tripeaks.game import DECK, RANKS, DealError
from tripeaks.language import Sentence, sentence
from tripeaks.reading.notes import LineError, Note, on_line, refusal
from tripeaks.reading.prose import ABOUT, Prose
from tripeaks.reading.spelling import CARD, SURE_CARD, Word, plain, words_in

# In characters. A deal takes a few hundred.
DEAL_LIMIT = 10_000
GAP_LIMIT = 25_000
TOO_LONG = sentence("That is over the limit of {limit} characters for one deal.", limit=DEAL_LIMIT)

_COUNT = re.compile(r"(?:(?:COUNT|TOTAL) )?\d+ (?:CARD|DEAL|ROW)S?|(?:COUNT|TOTAL) \d+")
_OBJECT = re.compile(r"\ufeff?\s*\{")
# A string alone is only worth reading as JSON for its escapes.
_JSON = re.compile(r'\s*(?:[{\[]|".*\\u)')
_ANY_WORD = re.compile(r"[\w?]")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    words: list[Word]
    notes: list[Note]

    @cached_property
    def bare(self) -> str:
        return " ".join(word.typed for word in self.words)

    @property
    def has_cards(self) -> bool:
        return not all(word.label for word in self.words)

    @property
    def is_heading(self) -> bool:
        """A spreadsheet's first row, such as "stock, waste, peaks"."""
        return len(self.words) > 1 and not self.has_cards

    @cached_property
    def is_long(self) -> bool:
        """One deal can't have two lines of over half a deck."""
        return self._is_mostly(CARD, over=len(DECK) // 2)

    @cached_property
    def could_be_title(self) -> bool:
        """Even "Jack", "Two Kings" and "27" can be read as cards."""
        if ":" in self.text and any(word.label in ("waste", "stock") for word in self.words[:1]):
            return False
        spelled = any(set(word.typed.upper()) - set(word.cards) for word in self.words)
        wordlike = spelled or self._doubts or re.fullmatch(r"\d*|[A-Z][a-z]{2,}", self.bare)
        return bool(wordlike) and not self._is_mostly(SURE_CARD, over=len(RANKS))

    @property
    def is_prose(self) -> bool:
        digits = sum(bool(re.fullmatch("1[1-4]?|0+", word.typed)) for word in self.words)
        return self.could_be_title and 2 * (self._doubts - digits) >= len(self.words)

    @property
    def _doubts(self) -> int:
        return sum(not (word.label or word.is_surely_cards) for word in self.words)

    def _is_mostly(self, card: re.Pattern[str], over: int) -> bool:
        words = [word.cards or word.typed.upper() for word in self.words if not word.label]
        rest, cards = card.subn("", " ".join(words))
        return cards > over and len(rest.replace(" ", "")) < sum(map(len, words)) / 3


def lines_in(raw_lines: Iterable[str]) -> Iterator[Line]:
    since_a_deal = 0
    for number, raw in _with_whole_objects(enumerate(raw_lines, 1)):
        if len(raw) > DEAL_LIMIT:
            raise LineError(on_line(number, TOO_LONG))
        has_words = _ANY_WORD.search(raw)
        # An empty row of a spreadsheet counts as one, however wide.
        since_a_deal += len(raw) + 1 if has_words else 1
        if since_a_deal > GAP_LIMIT:
            said = sentence(
                "By line {line}, that is over the limit of {limit} characters with no deal.",
                line=number,
                limit=GAP_LIMIT,
            )
            raise DealError(said)
        if has_words and not _COUNT.fullmatch(" ".join(re.findall(r"\w+", raw.upper()))):
            line = _line(number, plain(raw))
            if line.words or line.notes:
                since_a_deal *= not line.is_long
                yield line


def too_long(line: int) -> Sentence:
    return sentence(
        "By line {line}, that is over the limit of {limit} characters for one deal. "
        "Several deals need one line each.",
        line=line,
        limit=DEAL_LIMIT,
    )


def _with_whole_objects(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A JSON object is one line, however it is laid out, unless it lists a deal a line."""
    for number, text in lines:
        is_object = bool(_OBJECT.match(text))
        while is_object and text.count("{") > text.count("}") and (more := next(lines, None)):
            if len(text := f"{text}\n{more[1]}") > DEAL_LIMIT:
                raise DealError(too_long(more[0]))
            is_object = '":' in more[1] or len(CARD.findall(more[1])) < len(DECK)
        is_json = is_object and '":' in text
        yield from [(number, text)] if is_json else enumerate(text.split("\n"), number)


def _line(number: int, text: str) -> Line:
    prose = Prose(number)
    if _JSON.match(text) and (cards := prose.from_json(text)) is not None:
        return Line(number, cards, words_in(cards), prose.notes)
    is_comment = text.lstrip().startswith("#")
    text = prose.without_setting(text.lstrip().lstrip("#") if is_comment else text)
    words = words_in(prose.without_caption(text))
    line = Line(number, text, words, prose.notes)
    is_plain = all(word.label or (word.cards and not is_comment) for word in words)
    has_cards = any(word.is_surely_cards for word in words)
    labels = [word for word in words if word.label]
    if labels[1:] and re.search("[,;\t|]", text) and not (has_cards or is_comment):
        # A sheet's heading may give any order, and its other columns any name.
        for cell in re.split("[,;\t|]", text):
            if [bool(word.label) for word in words_in(cell)] != [True]:
                prose.talks(cell)
        return Line(number, text, labels, prose.notes)
    if not is_plain and (is_comment or line.could_be_title or not has_cards):
        prose.talks(text)
    if is_comment:
        # Only a heading such as "# Waste" is kept, and what bears on the deal.
        notes = [note for note in line.notes if note.kind not in ("name", "number")]
        return Line(number, text, [] if line.has_cards else words, notes)
    return line


def without_columns(lines: Sequence[Line]) -> Sequence[Line]:
    """A table with a part in each column, turned into labelled lines."""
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
