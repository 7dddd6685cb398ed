"""What the table says: the names of its cards, its captions and its ending."""

from typing import Literal

from tripeaks.game import (
    BONUS_PER_STOCK_CARD,
    CLEAR_BONUS,
    Aces,
    Card,
    Game,
    Level,
    place_name,
    run_points,
)
from tripeaks.language import Words, _, card_name, lazy, ngettext, pgettext, rank_name, time_ago

# A card or, in the helper, only its rank.
Face = Card | int
# A word that points a card or the stock out.
Mark = Literal["hint", "best", "played", "better", "wins", "asked"]

by_the_free_cards = lazy("The hint goes by the free cards only.")
thinking = lazy("Thinking…")
peeking = lazy("Looking at every card…")
winnable_again = lazy("This is the last position that can be won.")
daily_caption = lazy("The same deal for everyone. It can be won.")


def mark(kind: Mark) -> str:
    return {
        # Translators: these five are tags on a card, with room for about eight letters.
        "hint": pgettext("on a card", "hint"),
        "best": pgettext("on a card", "best"),
        "played": pgettext("on a card", "played"),
        "better": pgettext("on a card", "better"),
        "asked": "?",
        "wins": pgettext("on a card", "wins"),
    }[kind]


def marked(name: str, word: str) -> str:
    # Translators: for a screen reader, a card's name and its tag.
    return _("{card} ({tag})").format(card=name, tag=word)


def _name(face: Face) -> str:
    return card_name(face) if isinstance(face, Card) else rank_name(face)


def slot(at: int, face: Face | None, *, on_board: bool) -> str:
    if face is not None:
        return _("{card}, {place}").format(card=_name(face), place=place_name(at))
    message = _("Face down, {place}") if on_board else _("Gone, {place}")
    return message.format(place=place_name(at))


def covered(at: int, card: Card) -> str:
    return _("{card}, covered, {place}").format(card=card_name(card), place=place_name(at))


def waste(face: Face | None) -> str:
    return _("Waste: not known") if face is None else _("Waste: {card}").format(card=_name(face))


def stock(left: int) -> str:
    message = ngettext("Stock: draw, {left} left", "Stock: draw, {left} left", left)
    return message.format(left=left) if left else _("Stock: empty")


def aces_do_not_wrap(refusal: Words) -> str:
    return " ".join([refusal(), _("Aces are set to “Do not wrap”.")])


def can_be_won(*, begun: bool) -> str:
    return _("Yes, you can still win.") if begun else _("Yes, this deal can be won.")


def could_never_be_won(aces: Aces) -> str:
    """Whatever wins with strict aces wins with wrapping ones too."""
    if aces == "strict":
        return _("No, this deal can't be won while aces don't wrap round kings.")
    return _("No, this deal can't be won, even with aces wrapping round kings.")


def lost_since(moves: int) -> str:
    message = ngettext(
        "No, it can't be won now, but it could {count} move ago.",
        "No, it can't be won now, but it could {count} moves ago.",
        moves,
    )
    return message.format(count=moves)


def best_line(score: int) -> str:
    return _("Follow the marks for the best win, {score} points.").format(score=score)


def guide(score: int) -> str:
    """After an undo, a better line may be open."""
    return _("Follow the marks to win with {score} points.").format(score=score)


def retry_offer(*, can_be_won: bool) -> str:
    return _("Try again from here") if can_be_won else _("Try from here (can't be won)")


def finding(level: Level) -> str:
    return {
        "easy": _("Finding a winnable easy deal…"),
        "medium": _("Finding a winnable medium deal…"),
        "hard": _("Finding a winnable hard deal…"),
    }[level]


def deal_caption(number: int | None, level: Level | None) -> str:
    message = {
        None: _("Deal {number}") if number else _("A deal with no number"),
        "easy": _("Deal {number}, easy"),
        "medium": _("Deal {number}, medium"),
        "hard": _("Deal {number}, hard"),
    }[level]
    return message.format(number=number)


def streak(days: int) -> str:
    return ngettext("{days}-day streak", "{days}-day streak", days).format(days=days)


def beside_the_best(game: Game, best: int | None) -> str:
    if game.state == "won" and game.score == best:
        return _("{best} is the best possible!").format(best=best)
    # Nobody who has just won wants to hear that.
    return "" if game.state == "won" else _("The best win scores {best}.").format(best=best or "…")


def ending_title(game: Game) -> str:
    return _("You won!") if game.state == "won" else _("No moves left")


def points(score: int) -> str:
    return ngettext("{score} point", "{score} points", score).format(score=score)


def ending_detail(game: Game) -> str:
    if game.state != "won":
        left = len(game.board)
        message = ngettext(
            "{left} card was left on the peaks.", "{left} cards were left on the peaks.", left
        )
        return message.format(left=left)
    if game.stock:
        message = _("{runs} for your runs, {clear} for the peaks, {stock} for the stock you saved.")
    else:
        message = _("{runs} for your runs, and {clear} for the peaks.")
    runs, stock = sum(map(run_points, game.runs)), BONUS_PER_STOCK_CARD * game.stock
    return message.format(runs=runs, clear=CLEAR_BONUS, stock=stock)


def review_offer(game: Game) -> str:
    return _("Review") if game.state == "won" else _("Could I have won?")


resumed = lazy("You had begun this deal, so it goes on from where you left it.")


def which_game(name: str, score: int, age: int) -> str:
    # Translators: such as "Classic: 46 points, 2 days ago".
    message = _("{game}: {points}, {when}")
    return message.format(game=name, points=points(score), when=time_ago(age))


def other_line(*, watching: bool) -> str:
    return _("Your game") if watching else _("Best line")
