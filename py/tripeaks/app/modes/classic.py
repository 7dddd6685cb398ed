from datetime import date

from tripeaks.app.modes.mode import Mode, Play
from tripeaks.deals import shuffled_deal
from tripeaks.rules import Aces, Game
from tripeaks.words.catalogue import _


class Classic(Mode):
    name = "classic"
    one_table = True
    sets_best = True

    def title(self) -> str:
        # Translators: three modes share one row of a small phone, so keep their names short.
        return _("Classic")

    def describe(self, play: Play) -> str:
        return self.title()

    def deal(self, aces: Aces, entropy: int, day: date) -> Play:
        return self.play(Game(shuffled_deal(entropy), aces))

    def play(self, game: Game) -> Play:
        return Play(self, self.game_id(self.result_id(game.deal, None)), game)

    def address(self, play: Play, today: date) -> str:
        return ""


CLASSIC = Classic()
