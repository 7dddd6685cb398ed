"""The lines of a text, without comments, counts, and captions such as "Deal 7:"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from tripeaks.cards import DECK, RANKS
from tripeaks.errors import DealError
from tripeaks.reading import problems
from tripeaks.reading.captions import Caption, speaks_of_order, without_captions
from tripeaks.reading.spelling import CARD, SURE_CARD, Word, is_surely_cards, plain, words_in

# In characters. A deal takes a few hundred.
DEAL_LIMIT = 10_000
GAP_LIMIT = 25_000

_COUNT = re.compile(r"(?:(?:COUNT|TOTAL) )?\d+ (?:CARD|DEAL|ROW)S?|(?:COUNT|TOTAL) \d+")
_ANY_WORD = re.compile(r"[\w?]")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    words: list[Word]
    unknown: list[Caption]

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

    @property
    def says_backwards(self) -> bool:
        return any(word.label == "backwards" for word in self.words)

    @cached_property
    def is_long(self) -> bool:
        """One deal can't have two lines of over half a deck."""
        return self._is_mostly(CARD, over=len(DECK) // 2)

    @cached_property
    def could_be_title(self) -> bool:
        """Even "Jack", "Two Kings" and "27" can be read as cards."""
        spelled = any(set(word.typed.upper()) - set(word.cards) for word in self.words)
        wordlike = spelled or self._doubts or re.fullmatch(r"\d*|[A-Z][a-z]{2,}", self.bare)
        return bool(wordlike) and not self._is_mostly(SURE_CARD, over=len(RANKS))

    @property
    def is_prose(self) -> bool:
        digits = sum(bool(re.fullmatch("1[1-4]?|0+", word.typed)) for word in self.words)
        return self.could_be_title and 2 * (self._doubts - digits) >= len(self.words)

    @property
    def _doubts(self) -> int:
        return sum(not (word.label or is_surely_cards(word)) for word in self.words)

    def _is_mostly(self, card: re.Pattern[str], over: int) -> bool:
        words = [word.cards or word.typed.upper() for word in self.words if not word.label]
        rest, cards = card.subn("", " ".join(words))
        return cards > over and len(rest.replace(" ", "")) < sum(map(len, words)) / 3


def lines_in(raw_lines: Iterable[str]) -> Iterator[Line]:
    since_a_deal = 0
    for number, raw in enumerate(raw_lines, 1):
        if len(raw) > DEAL_LIMIT:
            raise DealError(problems.LineTooLong(number, DEAL_LIMIT))
        has_words = _ANY_WORD.search(raw)
        # An empty row of a spreadsheet counts as one, however wide.
        since_a_deal += len(raw) + 1 if has_words else 1
        if since_a_deal > GAP_LIMIT:
            raise DealError(problems.NoDealByLine(number, GAP_LIMIT))
        if not has_words or _is_count(raw):
            continue
        line = _line(number, plain(raw))
        if line.words or line.unknown:
            since_a_deal *= not line.is_long
            yield line


def _line(number: int, text: str) -> Line:
    is_comment = text.lstrip().startswith("#")
    text = text.lstrip().lstrip("#") if is_comment else text
    rest, unknown = without_captions(text)
    line = Line(number, text, words_in(rest), unknown)
    is_plain = all(word.label or (word.cards and not is_comment) for word in line.words)
    if not is_plain and (is_comment or line.could_be_title) and speaks_of_order(text):
        unknown.append(Caption(text.strip(), True))
    if is_comment:
        # Only a heading such as "# Waste" is kept, and what may turn the cards round.
        doubts = [caption for caption in unknown if caption.speaks_of_order]
        return Line(number, text, [] if line.has_cards else line.words, doubts)
    return line


def _is_count(text: str) -> bool:
    return bool(_COUNT.fullmatch(" ".join(re.findall(r"\w+", text.upper()))))
