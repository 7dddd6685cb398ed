"""One open page: its store, the game on its table, and the reply that is being put together."""

from collections.abc import Iterator
from typing import Any

from tripeaks.app.device import Device
from tripeaks.app.results import record_result
from tripeaks.app.saves import SETTINGS, Mode, Play, Settings, play_record
from tripeaks.app.store import Store
from tripeaks.deals import shuffled_deal
from tripeaks.rules import Aces, Game

# What the page should show: for each element's id, its text and attributes (`static/bind.js`).
Elements = dict[str, dict[str, object]]


class Session:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device, self.notify)
        self.mode: Mode = "classic"
        # The game that last set a new best.
        self.record_game: Game | None = None
        # Long work, which the page steps between frames.
        self.job: Iterator[None] | None = None
        self.reply: dict[str, Any] = {}

    @property
    def settings(self) -> Settings:
        return self.store.load(SETTINGS) or Settings()

    @property
    def play(self) -> Play:
        """The game on the table, dealt now if there is none."""
        return self.store.load(play_record(self.mode)) or self.keep(self.fresh_play("wrap"))

    def fresh_play(self, aces: Aces) -> Play:
        return Play(self.mode, Game(shuffled_deal(int(self.device.entropy(), 16)), aces))

    def keep(self, play: Play) -> Play:
        self.store.save(play_record(play.mode, play.day), play)
        return play

    def abandon(self, play: Play) -> None:
        if play.under_way:
            record_result(self.store, play, self.device.now())

    def say(self, words: str) -> None:
        """Tell a screen reader."""
        self.reply["say"] = f"{self.reply.get('say', '')} {words}".strip()

    def notify(self, words: str) -> None:
        """Tell everyone, in a notice that blocks nothing."""
        self.reply["notice"] = f"{self.reply.get('notice', '')} {words}".strip()
        self.say(words)

    def animate(self, kind: str, element: str, text: str = "") -> None:
        self.reply.setdefault("motions", []).append({"kind": kind, "id": element, "text": text})

    def show(self, elements: Elements) -> None:
        """Set elements that are no part of the table, and so aren't redrawn at each move."""
        self.reply.setdefault("elements", {}).update(elements)
