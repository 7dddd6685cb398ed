"""A review in plain sentences, as far as it has been filled in."""

from tripeaks.coach.evaluation import CERTAIN
from tripeaks.layout import SLOTS
from tripeaks.review.findings import Review, did_the_best_possible, slip_at, was_unlucky
from tripeaks.review.slips import Slip
from tripeaks.rules import Game, Move, rewound
from tripeaks.seen import seen_in
from tripeaks.words.catalogue import _, ngettext
from tripeaks.words.coach import briefly, chance_words, of_move, reason_words


def answer(review: Review) -> str:
    match review.verdict:
        case "won":
            return _("You won")
        case "unwinnable":
            return _("Nobody could have won this")
        case "missed":
            return _("You could have won")
        case None:
            return _("Looking through the game…")


def why(review: Review) -> str:
    if review.verdict == "won":
        return _won(review)
    if review.verdict == "unwinnable":
        return _cards_taken(review)
    if review.turning_point and review.saving_move is not None:
        return _missed(review, review.turning_point, review.saving_move)
    return ""


def summary(review: Review) -> str:
    if review.verdict is None:
        return answer(review)
    return _("{answer}. {why}").format(answer=answer(review), why=why(review))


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
        message = ngettext(
            "No line of play clears it, and you took {count} card, as many as anyone could.",
            "No line of play clears it, and you took {count} cards, as many as anyone could.",
            taken,
        )
    elif review.solution:
        message = ngettext(
            "You took {count} card, and the most that anyone could take is {most}.",
            "You took {count} cards, and the most that anyone could take is {most}.",
            taken,
        )
    else:
        message = _("No line of play clears it.")
    return message.format(count=taken, most=review.solution and review.solution.most_cards)


def _missed(review: Review, number: int, saving_move: Move) -> str:
    seen = seen_in(rewound(review.game, number - 1))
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
    worst = max(review.slips or [], key=lambda slip: slip.cost, default=None)
    if was_unlucky(review):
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
    elif worst:
        draw = _(
            "Drawing at move {move} would have kept it alive, "
            "but move {slip} looks like your costliest choice."
        )
        take = _(
            "Taking {card} at move {move} would have kept it alive, "
            "but move {slip} looks like your costliest choice."
        )
    else:
        draw = _("Drawing at move {move} would have kept it alive.")
        take = _("Taking {card} at move {move} would have kept it alive.")
    return of_move(seen, saving_move, draw, take, move=number, slip=worst and worst.move)


def cost_words(slip: Slip) -> str:
    cost = min(99, round(100 * slip.cost / CERTAIN))
    return _("Move {move}: about −{cost}%").format(move=slip.move, cost=cost)


def better_words(review: Review, slip: Slip) -> str:
    """What should have been played and why, and if it wouldn't have won, that too."""
    seen = seen_in(rewound(review.game, slip.move - 1))
    draw, take = _("Better: drawing. {reason}"), _("Better: taking {card}. {reason}")
    better = briefly(seen, slip.better, draw, take, reason=reason_words(seen, slip.reason))
    if slip.fate == "wins":
        return better
    if slip.fate == "too late":
        return _("{better} As the cards lay, no move could win.").format(better=better)
    if slip.move == review.turning_point and review.saving_move is not None:
        draw = _("{better} As the cards lay, it loses and drawing wins.")
        take = _("{better} As the cards lay, it loses and taking {card} wins.")
        return briefly(seen, review.saving_move, draw, take, better=better)
    return _("{better} As the cards lay, though, it loses.").format(better=better)


def position_words(review: Review, position: Game) -> str:
    """What was played from a position of the game, or at a slip what should have been."""
    done, moves = len(position.moves), review.game.moves
    if done == len(moves):
        won = position.state == "won"
        return _("The end: you won.") if won else _("The end: you had no moves left.")
    if slip := slip_at(review, done + 1):
        return _("Move {move}. {better}").format(move=slip.move, better=better_words(review, slip))
    if done + 1 == review.turning_point:
        drew = _("Move {move} of {moves}, the turning point: you drew.")
        took = _("Move {move} of {moves}, the turning point: you took {card}.")
    else:
        drew = _("Move {move} of {moves}: you drew.")
        took = _("Move {move} of {moves}: you took {card}.")
    step = of_move(seen_in(position), moves[done], drew, took, move=done + 1, moves=len(moves))
    if not review.chances:
        return step
    chance = chance_words(review.chances[done] / CERTAIN, review.exact_chances.get(done))
    return _("{step} Win chance before it: {chance}.").format(step=step, chance=chance)


def caption(review: Review, position: Game, line_length: int) -> str:
    """`line_length` counts the positions of the best line, while that is on the table."""
    if not line_length:
        return position_words(review, position)
    message = _("The best line, after move {move} of {moves}.")
    return message.format(move=len(position.moves), moves=line_length - 1)


def other_line(*, watching: bool) -> str:
    return _("Your game") if watching else _("Best line")
