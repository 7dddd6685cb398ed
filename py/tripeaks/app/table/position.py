"""The cards and counters of a position, and its ending. Only what is face up is drawn."""

from collections.abc import Mapping
from functools import cache
from operator import getitem
from typing import Literal

from tripeaks.app.core import Elements, Play, Scene, State, View
from tripeaks.app.table.layouts import layout_view
from tripeaks.app.table.speech import lesson
from tripeaks.game import RANK_LETTERS, SUIT_LETTERS, Card, face_up_in, fitting_ranks
from tripeaks.game.layout import FULL_BOARD, SLOTS, Layout
from tripeaks.game.rules import BONUS_PER_STOCK_CARD, CLEAR_BONUS, DRAW, Game, Move, run_points
from tripeaks.language import _, cache_words, card_name, ngettext, pgettext, rank_name

# A card or, in the helper, only its rank.
Face = Card | int
# A word that points a card or the stock out.
Mark = Literal["hint", "best", "played", "better", "wins", "asked", "draw", "then", "turns"]
Marks = Mapping[Move | None, Mark]
_SO_CLOSE = 3
_SUIT_SIGNS = str.maketrans(SUIT_LETTERS, "♣♦♥♠")


def game_scene(state: State, marks: Marks) -> Scene:
    game, said = state.play.game, state.said
    teaches = state.stored.settings.welcome and game.state == "playing"
    marks = marks or ({DRAW: "draw"} if teaches and not game.takes else {})
    view, shown = position_view(game, marks, face_up=state.face_up), "sides options total review"
    if teaches:
        view.append(_lesson_view(game))
        shown += " fits welcome"
    if game.state != "playing":
        view.append(_ending_view(game))
        shown += " ending game-entries" + " new-best" * said.new_best
    if not said.rebuff:
        shown += f" {said.offer}"
    busy = bool({"table", "deal"} & state.jobs.keys()) and not said.rebuff
    return Scene(view, game.state, refuge(state.play), shown, state.remark, busy)


def refuge(play: Play) -> str:
    """Where the focus goes when the element that has it leaves."""
    if play.over:
        return "ending"
    last = next((move for move in reversed(play.game.moves) if move != DRAW), SLOTS[-1])
    distances = _distances(play.game.layout, last)
    return move_element(min(play.game.free, key=distances.__getitem__, default=DRAW))


@cache
def _distances(layout: Layout, slot: int) -> list[float]:
    return [abs(place.column - layout.places[slot].column) for place in layout.places]


def move_element(move: Move) -> str:
    return "stock" if move == DRAW else f"slot-{move}"


def small_face(rank: int | None, suit: str = "") -> str:
    letter = "?" if rank is None else RANK_LETTERS[rank].replace("T", "10")
    return letter + suit.translate(_SUIT_SIGNS)


def points(score: int) -> str:
    return ngettext("{score} point", "{score} points", score).format(score=score)


def _lesson_view(game: Game) -> Elements:
    """Which ranks fit, and never which card."""
    ranks = [{"fact": {"text": small_face(rank)}} for rank in fitting_ranks(game)]
    return {"fits": {"rows": ranks}, "welcome-text": {"text": lesson(game)}}


def _ending_view(game: Game) -> Elements:
    won, left = game.state == "won", len(game.board)
    title = _("You won!") if won else _("So close!") if left <= _SO_CLOSE else _("Not this time")
    if not won:
        detail = ngettext(
            "No moves are left, with {left} card to go.",
            "No moves are left, with {left} cards to go.",
            left,
        )
    elif game.stock:
        detail = _("{runs} for your runs, {clear} for the board, {stock} for the stock you saved.")
    else:
        detail = _("{runs} for your runs, and {clear} for the board.")
    runs, stock = sum(map(run_points, game.runs)), BONUS_PER_STOCK_CARD * game.stock
    detail = detail.format(left=left, runs=runs, clear=CLEAR_BONUS, stock=stock)
    return {
        "ending": {"--cleared": 1 - left / len(SLOTS)},
        "ending-title": {"text": title},
        "total": {"text": points(game.score)},
        "ending-detail": {"text": detail},
        "review": {"text": _("Review") if won else _("Could I have won?")},
    }


