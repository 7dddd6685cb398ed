"""TriPeaks solitaire. The names in `__all__` are public; every submodule is internal."""

from tripeaks.cards import Card
from tripeaks.deals import Deal
from tripeaks.errors import DealError, IllegalMoveError, TriPeaksError
from tripeaks.rules import Game

__all__ = ["Card", "Deal", "DealError", "Game", "IllegalMoveError", "TriPeaksError"]
