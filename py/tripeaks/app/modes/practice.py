from datetime import date

from tripeaks.app.modes.mode import Mode, Play, fingerprint
from tripeaks.deals import LAST_NUMBER, Deal
from tripeaks.rules import Aces, Game
from tripeaks.words.catalogue import _


class Practice(Mode):
    name = "practice"
    has_tools = True
    one_try = False

    def title(self) -> str:
        return _("Practice")

    def describe(self, play: Play) -> str:
        if play.number:
            return _("Practice, deal {number}").format(number=play.number)
        return _("Practice, a deal with no number")

    def deal(self, aces: Aces, entropy: int, day: date) -> Play:
        number = random_number(entropy)
        return self.play(Game(Deal.numbered(number), aces), number, entropy)

    def play(self, game: Game, number: int | None, seed: object) -> Play:
        """The seed tells this go from others at the same deal."""
        return Play(self, self.ids_of(game.deal) + fingerprint(str(seed)), game, number)

    def ids_of(self, deal: Deal) -> str:
        """How the id of every game of this deal starts, so that a link need read no others."""
        return self.game_id(self.result_id(deal, None), "")

    def is_own(self, play: Play) -> bool:
        return play.id.startswith(self.ids_of(play.game.deal))

    def opens_on(self, here: Play | None, latest: str | None, today: date) -> list[str | None]:
        return [here.id if here else None, latest]

    def link(self, play: Play) -> str:
        return play.deal_link


def random_number(entropy: int) -> int:
    return 1 + entropy % LAST_NUMBER


PRACTICE = Practice()
