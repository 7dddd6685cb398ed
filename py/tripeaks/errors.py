"""One error class for each kind of mistake. Every message is fit to show to a player."""


class TriPeaksError(ValueError):
    """Input that TriPeaks cannot use."""


class DealError(TriPeaksError):
    """Cards, text or a number that make no deal."""


class IllegalMoveError(TriPeaksError):
    """A move that the rules forbid."""


class GameOverError(IllegalMoveError):
    """A move after the game has ended."""


class NotFreeError(IllegalMoveError):
    """A take of a card that is covered or already gone."""


class WrongRankError(IllegalMoveError):
    """A take of a card that is not one rank from the waste card."""


class EmptyStockError(IllegalMoveError):
    """A draw with no card in the stock."""
