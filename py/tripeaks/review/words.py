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
        if _did_the_best_possible(review):
            return f"You won with {game.score}, the best that this deal allows."
        best = f" The best win on this deal scores {solution.best_score}." if solution else ""
        return f"You won with {game.score}.{best}"
    if review.verdict == "unwinnable":
        most = f", and the most that anyone could take is {solution.most_cards}" if solution else ""
        most = ", as many as anyone could" if _did_the_best_possible(review) else most
        taken = counted(len(SLOTS) - len(game.board), "card")
        return f"Nobody could have cleared this deal. You took {taken}{most}."
    if review.turning_point and review.saving_move is not None:
        return _missed(review, review.turning_point, review.saving_move)
    return "Looking through the game…"


def _did_the_best_possible(review: Review) -> bool:
    game, solution = review.game, review.solution
    if solution is None or solution.winnable == bool(game.board):
        return False
    if game.board:
        return solution.most_cards == len(SLOTS) - len(game.board)
    return solution.best_score == game.score


def slips_to_tell(review: Review) -> list[Slip]:
    """Whoever did all that the deal allowed isn't lectured."""
    return [] if _did_the_best_possible(review) else review.slips or []


def _missed(review: Review, number: int, saving_move: Move) -> str:
    before = rewound(review.game, number - 1)
    played = _did(before, review.game.moves[number - 1])
    turn = f"The deal could be won until move {number}, when you {played}"
    instead = move_name(seen_in(before), saving_move)
    if review.slips is None:
        return f"{turn}. {instead.capitalize()} would have kept it alive."
    if number in (slip.move for slip in review.slips):
        poor = "a poor choice, from what you could see"
        return f"{turn}: {poor}. {instead.capitalize()} would have kept it alive."
    luck = "Bad luck decided this one." if review.slips else "You chose well, and were unlucky."
    return f"{luck} {turn}. Nobody could have known that {instead} would keep it alive."


def _did(position: Game, move: Move) -> str:
    return "drew" if move == DRAW else f"took the {position.deal.cards[move].name}"


def cost_words(slip: Slip) -> str:
    return f"Move {slip.move}: −{slip.cost / CERTAIN:.0%}"


def better_words(game: Game, slip: Slip) -> str:
    if slip.better == DRAW and slip.reason.startswith("Draw"):
        return f"Better: d{slip.reason[1:]}."
    return (
        f"Better: {move_name(seen_in(rewound(game, slip.move - 1)), slip.better)}. {slip.reason}."
    )


def position_words(review: Review, position: Game) -> str:
    """What was played from a position of the game, and what the chart shows there."""
    done, moves = len(position.moves), review.game.moves
    if done == len(moves):
        return f"The end: you {'won' if position.state == 'won' else 'had no moves left'}."
    turning = ", the turning point" if done + 1 == review.turning_point else ""
    chance = f"at {percent(review.chances[done] / CERTAIN)} to win, " if review.chances else ""
    better = [
        better_words(review.game, slip) for slip in slips_to_tell(review) if slip.move == done + 1
    ]
    step = f"Move {done + 1} of {len(moves)}{turning}: {chance}you {_did(position, moves[done])}."
    return " ".join([step, *better])
