"""The cards and counters of a position. They are drawn from what is face up, and no more."""

from collections.abc import Mapping
from functools import cache

from tripeaks.app.view.screen import Elements, View
from tripeaks.cards import Card
from tripeaks.layout import SLOTS
from tripeaks.rules import DRAW, Game, Move
from tripeaks.seen import face_up_in
from tripeaks.words import table as words
from tripeaks.words.catalogue import cache_words
from tripeaks.words.table import Mark

Marks = Mapping[Move, Mark]
_HINTS = ("hint", "best")


def move_element(move: Move) -> str:
    return "stock" if move == DRAW else f"slot-{move}"


def position_view(game: Game, marks: Marks) -> View:
    down, gone = bare_slots()
    slots = gone.copy()
    for slot in game.board:
        slots[slot] = down[slot]
    for slot, card in face_up_in(game).items():
        slots[slot] = _slot_view(slot, True, card, marks.get(slot))
    counters: Elements = {
        "score": {"text": game.score},
        "run": {"hidden": game.run < 2},
        "run-length": {"text": game.run},
    }
    return [*slots, _waste_view(game.waste), stock_view(game.stock, marks.get(DRAW)), counters]


@cache_words()
def bare_slots() -> tuple[View, View]:
    """Each slot face down, and each gone."""
    down, gone = ([_slot_view(slot, on, None, None) for slot in SLOTS] for on in (True, False))
    return down, gone


@cache
def _card_view(card: Card | None) -> dict[str, object]:
    if card is None:
        return {"data-card": None, "art": []}
    code = str(card)
    return {"data-card": code, "art": [f"rank-{code[0]}", f"suit-{code[1]}", f"art-{code}"]}


def named(name: str, mark: Mark | None) -> dict[str, object]:
    word = mark and words.mark(mark)
    return {
        "aria-label": words.marked(name, word) if word else name,
        "data-mark": mark,
        "data-word": word,
        "data-hinted": mark in _HINTS,
        "data-asked": mark == "asked",
    }


@cache_words()
def _waste_view(card: Card) -> Elements:
    return {"waste": {**_card_view(card), **named(words.waste(card), None)}}


@cache_words()
def stock_view(left: int, mark: Mark | None) -> Elements:
    stock = {"data-left": left, **named(words.stock(left), mark)}
    return {"stock": stock, "stock-count": {"text": left}}


@cache_words(256)
def _slot_view(slot: int, on_board: bool, card: Card | None, mark: Mark | None) -> Elements:
    properties = {
        **_card_view(card),
        **named(words.slot(slot, card, on_board=on_board), mark),
        "data-face": "up" if card else "down" if on_board else "gone",
        # A card that is gone is hidden anyway, and changing this under the focus forces a layout.
        "tabindex": -1 if on_board and not card else 0,
    }
    return {move_element(slot): properties}
