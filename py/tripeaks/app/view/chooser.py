"""The Deals panel, which shows a typed deal as it is read, before it is played."""

from typing import TYPE_CHECKING

from tripeaks.app.state import Chooser
from tripeaks.app.view.screen import Elements
from tripeaks.app.words import panels as words
from tripeaks.game import FIRST_WASTE, PLACES

if TYPE_CHECKING:
    from tripeaks.reading.result import Typed


def chooser_view(shown: Chooser) -> Elements:
    aces, refusal, holds, _, (rows, stock) = shown
    view: Elements = {
        "deal-aces": {"value": aces},
        "typed-error": {"text": refusal() if refusal else ""},
        "flip-rows": {"checked": rows},
        "flip-stock": {"checked": stock},
        "as-read": {"hidden": not isinstance(holds, tuple)},
        "typed-note": {"text": holds() if callable(holds) and not refusal else ""},
    }
    if holds is None:
        return view
    is_number = holds == "number"
    view |= {
        "deal-text": {"enterkeyhint": "go" if is_number else None},
        "play-typed": {"aria-label": words.play_typed(is_number=is_number)},
    }
    return view | _deal_view(holds) if isinstance(holds, tuple) else view


def _deal_view(typed: "Typed") -> Elements:
    cards: list[dict[str, object]] = [
        {"text": words.small_face(rank, suit), "data-suit": "?" if rank is None else suit}
        for rank, suit in typed.cards
    ]
    for card, (row, column) in zip(cards, PLACES, strict=False):
        card |= {"--row": row, "--column": column}
    rows = [{"card": card} for card in cards]
    return {
        "read-peaks": {"rows": rows[:FIRST_WASTE]},
        "read-waste": {"rows": [rows[FIRST_WASTE]]},
        "read-stock": {"rows": rows[FIRST_WASTE + 1 :]},
        "typed-note": {"text": " ".join(remark() for remark in typed.remarks)},
    }
