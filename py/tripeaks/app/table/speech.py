"""What a screen reader is told."""

from tripeaks.game import DRAW, Game, Move, what_is_needed
from tripeaks.language import _, card_name, lazy, listed, ngettext, the_card

THINKING = lazy("Thinking…")


def position(game: Game) -> str:
    if game.state != "playing":
        return ending(game)
    free = listed(card_name(game.deal.cards[slot]) for slot in game.free)
    message = _("Waste: {waste}. Free: {free}. {stock} in the stock.")
    return message.format(waste=card_name(game.waste), free=free, stock=game.stock)


def move(game: Game, *, face_up: bool = False) -> str:
    """The last move, and what came of it."""
    last, card = game.moves[-1], the_card(game.waste)
    if last == DRAW:
        return _("Drew {card}. {stock} in the stock.").format(card=card, stock=game.stock)
    freed = game.layout.freed_by(last, game.board | {last})
    turned = [the_card(game.deal.cards[slot]) for slot in freed]
    shown = turned and listed(turned)
    if turned and face_up:
        message = _("Took {card}. Freed {turned}. Run {run}, score {score}.")
    elif turned:
        message = _("Took {card}. Turned over {turned}. Run {run}, score {score}.")
    else:
        message = _("Took {card}. Run {run}, score {score}.")
    return message.format(card=card, turned=shown, run=game.run, score=game.score)


def ending(game: Game) -> str:
    score, left = game.score, len(game.board)
    if game.state == "won":
        message = ngettext("You won, with {score} point.", "You won, with {score} points.", score)
    else:
        message = ngettext(
            "There are no moves left, with {left} card on the board and a score of {score}.",
            "There are no moves left, with {left} cards on the board and a score of {score}.",
            left,
        )
    return message.format(score=score, left=left)


def lesson(game: Game) -> str:
    return what_is_needed(game)() if game.takes else _("No card fits, so draw from the stock.")


def advised(game: Game, move: Move | None) -> str:
    if move is None:
        return ""
    if move == DRAW:
        return _("Draw.")
    card = the_card(game.deal.cards[move])
    return _("Take {card}: {place}.").format(card=card, place=game.layout.place_name(move))
