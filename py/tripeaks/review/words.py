"""A review in plain sentences, as far as it has been filled in."""

from tripeaks.coach.evaluation import CERTAIN
from tripeaks.coach.reasons import move_name
from tripeaks.layout import SLOTS
from tripeaks.review.findings import Review, Slip
from tripeaks.rules import DRAW, Game, Move, rewound
from tripeaks.seen import seen_in
from tripeaks.wording import counted, percent


def summary(review: Review) -> str:
    game, solution = review.game, review.solution
    if review.verdict == "won":
        if solution is None:
            return f"You won with {game.score}."
        if solution.best_score == game.score:
            return f"You won with {game.score}, the best that this deal allows."
        return f"You won with {game.score}. The best win on this deal scores {solution.best_score}."
    if review.verdict == "unwinnable":
        taken = len(SLOTS) - len(game.board)
        most = f", and the most that anyone could take is {solution.most_cards}" if solution else ""
        return f"Nobody could have cleared this deal. You took {counted(taken, 'card')}{most}."
    if review.turning_point and review.saving_move is not None:
        return _missed(review, review.turning_point, review.saving_move)
    return "Looking through the game…"


def _missed(review: Review, number: int, saving_move: Move) -> str:
    before = rewound(review.game, number - 1)
    played = did(before, review.game.moves[number - 1])
    fact = (
        f"The deal could be won until move {number}, when you {played}; "
        f"{move_name(seen_in(before), saving_move)} would have kept it alive."
    )
    if review.slips is None:
        return fact
    if not review.slips:
        return f"You chose well, and were unlucky. {fact} Nobody could have known that."
    if number in (slip.move for slip in review.slips):
        return f"{fact} From what you could see, that was a poor choice."
    return f"Bad luck decided this one. {fact} Nobody could have known that."


def did(position: Game, move: Move) -> str:
    return "drew" if move == DRAW else f"took the {position.deal.cards[move].name}"


def slip_words(game: Game, slip: Slip) -> str:
    before = rewound(game, slip.move - 1)
    high, low = percent(slip.chance_if_better / CERTAIN), percent(slip.chance / CERTAIN)
    return (
        f"Move {slip.move} cut your chance from {high} to {low}. "
        f"Better: {move_name(seen_in(before), slip.better)}. {slip.reason}."
    )


def position_words(review: Review, position: Game) -> str:
    """What was played from a position of the game, and what the chart shows there."""
    done, moves = len(position.moves), review.game.moves
    if done == len(moves):
        return f"The end: you {'won' if position.state == 'won' else 'had no moves left'}."
    words = f"Move {done + 1} of {len(moves)}: you {did(position, moves[done])}."
    if review.chances:
        words += f" Win chance {percent(review.chances[done] / CERTAIN)}."
    return words + (" The turning point." if done + 1 == review.turning_point else "")
