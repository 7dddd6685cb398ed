from datetime import date

from tripeaks.app.modes.mode import Mode
from tripeaks.app.modes.play import AnyGame
from tripeaks.language import _


class Classic(Mode):
    def title(self) -> str:
        # Translators: three modes share one row of a small phone, so keep their names short.
        return _("Classic")

    def address(self, play: AnyGame, today: date) -> str:
        return ""

    def towards_best(self, score: int) -> int:
        return score


CLASSIC = Classic("classic", "c")
