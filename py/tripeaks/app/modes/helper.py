from collections.abc import Iterable
from datetime import date

from tripeaks.app.modes.mode import ManyGoes, fingerprint
from tripeaks.app.modes.play import AnyGame, HelperGame
from tripeaks.game import Aces
from tripeaks.helper.notes import notes_from
from tripeaks.language import _


class Helper(ManyGoes):
    def title(self) -> str:
        return _("Helper")

    def describe(self, play: AnyGame) -> str:
        return _("A game in another app")

    def deal(self, aces: Aces, entropy: int, day: date) -> HelperGame:
        return self.go([aces], entropy)

    def go(self, entries: Iterable[str], seed: object) -> HelperGame:
        return HelperGame(self, f"{self.name}.{fingerprint(str(seed))}", notes_from(entries))


HELPER = Helper("helper")
