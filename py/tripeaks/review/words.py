"""A review in plain sentences, as far as it has been filled in."""

from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.reasons import Reason
from tripeaks.coach.words import briefly, chance_words, of_move, plain_reason, reason_words
from tripeaks.game import SLOTS, Game, Move, Seen, rewound
from tripeaks.language import _, lazy
from tripeaks.review import findings
from tripeaks.review.findings import Review, costliest_move, did_the_best_possible, slip_at
from tripeaks.review.slips import Slip

_ANSWERS = {
    "won": lazy("You won"),
    "unwinnable": lazy("Nobody could have won this"),
    "missed": lazy("You could have won"),
    None: lazy("Looking through the game…"),
}


def answer(review: Review) -> str:
    return _ANSWERS[review.verdict]()


def lesson(review: Review) -> str:
    """The costliest slip, and nothing of its better move."""
    if review.slips is None or did_the_best_possible(review):
        return ""
    if not (number := costliest_move(review)):
        return _("No single move cost much.")
    drew = _("Your costliest slip: drawing at move {move}.")
    took = _("Your costliest slip: taking {card} at move {move}.")
    seen = rewound(review.game, number - 1).seen
    return briefly(seen, review.game.moves[number - 1], drew, took, move=number)


def why(review: Review) -> str:
    """One sentence. The only move that it speaks of is the turning point."""
    if review.verdict == "won":
        return _won(review)
    if review.verdict == "unwinnable":
        return _cards_taken(review)
    if review.turning_point and review.saving_move is not None:
        return _missed(review, review.turning_point, review.saving_move)
    return ""


def verdict(review: Review) -> str:
    return _("{answer}. {why}").format(answer=answer(review), why=why(review))


def summary(review: Review) -> str:
    said_anyway = review.turning_point and costliest_move(review) == review.turning_point
    return " ".join([verdict(review), "" if said_anyway else lesson(review)]).strip()


def _won(review: Review) -> str:
    if did_the_best_possible(review):
        message = _("You scored {score}, the best that a win on this deal allows.")
    elif review.solution:
        message = _("You scored {score}, and the best win on this deal scores {best}.")
    else:
        message = _("You scored {score}.")
    best = review.solution and review.solution.best_score
    return message.format(score=review.game.score, best=best)


def _cards_taken(review: Review) -> str:
    taken = len(SLOTS) - len(review.game.board)
    if did_the_best_possible(review):
        message = _("No line of play clears it, and nobody could take more than your {count}.")
    elif review.solution:
        # Translators: here and above, {count} and {most} are cards.
        message = _("You took {count} of the cards, and the most that anyone could take is {most}.")
    else:
        message = _("No line of play clears it.")
    return message.format(count=taken, most=review.solution and review.solution.most_cards)


def _missed(review: Review, number: int, saving_move: Move) -> str:
    seen = rewound(review.game, number - 1).seen
    if review.slips is None:  # The saving move may yet turn out to be the drill's answer.
        return _("It could be won until move {move}.").format(move=number)
    if slip_at(review, number):
        # The better move is left to the caption.
        drew = _(
            "It could be won until move {move}, when you drew: "
            "a poor choice, from what you could see."
        )
        took = _(
            "It could be won until move {move}, when you took {card}: "
            "a poor choice, from what you could see."
        )
        return of_move(seen, review.game.moves[number - 1], drew, took, move=number)
    if findings.was_unlucky(review):
        draw = _(
            "You chose well and were unlucky: "
            "nobody could have known that drawing at move {move} would keep it alive."
        )
        take = _(
            "You chose well and were unlucky: "
            "nobody could have known that taking {card} at move {move} would keep it alive."
        )
    elif review.sign == "hinted":
        draw = _("Drawing at move {move}, as Hint suggests, would have kept it alive.")
        take = _("Taking {card} at move {move}, as Hint suggests, would have kept it alive.")
    else:
        draw = _("Drawing at move {move} would have kept it alive.")
        take = _("Taking {card} at move {move} would have kept it alive.")
    return of_move(seen, saving_move, draw, take, move=number)


def slip_reason(seen: Seen, reason: Reason) -> str:
    """With no odds. A run is spelled out, since here the table doesn't mark it."""
    return (reason_words if reason.run else plain_reason)(seen, reason)


def better_move(position: Game, slip: Slip, *, plain: bool = False) -> str:
    seen = position.seen
    reason = (slip_reason if plain else reason_words)(seen, slip.reason)
    draw, take = _("Better: drawing. {reason}"), _("Better: taking {card}. {reason}")
    return briefly(seen, slip.better, draw, take, reason=reason)


def cost_words(slip: Slip) -> str:
    cost = min(99, round(100 * slip.cost / CERTAIN))
    return _("Move {move}: about −{cost}%").format(move=slip.move, cost=cost)


def better_words(review: Review, slip: Slip, *, plain: bool = False) -> str:
    """What should have been played and why, and if it wouldn't have won, that too."""
    before = rewound(review.game, slip.move - 1)
    seen, better = before.seen, better_move(before, slip, plain=plain)
    if slip.fate == "wins":
        return better
    if slip.fate == "too late":
        return _("{better} As the cards lay, no move could win.").format(better=better)
    if slip.move == review.turning_point and review.saving_move is not None:
        draw = _("{better} As the cards lay, it loses and drawing wins.")
        take = _("{better} As the cards lay, it loses and taking {card} wins.")
        return briefly(seen, review.saving_move, draw, take, better=better)
    return _("{better} As the cards lay, though, it loses.").format(better=better)


def position_words(
    review: Review, position: Game, *, secret: bool = False, plain: bool = False
) -> str:
    """What was played from a position of the game, or at a told slip what should have been."""
    done, moves = len(position.moves), review.game.moves
    if done == len(moves):
        won = position.state == "won"
        return _("The end: you won.") if won else _("The end: you had no moves left.")
    if not secret and (slip := slip_at(review, done + 1)):
        better = better_words(review, slip, plain=plain)
        return _("Move {move}. {better}").format(move=slip.move, better=better)
    if done + 1 == review.turning_point:
        drew = _("Move {move} of {moves}, the turning point: you drew.")
        took = _("Move {move} of {moves}, the turning point: you took {card}.")
    else:
        drew = _("Move {move} of {moves}: you drew.")
        took = _("Move {move} of {moves}: you took {card}.")
    step = of_move(position.seen, moves[done], drew, took, move=done + 1, moves=len(moves))
    if plain or not review.chances:
        return step
    chance = chance_words(review.chances[done] / CERTAIN, review.exact_chances.get(done))
    return _("{step} Win chance before it: {chance}.").format(step=step, chance=chance)
