"""TriPeaks solitaire. The names in `__all__` are public; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from tripeaks.cards import Card
from tripeaks.deals import Deal
from tripeaks.errors import DealError, IllegalMoveError, TriPeaksError
from tripeaks.rules import Game
from tripeaks.seen import Seen

if TYPE_CHECKING:
    from tripeaks.advising import Hint, hint
    from tripeaks.analysis.reach import winnable
    from tripeaks.analysis.solver import Solution, most, solve
    from tripeaks.reading.typed import read_deal

__all__ = [
    "Card",
    "Deal",
    "DealError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Seen",
    "Solution",
    "TriPeaksError",
    "hint",
    "most",
    "read_deal",
    "solve",
    "winnable",
]

# Imported at first use, since the page's start has no need of them.
_LATER = {
    "Hint": "advising",
    "hint": "advising",
    "Solution": "analysis.solver",
    "most": "analysis.solver",
    "solve": "analysis.solver",
    "winnable": "analysis.reach",
    "read_deal": "reading.typed",
}


def __getattr__(name: str) -> object:
    if name not in _LATER:
        raise AttributeError(f"module 'tripeaks' has no attribute {name!r}")
    return getattr(import_module(f"tripeaks.{_LATER[name]}"), name)
