"""The table as the page should show it. The cards are drawn from what is seen, and no more."""

from functools import cache

from tripeaks.app.results import best_score
from tripeaks.app.session import Elements, Session
from tripeaks.cards import Card
from tripeaks.layout import PLACES, SLOTS
from tripeaks.rules import BONUS_PER_STOCK_CARD, CLEAR_BONUS, DRAW, Game, Move, run_points
from tripeaks.seen import Seen, seen_in
from tripeaks.wording import counted, place_name

WELCOME = "Tap a card one rank above or below the waste card. Stuck? Tap the stock."


def move_element(move: Move) -> str:
    return "stock" if move == DRAW else f"slot-{move}"


def table_view(session: Session) -> Elements:
    game, settings = session.play.game, session.settings
    return {
        **position_view(game),
        **_ending_view(game, new_best=game == session.record_game),
        "page": {
            "data-state": game.state,
            "data-mode": session.mode,
            "data-large": settings.large,
            "data-refuge": _refuge(game),
        },
        "best": {"text": best_score(session.store)},
        "aces": {"value": game.aces},
        "note": {"text": WELCOME if settings.welcome and game.state == "playing" else ""},
        "sound": {"checked": settings.sound},
        "large": {"checked": settings.large},
    }


def position_view(game: Game) -> Elements:
    seen = seen_in(game)
    return {
        **{move_element(slot): _slot_view(slot, seen) for slot in SLOTS},
        "waste": {**_card_view(seen.waste), "aria-label": f"Waste: {seen.waste.name}"},
        "stock": {
            "data-left": seen.stock,
            "aria-label": f"Stock: draw, {seen.stock} left" if seen.stock else "Stock: empty",
        },
        "score": {"text": game.score},
        "stock-count": {"text": seen.stock},
        "run": {"hidden": seen.run < 2},
        "run-length": {"text": seen.run},
    }


def _card_view(card: Card | None) -> dict[str, object]:
    if card is None:
        return {"data-card": None, "art": []}
    code = str(card)
    return {"data-card": code, "art": [f"rank-{code[0]}", f"suit-{code[1]}", f"art-{code}"]}


def _slot_view(slot: int, seen: Seen) -> dict[str, object]:
    return _slot_look(slot, seen.free.get(slot), on_board=slot in seen.board)


@cache
def _slot_look(slot: int, card: Card | None, *, on_board: bool) -> dict[str, object]:
    face = "up" if card else "down" if on_board else "gone"
    name = card.name if card else "Face down" if on_board else "Gone"
    return {
        **_card_view(card),
        "data-face": face,
        "aria-label": f"{name}, {place_name(slot)}",
        "tabindex": 0 if card else -1,
    }


def _refuge(game: Game) -> str:
    """Where the focus goes when the element that has it leaves."""
    if game.state != "playing":
        return "ending"
    last = next((move for move in reversed(game.moves) if move != DRAW), SLOTS[-1])
    return move_element(
        min(game.free, key=lambda slot: abs(PLACES[slot].column - PLACES[last].column))
    )


def _ending_view(game: Game, *, new_best: bool) -> Elements:
    if game.state == "playing":
        return {"ending": {"hidden": True}, "afterwards": {"hidden": True}}
    runs = [length for length in game.runs if length]
    parts = [(f"From {counted(len(runs), 'run')}", sum(map(run_points, runs)))]
    if game.state == "won":
        title = "You won!"
        parts += [("Clear bonus", CLEAR_BONUS), ("Stock bonus", BONUS_PER_STOCK_CARD * game.stock)]
    else:
        title = "No moves left"
        parts += [("Cards left", len(game.board))]
    rows = [{"name": {"text": name}, "figure": {"text": points}} for name, points in parts]
    return {
        "ending": {"hidden": False},
        "afterwards": {"hidden": False},
        "ending-title": {"text": title},
        "new-best": {"hidden": not new_best},
        "score-parts": {"rows": rows},
    }
