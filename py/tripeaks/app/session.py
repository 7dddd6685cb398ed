"""One open page: its store, what is on its table, and the reply that is being put together."""

from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from tripeaks.app.device import Device
from tripeaks.app.links import deal_link, resuming_link
from tripeaks.app.results import record_result
from tripeaks.app.saves import LAST_PLACE, SETTINGS, Mode, Play, Settings, play_record
from tripeaks.app.store import Store
from tripeaks.deals import LAST_NUMBER, Deal, shuffled_deal
from tripeaks.rules import Aces, Game, Move
from tripeaks.steps import Steps

if TYPE_CHECKING:
    from tripeaks.app.review_view import OpenReview

# What the page should show: for each element's id, its text and attributes (`static/bind.js`).
Elements = dict[str, dict[str, object]]


class Aside(NamedTuple):
    """A remark about one position, such as a hint. It is shown only beside that position."""

    game: Game
    words: str
    move: Move | None = None
    mark: str = "hint"


class Session:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device, self.warn)
        # The page's address, without a fragment.
        self.address = ""
        self.mode: Mode = "classic"
        # The day of the Daily that was last on the table.
        self.day: date | None = None
        self.aside: Aside | None = None
        self.review: OpenReview | None = None
        # Long work by name, which the page steps between frames.
        self.jobs: dict[str, Steps[None]] = {}
        self.notice_will_pass = False
        self.reply: dict[str, Any] = {}
        # Found since the page was opened, and not worth saving.
        self.new_best_game: Game | None = None
        self.best_possible: dict[Deal, int | None] = {}
        # While this position is on the table, so is the way back to the game that it replaced.
        self.just_opened: Game | None = None

    @property
    def settings(self) -> Settings:
        return self.store.load(SETTINGS) or Settings()

    @property
    def today(self) -> date:
        return date.fromisoformat(self.device.today())

    @property
    def play(self) -> Play:
        """The game on the table, dealt now if there is none."""
        day = self.day if self.mode == "daily" else None
        if saved := self.store.load(play_record(self.mode, day)):
            return saved
        if day:
            from tripeaks.app.daily import daily_play  # It needs the solver, which a start doesn't.

            return self.keep(daily_play(day))
        return self.keep(self.fresh_play("wrap"))

    @property
    def place(self) -> dict[str, str]:
        """Where the page is. A reload goes by `exact`, and the address bar shows `shown`."""
        play = self.play
        exact = resuming_link(play)
        if play.day:
            return {"exact": exact, "shown": "#daily" if play.day == self.today else exact}
        return {"exact": exact, "shown": deal_link(play) if play.mode == "practice" else ""}

    def random_number(self) -> int:
        return 1 + int(self.device.entropy(), 16) % LAST_NUMBER

    def fresh_play(self, aces: Aces) -> Play:
        if self.mode == "classic":
            return Play("classic", Game(shuffled_deal(int(self.device.entropy(), 16)), aces))
        number = self.random_number()
        return Play("practice", Game(Deal.numbered(number), aces), number)

    def keep(self, play: Play) -> Play:
        self.store.save(play_record(play.mode, play.day), play)
        self.clear_table()
        return play

    def remember_place(self, play: Play) -> None:
        """This is the game to open when there is no link."""
        place = resuming_link(play)
        if place != self.store.load(LAST_PLACE):
            self.store.save(LAST_PLACE, place)

    def clear_table(self) -> None:
        """Drop whatever was being said or worked out about the position that was there."""
        self.aside = self.review = None
        self.jobs.pop("table", None)

    def work_on_table(self, steps: Steps[None], meanwhile: str) -> None:
        self.clear_table()
        self.aside = Aside(self.play.game, meanwhile)
        self.jobs["table"] = steps

    def abandon(self, play: Play) -> None:
        if play.under_way:
            record_result(self.store, play, self.device.now())

    def say(self, words: str) -> None:
        """Tell a screen reader."""
        self.reply["say"] = f"{self.reply.get('say', '')} {words}".strip()

    def notify(self, words: str) -> None:
        """Tell everyone, in a notice that blocks nothing and goes when play goes on."""
        self.notice_will_pass = self.notice_will_pass or "notice" not in self.reply
        self.reply["notice"] = f"{self.reply.get('notice', '')} {words}".strip()
        self.say(words)

    def warn(self, words: str) -> None:
        """The same, in a notice that stays until it is dismissed."""
        self.notify(words)
        self.notice_will_pass = False

    def animate(self, kind: str, element: str, text: str = "") -> None:
        self.reply.setdefault("motions", []).append({"kind": kind, "id": element, "text": text})

    def show(self, elements: Elements) -> None:
        """Set properties of elements. Those of the table follow by themselves, from `view`."""
        shown = self.reply.setdefault("elements", {})
        for name, properties in elements.items():
            shown[name] = shown.get(name, {}) | properties
