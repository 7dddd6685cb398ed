"""The coach's advice, for programs."""

from dataclasses import dataclass

from tripeaks.coach.advice import advice_steps
from tripeaks.errors import GameOverError
from tripeaks.problems import Blocked
from tripeaks.rules import Move
from tripeaks.seen import Seen
from tripeaks.steps import finish
from tripeaks.words.catalogue import ENGLISH, using
from tripeaks.words.coach import advice_words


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
        raise GameOverError(Blocked("game over"))
    advice = finish(advice_steps(seen))
    with using(ENGLISH):
        return Hint(advice.move, advice.chance, advice_words(seen, advice))
