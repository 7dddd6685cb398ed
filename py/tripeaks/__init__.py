"""TriPeaks solitaire. The names in `__all__` are public; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from tripeaks.game import Card, Deal, DealError, Game, IllegalMoveError, Layout, Seen, TriPeaksError

if TYPE_CHECKING:
    from tripeaks.coach.bots import Hint, hint
    from tripeaks.reading.typed import read_deal
    from tripeaks.solver.reach import winnable
    from tripeaks.solver.solutions import Solution, most, solve

# Imported at first use, since the page's start has no need of them.
_LATER = {
    "coach.bots": ("Hint", "hint"),
    "reading.typed": ("read_deal",),
    "solver.reach": ("winnable",),
    "solver.solutions": ("Solution", "most", "solve"),
}
__all__ = ["Card", "Deal", "DealError", "Game", "IllegalMoveError", "Seen", "TriPeaksError"]
__all__ += ["Hint", "Layout", "Solution", "hint", "most", "read_deal", "solve", "winnable"]


def __getattr__(name: str) -> object:
    for module, names in _LATER.items():
        if name in names:
            return getattr(import_module(f"tripeaks.{module}"), name)
    raise AttributeError(f"module 'tripeaks' has no attribute {name!r}")
