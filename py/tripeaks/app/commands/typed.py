"""The Deals panel's field, read as cards."""

from tripeaks.app.state import Chooser
from tripeaks.game import DealError
from tripeaks.reading.typed import read_typed


def read_field(shown: Chooser, text: str, flips: tuple[bool, bool], *, preview: bool) -> Chooser:
    """A new text has its switches off, and sets the aces if it names them."""
    if shown.text not in ("", text):
        flips = False, False
    try:
        typed = read_typed(text, chosen=shown.aces if text == shown.text else None)
    except DealError as error:
        why = error.words
        return Chooser(shown.aces, None if preview else why, why, text)
    typed = typed.with_rows_flipped() if flips[0] else typed
    typed = typed.with_stock_flipped() if flips[1] else typed
    return Chooser(typed.aces or shown.aces, None, typed, text, flips)
