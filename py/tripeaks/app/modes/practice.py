from datetime import date

from tripeaks.app.modes.mode import ManyGoes, fingerprint
from tripeaks.app.modes.play import AnyGame, Play
from tripeaks.game import LAST_NUMBER, Aces, Deal, Game
from tripeaks.language import _


class Practice(ManyGoes):
    has_tools = True

    def title(self) -> str:
        return _("Practice")

    def describe(self, play: AnyGame) -> str:
        if isinstance(play, Play) and play.number:
            return _("Practice, deal {number}").format(number=play.number)
        return _("Practice, a deal with no number")

    def deal(self, aces: Aces, entropy: int, day: date) -> Play:
        number = random_number(entropy)
        return self.go(Game(Deal.numbered(number), aces), number, entropy)

    def go(self, game: Game, number: int | None, seed: object) -> Play:
        """The seed tells this go from others at the same deal."""
        return Play(self, f"{self.play(game).id}.{fingerprint(str(seed))}", game, number)

    def is_own(self, play: Play) -> bool:
        return play.id.startswith(f"{self.play(play.game).id}.")

    def link(self, play: AnyGame) -> str:
        return play.deal_link if isinstance(play, Play) else super().link(play)


def random_number(entropy: int) -> int:
    return 1 + entropy % LAST_NUMBER


PRACTICE = Practice("practice", "p")
