"""TriPeaks solitaire. The names in `__all__` are public; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from tripeaks.game import Card, Deal, DealError, Game, IllegalMoveError, Seen, TriPeaksError

if TYPE_CHECKING:
    from tripeaks.coach.bots import Hint, hint
    from tripeaks.reading.typed import read_deal
    from tripeaks.solver.reach import winnable
    from tripeaks.solver.solutions import Solution, most, solve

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
    "Hint": "coach.bots",
    "hint": "coach.bots",
    "Solution": "solver.solutions",
    "most": "solver.solutions",
    "solve": "solver.solutions",
    "winnable": "solver.reach",
    "read_deal": "reading.typed",
}


def __getattr__(name: str) -> object:
    if name not in _LATER:
        raise AttributeError(f"module 'tripeaks' has no attribute {name!r}")
    return getattr(import_module(f"tripeaks.{_LATER[name]}"), name)
