"""The cards and counters of a position. They are drawn from what is face up, and no more."""

from collections.abc import Mapping
from operator import getitem

from tripeaks.app.view.screen import Elements, View
from tripeaks.app.words import table as words
from tripeaks.app.words.table import Face, Mark
from tripeaks.game import DRAW, FULL_BOARD, RANK_LETTERS, SLOTS, Card, Game, Move, face_up_in
from tripeaks.language import cache_words

Marks = Mapping[Move | None, Mark]
_HINTS = ("hint", "best")


def move_element(move: Move) -> str:
    return "stock" if move == DRAW else f"slot-{move}"


def position_view(game: Game, marks: Marks, *, face_up: bool = False) -> View:
    counters: Elements = {
        "score": {"text": game.score},
        "run": {"hidden": game.run < 2, "--length": game.run},
        "run-length": {"text": game.run},
    }
    cards = cards_view(game, face_up_in(game), game.waste, marks)
    for slot in game.board.difference(game.free) if face_up else ():
        cards[slot] = _covered_view(slot, game.deal.cards[slot])
    return [*cards, counters]


def cards_view(game: Game, faces: Mapping[int, Face], waste: Face | None, marks: Marks) -> View:
    """The waste's mark is under None."""
    slots = list(map(getitem, _bare_slots(), map(game.board.__contains__, SLOTS)))
    for slot in FULL_BOARD.intersection((*game.free, *marks)):
        face = faces.get(slot) if slot in game.free else None
        slots[slot] = _slot_view(slot, slot in game.board, face, marks.get(slot))
    return [*slots, _waste_view(waste, marks.get(None)), _stock_view(game.stock, marks.get(DRAW))]


@cache_words()
def _bare_slots() -> list[View]:
    """Each slot gone, and face down."""
    return [[_slot_view(slot, on, None, None) for on in (False, True)] for slot in SLOTS]


def _card_view(face: Face | None) -> dict[str, object]:
    if face is None:
        return {"data-card": None, "art": []}
    code = str(face) if isinstance(face, Card) else RANK_LETTERS[face]
    pictures = (f"suit-{code[1]}", f"art-{code}") if code[1:] else ("plain", "plain")
    return {"data-card": code, "art": [f"rank-{code[0]}", *pictures]}


def _named(name: str, mark: Mark | None) -> dict[str, object]:
    word = mark and words.mark(mark)
    return {
        "aria-label": words.marked(name, word) if word else name,
        "data-mark": mark,
        "data-word": word,
        "data-hinted": mark in _HINTS,
        "data-asked": mark == "asked",
    }


@cache_words()
def _waste_view(card: Face | None, mark: Mark | None) -> Elements:
    return {"waste": {**_card_view(card), **_named(words.waste(card), mark)}}


@cache_words()
def _stock_view(left: int, mark: Mark | None) -> Elements:
    stock = {"data-left": left, "--left": left, **_named(words.stock(left), mark)}
    return {"stock": stock, "stock-count": {"text": left}, "stock-left": {"text": left}}


@cache_words(256)
def _slot_view(slot: int, on_board: bool, card: Face | None, mark: Mark | None) -> Elements:
    properties = {
        **_card_view(card),
        **_named(words.slot(slot, card, on_board=on_board), mark),
        "data-face": "up" if card is not None else "down" if on_board else "gone",
        # A card that is gone is hidden anyway, and changing this under the focus forces a layout.
        "tabindex": -1 if on_board and card is None else 0,
    }
    return {move_element(slot): properties}


@cache_words(64)
def _covered_view(slot: int, card: Card) -> Elements:
    look = {**_card_view(card), **_named(words.covered(slot, card), None)}
    return {move_element(slot): {**look, "data-face": "covered", "tabindex": -1}}
