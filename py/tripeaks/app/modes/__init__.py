"""One object for each mode. `mode.py` says what a mode decides."""

from tripeaks.app.modes.classic import CLASSIC
from tripeaks.app.modes.daily import DAILY
from tripeaks.app.modes.helper import HELPER
from tripeaks.app.modes.mode import Mode
from tripeaks.app.modes.play import AnyGame, HelperGame, Play, is_unfinished
from tripeaks.app.modes.practice import PRACTICE

__all__ = ["CLASSIC", "DAILY", "HELPER", "MODES", "PRACTICE", "Mode"]
__all__ += ["AnyGame", "HelperGame", "Play", "is_unfinished"]

MODES: dict[str, Mode] = {mode.name: mode for mode in (CLASSIC, PRACTICE, DAILY, HELPER)}
