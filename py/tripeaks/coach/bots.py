"""The coach's advice, for programs."""

from dataclasses import dataclass

from tripeaks.coach.advice import advice_steps
from tripeaks.coach.words import advice_words
from tripeaks.game import GAME_OVER, GameOverError, Move, Seen, finish
from tripeaks.language import ENGLISH, using


@dataclass(frozen=True)
class Hint:
    move: Move
    # From 0 to 1.
    win_chance: float
    reason: str


def hint(seen: Seen) -> Hint:
    """The coach's move, given `game.seen`. Raises IllegalMoveError if the game is over."""
    if not isinstance(seen, Seen):
        raise TypeError(f"hint() takes game.seen, not {type(seen).__name__}.")
    if not seen.legal_moves:
        raise GameOverError(GAME_OVER)
    advice = finish(advice_steps(seen))
    with using(ENGLISH):
        return Hint(advice.move, advice.chance, advice_words(seen, advice))