def position_view(game: Game, marks: Marks, *, face_up: bool = False) -> View:
    counters: Elements = {
        "score": {"text": game.score},
        "run": {"hidden": game.run < 2 or game.state != "playing", "--length": game.run},
        "run-length": {"text": game.run},
    }
    cards = cards_view(game, face_up_in(game), game.waste, marks)
    for slot in game.board.difference(game.free) if face_up else ():
        cards[slot] = _covered_view(game.layout, slot, game.deal.cards[slot], marks.get(slot))
    return [*cards, counters]


def cards_view(game: Game, faces: Mapping[int, Face], waste: Face | None, marks: Marks) -> View:
    """The waste's mark is under None."""
    layout = game.layout
    slots = list(map(getitem, _bare_slots(layout), map(game.board.__contains__, SLOTS)))
    for slot in FULL_BOARD.intersection((*game.free, *marks)):
        face = faces.get(slot) if slot in game.free else None
        slots[slot] = _slot_view(layout, slot, slot in game.board, face, marks.get(slot))
    piles = _waste_view(waste, marks.get(None)), _stock_view(game.stock, marks.get(DRAW))
    return [*slots, *piles, layout_view(layout)]


@cache_words()
def _bare_slots(layout: Layout) -> list[View]:
    """Each slot gone, and face down."""
    return [[_slot_view(layout, slot, on, None, None) for on in (False, True)] for slot in SLOTS]


def _card_view(face: Face | None) -> dict[str, object]:
    if face is None:
        return {"data-card": None, "art": []}
    code = str(face) if isinstance(face, Card) else RANK_LETTERS[face]
    pictures = (f"suit-{code[1]}", f"art-{code}") if code[1:] else ("plain", "plain")
    return {"data-card": code, "art": [f"rank-{code[0]}", *pictures]}


def _name(face: Face) -> str:
    return card_name(face) if isinstance(face, Card) else rank_name(face)


def _named(name: str, mark: Mark | None) -> dict[str, object]:
    word = mark and _mark_words(mark)
    return {
        # Translators: for a screen reader, a card's name and its tag.
        "aria-label": _("{card} ({tag})").format(card=name, tag=word) if word else name,
        "data-mark": mark,
        "data-word": word,
        "data-hinted": mark in ("hint", "best"),
        "data-asked": mark == "asked",
    }


def _mark_words(mark: Mark) -> str:
    return {
        # Translators: these are tags on a card, with room for about eight letters.
        "hint": pgettext("on a card", "hint"),
        "best": pgettext("on a card", "best"),
        "played": pgettext("on a card", "played"),
        "better": pgettext("on a card", "better"),
        "wins": pgettext("on a card", "wins"),
        "draw": pgettext("on a card", "draw"),
        "then": pgettext("on a card", "then"),
        # Translators: this one is only spoken.
        "turns": pgettext("on a card", "turns over"),
    }.get(mark, "?")


@cache_words()
def _waste_view(face: Face | None, mark: Mark | None) -> Elements:
    name = _("Waste: not known") if face is None else _("Waste: {card}").format(card=_name(face))
    return {"waste": {**_card_view(face), **_named(name, mark)}}


@cache_words()
def _stock_view(left: int, mark: Mark | None) -> Elements:
    name = ngettext("Stock: draw, {left} left", "Stock: draw, {left} left", left).format(left=left)
    stock = {"data-left": left, "--left": left, **_named(name if left else _("Stock: empty"), mark)}
    return {"stock": stock, "stock-count": {"text": left}, "stock-left": {"text": left}}


@cache_words(256)
def _slot_view(
    layout: Layout, slot: int, on_board: bool, face: Face | None, mark: Mark | None
) -> Elements:
    bare = _("Face down, {place}") if on_board else _("Gone, {place}")
    name = bare if face is None else _("{card}, {place}")
    name = name.format(card=face is None or _name(face), place=layout.place_name(slot))
    properties = {
        **_card_view(face),
        **_named(name, mark),
        "data-face": "up" if face is not None else "down" if on_board else "gone",
        # A card that is gone is hidden anyway, and changing this under the focus forces a layout.
        "tabindex": -1 if on_board and face is None else 0,
    }
    return {move_element(slot): properties}


@cache_words(64)
def _covered_view(layout: Layout, slot: int, card: Card, mark: Mark | None) -> Elements:
    name = _("{card}, covered, {place}").format(card=card_name(card), place=layout.place_name(slot))
    look = {**_card_view(card), **_named(name, mark)}
    return {move_element(slot): {**look, "data-face": "covered", "tabindex": -1}}
