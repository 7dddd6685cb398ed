"""The kinds of mistake that a caller tells apart. Every message is fit to show to a player."""

from tripeaks.language import ENGLISH, Sentence, using

# In characters: how much of a wrong text is quoted back.
QUOTED = 20


class TriPeaksError(ValueError):
    """Input that TriPeaks cannot use. Given a sentence, it keeps it, and its message is English."""

    fact: Sentence | None = None

    def __init__(self, *args: object) -> None:
        if args and isinstance(args[0], Sentence):
            self.fact = args[0]
            with using(ENGLISH):
                args = (self.fact(),)
        super().__init__(*args)

    def words(self) -> str:
        """Its message in the language in use."""
        return self.fact() if self.fact else str(self)


class DealError(TriPeaksError):
    """Cards, text or a number that make no deal."""


class IllegalMoveError(TriPeaksError):
    """A move that the rules forbid."""


class GameOverError(IllegalMoveError):
    """A move after the game has ended."""


class WrongRankError(IllegalMoveError):
    """A take of a card that is not one rank from the waste card."""
