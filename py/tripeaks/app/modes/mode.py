"""What a mode decides."""

from datetime import date

from tripeaks.app.modes.play import AnyGame, Play
from tripeaks.game import Aces, Game, shuffled_deal

_ID_PRIME = 2**44 - 17
FINGERPRINT_LENGTH = 11
UNFINISHED_LIMIT = 200


def fingerprint(text: str) -> str:
    return f"{int.from_bytes(text.encode(errors='replace')) % _ID_PRIME:0{FINGERPRINT_LENGTH}x}"


class Mode:
    """Unless a mode says otherwise, a deal is shuffled, has one try, and shows in every tab."""

    # Undo, hints, the choice of a deal and a link to it.
    has_tools = False
    # No game is dealt while so many are unfinished.
    limit: int | None = None

    def __init__(self, name: str, code: str = "") -> None:
        """The code stands for the mode in each stored result."""
        self.name, self.code = name, code or name

    def title(self) -> str:
        raise NotImplementedError

    def describe(self, play: AnyGame) -> str:
        """What this game is, among games of all modes."""
        return self.title()

    def deal(self, aces: Aces, entropy: int, day: date) -> AnyGame:
        return self.play(Game(shuffled_deal(entropy), aces))

    def play(self, game: Game) -> Play:
        return Play(self, f"{self.name}.{fingerprint(game.deal.code)}", game)

    def is_own(self, play: Play) -> bool:
        """Whether a stored game is what its id says."""
        return play.id == self.play(play.game).id

    def day_in(self, tag: str) -> date | None:
        """The day that the last part of an id stands for. A day's game is kept for good."""
        return None

    def opens_on(self, here: AnyGame | None, latest: str | None, day: date) -> str | None:
        """The game on its table, given this tab's own and the one last played in any tab."""
        return latest

    def link(self, play: AnyGame) -> str:
        """The fragment that leads back to this game."""
        return f"#{self.name}"

    def address(self, play: AnyGame, today: date) -> str:
        """The fragment for the address bar."""
        return self.link(play)

    def towards_best(self, score: int) -> int:
        return 0


class ManyGoes(Mode):
    """Each tab has a table of its own, and games can pile up."""

    limit = UNFINISHED_LIMIT

    def opens_on(self, here: AnyGame | None, latest: str | None, day: date) -> str | None:
        return here.id if here else latest
