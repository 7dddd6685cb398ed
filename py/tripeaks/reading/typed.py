"""The text of one deal, as the page and the API take it."""

import warnings

from tripeaks.game import Aces, Deal, DealError
from tripeaks.language import ENGLISH, sentence, using
from tripeaks.reading.batch import opening
from tripeaks.reading.lines import DEAL_LIMIT, TOO_LONG, lines_in
from tripeaks.reading.notes import Flags, aces_in
from tripeaks.reading.result import Typed
from tripeaks.reading.single import read_lines


def read_typed(text: str, *, in_sight: bool = True, chosen: Aces | None = None) -> Typed:
    """One deal, of which some cards may be unknown. Its aces may not contradict those `chosen`."""
    if len(text) > DEAL_LIMIT:
        raise DealError(TOO_LONG)
    start, several = opening(lines_in(text.splitlines()))
    if several:
        raise DealError(sentence("There are several deals here, and one is needed."))
    aces_in((note for line in start for note in line.notes), chosen)
    return read_lines(start, Flags(), in_sight=in_sight)


def read_deal(text: str) -> Deal:
    """One deal, in any shape. It warns of another order, a repeated card and strict aces.

    >>> read_deal("AT8 TA794A AQ7246549 Q5J9KQ3268 5 49QKK7J763K38TJJ2368T52").code[:6]
    'ACTC8C'
    """
    typed = read_typed(text, in_sight=False)
    deal = typed.whole_deal()
    with using(ENGLISH):
        for remark in typed.remarks:
            warnings.warn(remark(), stacklevel=2)
    return deal
