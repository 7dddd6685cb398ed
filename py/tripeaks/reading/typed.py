"""The text of one deal, as the page and the API take it."""

import warnings

from tripeaks.deals import Deal
from tripeaks.errors import DealError
from tripeaks.reading import problems
from tripeaks.reading.batch import opening
from tripeaks.reading.lines import DEAL_LIMIT, lines_in
from tripeaks.reading.result import Typed
from tripeaks.reading.single import NO_FLAGS, read_lines
from tripeaks.words.catalogue import ENGLISH, using
from tripeaks.words.reading import remark_words

__all__ = ["Typed", "read_deal", "read_typed"]


def read_typed(text: str, *, in_sight: bool = True) -> Typed:
    """One deal, in any shape, of which some cards may be unknown."""
    if len(text) > DEAL_LIMIT:
        raise DealError(problems.DealTooLong(DEAL_LIMIT))
    lines = lines_in(text.splitlines())
    start, several = opening(lines)
    if several:
        raise DealError(problems.SeveralDeals(sum(line.is_long for line in (*start, *lines))))
    return read_lines(start, NO_FLAGS, in_sight=in_sight)


def read_deal(text: str) -> Deal:
    """One deal, in any shape. It warns of an order other than ours, and of a repeated card.

    >>> read_deal("AT8 TA794A AQ7246549 Q5J9KQ3268 5 49QKK7J763K38TJJ2368T52").code[:6]
    'ACTC8C'
    """
    typed = read_typed(text, in_sight=False)
    deal = typed.whole_deal()
    with using(ENGLISH):
        for remark in typed.remarks:
            warnings.warn(remark_words(remark), stacklevel=2)
    return deal
