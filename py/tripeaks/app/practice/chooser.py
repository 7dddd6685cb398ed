"""The Deals panel, which shows a typed deal as it is read, before it is played."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tripeaks.app.core import Elements, Panel, does
from tripeaks.app.table.layouts import layout_name, outline
from tripeaks.app.table.position import small_face
from tripeaks.game import FIRST_WASTE, PEAKS, PICTURES, Aces, DealError, Layout
from tripeaks.language import Words, _, cache_words

if TYPE_CHECKING:
    from tripeaks.reading.result import Typed


@dataclass(frozen=True, eq=False)
class Chooser(Panel):
    name = "chooser"
    aces: Aces
    layout: Layout
    refusal: Words | None = None
    # What the field holds: a number, a deal, or else why it is none yet.
    is_number: bool = False
    typed: "Typed | None" = None
    lack: Words | None = None
    # The text that was last read, and its two switches: the rows, and the stock.
    text: str = ""
    flips: tuple[bool, bool] = (False, False)

    def on(self, layout: Layout) -> "Chooser":
        """The same text may be another deal there, or none."""
        moved = replace(self, layout=layout)
        is_news = self.text and layout != self.layout
        return moved.reading(self.text, self.flips, preview=True) if is_news else moved

    def reading(self, text: str, flips: tuple[bool, bool], *, preview: bool) -> "Chooser":
        """A new text has its switches off, and sets the aces if it names them."""
        from tripeaks.reading.typed import read_typed

        if self.text not in ("", text):
            flips = False, False
        layout, chosen = self.layout, self.aces if text == self.text else None
        try:
            # Unknown cards are for the helper, which has only the peaks.
            typed = read_typed(text, layout, in_sight=layout == PEAKS, chosen=chosen)
            if layout != PEAKS:
                typed.whole_deal()
        except DealError as error:
            refusal = None if preview else error.words
            return Chooser(self.aces, layout, refusal, lack=error.words, text=text, flips=flips)
        typed = typed.with_rows_flipped() if flips[0] else typed
        typed = typed.with_stock_flipped() if flips[1] else typed
        return Chooser(typed.aces or self.aces, layout, typed=typed, text=text, flips=flips)

    def view(self) -> Elements:
        view: Elements = {
            "deal-aces": {"value": self.aces},
            "layouts": {"rows": _layout_choices(self.layout)},
            "in-sight": {"hidden": self.layout != PEAKS},
            "typed-error": {"text": self.refusal() if self.refusal else ""},
            "flip-rows": {"checked": self.flips[0]},
            "flip-stock": {"checked": self.flips[1]},
            "as-read": {"hidden": not self.typed},
            "typed-note": {"text": self.lack() if self.lack and not self.refusal else ""},
        }
        if self.is_number or self.text:
            label = _("Play this number") if self.is_number else _("Play these cards")
            view["deal-text"] = {"enterkeyhint": "go" if self.is_number else None}
            view["play-typed"] = {"aria-label": label}
        return view | _deal_view(self.typed) if self.typed else view


@cache_words(1)
def _layout_choices(chosen: Layout) -> list[Elements]:
    def row(name: str, layout: Layout) -> Elements:
        pressed, sent = str(layout == chosen).lower(), does("choose_layout", name=name)
        look: Elements = {"outline": {"d": outline(layout)}, "name": {"text": layout_name(layout)}}
        return {"choice": {"aria-pressed": pressed, "data-command": sent}, **look}

    return [row(name, Layout.named(name)) for name in PICTURES]


def _deal_view(typed: "Typed") -> Elements:
    cards: list[dict[str, object]] = [
        {"text": small_face(rank, suit), "data-suit": "?" if rank is None else suit}
        for rank, suit in typed.cards
    ]
    for card, (row, column) in zip(cards, typed.layout.places, strict=False):
        card |= {"--row": row, "--column": column}
    rows = [{"card": card} for card in cards]
    return {
        "read-board": {"rows": rows[:FIRST_WASTE]},
        "read-waste": {"rows": [rows[FIRST_WASTE]]},
        "read-stock": {"rows": rows[FIRST_WASTE + 1 :]},
        "typed-note": {"text": " ".join(remark() for remark in typed.remarks)},
    }
