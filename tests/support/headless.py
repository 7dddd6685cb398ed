"""The app with no browser: a device in memory, and a page that remembers what it was shown."""

import json
from datetime import date
from random import Random
from typing import Any

from tripeaks.app.api import Page
from tripeaks.language import ENGLISH, in_use


class PlainDates:
    """Without a browser: English, and in any other language only digits."""

    def date_name(self, day: str, style: str) -> str:
        pattern = {"day": "{0.day} {0:%B %Y}", "month": "{0:%B %Y}", "weekday": "{0:%a}"}[style]
        return day if in_use().messages else pattern.format(date.fromisoformat(day))

    def first_weekday(self) -> int | None:
        return None


# For a page that is started without a catalogue.
ENGLISH.dates = PlainDates()


class MemoryDevice(PlainDates):
    def __init__(self, seed: int = 0, storage: dict[str, str] | None = None) -> None:
        self.storage = {} if storage is None else storage
        self.random = Random(seed)
        self.day = "2026-12-25"
        self.clock = 1_798_200_000_000
        self.full = False
        # In characters, about what a browser allows.
        self.quota = 5_200_000

    def read(self, key: str) -> str | None:
        return self.storage.get(key)

    def write(self, key: str, text: str) -> bool:
        if not self.full:
            self.storage[key] = text
        return not self.full

    def remove(self, key: str) -> None:
        self.storage.pop(key, None)

    def stored(self, *prefixes: str) -> str:
        return json.dumps([key for key in self.storage if key.startswith(prefixes)])

    def has_room(self, characters: int) -> bool:
        used = sum(len(key) + len(text) for key, text in self.storage.items())
        return not self.full and used + characters <= self.quota

    def now(self) -> int:
        self.clock += 1000
        return self.clock

    def today(self) -> str:
        return self.day

    def entropy(self) -> str:
        return f"{self.random.getrandbits(512):x}"


class HeadlessPage:
    def __init__(self, device: MemoryDevice, *, warm_up: bool = False, **start: object) -> None:
        self.device = device
        self.elements: dict[str, dict[str, Any]] = {}
        self.commands_sent: set[str] = set()
        self.place: dict[str, Any] = {}
        self.app = Page(device)
        self.first_reply = self.send("start", **start)
        if not warm_up:
            self.app.state = self.app.state.without_job("warm up")
        self.first_reply |= self.do("work")

    def __getitem__(self, element: str) -> dict[str, Any]:
        return self.elements[element]

    @property
    def state(self) -> str:
        return str(self["page"]["data-state"])

    @property
    def notice(self) -> str:
        return str(self["notice-text"]["text"])

    def reloaded(self) -> "HeadlessPage":
        link, fragment, tables, trail = self.place.values()
        return HeadlessPage(self.device, link=link, fragment=fragment, tables=tables, trail=trail)

    def click(self, look: dict[str, Any]) -> dict[str, Any]:
        """Send the command of an element that Python has filled in."""
        arguments = json.loads(look["data-command"])
        return self.do(arguments.pop("do"), **arguments)

    def send(self, command: str, **arguments: object) -> dict[str, Any]:
        self.commands_sent.add(command)
        reply: dict[str, Any] = json.loads(
            self.app.handle(json.dumps({"do": command, **arguments}))
        )
        self.place = reply.get("place", self.place)
        for element, properties in reply.get("elements", {}).items():
            self.elements.setdefault(element, {}).update(properties)
        return reply

    def do(self, command: str, **arguments: object) -> dict[str, Any]:
        """Send a command, and see any work that it starts through to the end."""
        reply = self.send(command, **arguments)
        while reply["busy"]:
            reply |= self.send("work")
        return reply

    def play_out(self) -> None:
        """Try each face-up card until one is taken, or else draw, until the game ends."""
        while self.state == "playing":
            score = self["score"]["text"]
            for slot in range(28):
                if self[f"slot-{slot}"]["data-face"] == "up":
                    self.do("take", slot=slot)
            if self["score"]["text"] == score:
                self.do("draw")
