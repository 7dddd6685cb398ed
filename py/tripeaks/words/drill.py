"""What the drill asks, and what it says of an answer."""

from tripeaks.coach.evaluation import CERTAIN
from tripeaks.review.slips import Slip
from tripeaks.rules import Game, Move
from tripeaks.seen import seen_in
from tripeaks.words.catalogue import _, lazy
from tripeaks.words.coach import briefly, reason_words

question = lazy("What would you play here?")
how_to_answer = lazy("Tap a card, or the stock.")


def count(number: int, of: int) -> str:
    return _("Position {number} of {count}").format(number=number, count=of)


def onwards(*, last: bool) -> str:
    return _("Done") if last else _("Next position")


def cost_percent(slip: Slip) -> int:
    return min(99, round(100 * slip.cost / CERTAIN))


def better_move(position: Game, slip: Slip) -> str:
    seen = seen_in(position)
    draw, take = _("Better: drawing. {reason}"), _("Better: taking {card}. {reason}")
    return briefly(seen, slip.better, draw, take, reason=reason_words(seen, slip.reason))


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
