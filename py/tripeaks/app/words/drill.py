"""What the drill asks, and what it says of an answer."""

from tripeaks.coach.words import briefly, reason_words
from tripeaks.game import Game, Move, seen_in
from tripeaks.language import _, lazy
from tripeaks.review.slips import Slip
from tripeaks.review.words import better_move, cost_percent

question = lazy("What would you play here?")
how_to_answer = lazy("Tap a card, or the stock.")


def count(number: int, of: int) -> str:
    return _("Position {number} of {count}").format(number=number, count=of)


def onwards(*, last: bool) -> str:
    return _("Done") if last else _("Next position")


def response(position: Game, slip: Slip, answer: Move | None, fault: Slip | None) -> str:
    """With no answer, the player has asked to be shown."""
    seen = seen_in(position)
    if answer is None:
        return better_move(position, slip)
    if fault:
        message = _(
            "That costs about {cost}% of win chance. Try again. A clue to a better move: “{reason}”"
        )
        return message.format(cost=cost_percent(fault), reason=reason_words(seen, fault.reason))
    if answer == slip.better:
        return _("Right! {reason}").format(reason=reason_words(seen, slip.reason))
    draw = _("Right! That is about as good as Hint's move, drawing.")
    take = _("Right! That is about as good as Hint's move, taking {card}.")
    return briefly(seen, slip.better, draw, take)
