"""Records in the device's storage. What is stored is never destroyed unread.

Storage is the one copy of the truth: every command reads from it, so open tabs cannot disagree.
What a command saves waits here until `commit`, and for as long as the device refuses it.
"""

import json
from typing import NamedTuple, Protocol, cast

from tripeaks.app.core import records
from tripeaks.app.core.records import FIRST, PREFIX, Record, T, Trouble, fingerprint, parse_json
from tripeaks.game import TriPeaksError
from tripeaks.language import Dates

DAMAGED = f"{PREFIX}damaged."


class Device(Dates, Protocol):
    """All that the app needs from outside. The page hands in `static/device/device.js`."""

    def read(self, key: str) -> str | None:
        """The stored text, or None where there is none or storage is forbidden."""

    def write(self, key: str, text: str) -> bool:
        """Store the text, and say whether that worked."""

    def remove(self, key: str) -> None: ...

    def stored(self, *prefixes: str) -> str:
        """The keys that start with any of the prefixes, as a JSON list."""

    def has_room(self, characters: int) -> bool:
        """Whether so much more could be stored."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def today(self) -> str:
        """The player's own calendar day, as YYYY-MM-DD."""

    def entropy(self) -> str:
        """512 random bits in hex: so far beyond 52! that no deal is favoured."""


class _Change(NamedTuple):
    order: tuple[int, str]
    # None to remove the record.
    text: str | None
    value: object
    # What the device held when the change was made.
    before: str | None


def aside_key(key: str, text: str) -> str:
    """Where a text waits that can't be read. The key says where it was, its version included."""
    return f"{DAMAGED}{key.removeprefix('tripeaks.')}.{fingerprint(text)}"


class Store:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.troubles: frozenset[Trouble] = frozenset()
        # Looking a method up on a JS object costs as much as calling it.
        self._read, self._write, self._remove = device.read, device.write, device.remove
        self._waiting: dict[str, _Change] = {}
        # What this command has read from the device.
        self._texts: dict[str, str | None] = {}
        # The last text of each record and its value, so that a tap doesn't replay the game.
        self._parsed: dict[str, tuple[str, object]] = {}

    def begin(self) -> dict[str, object]:
        """Look afresh. Returns, by name, the waiting values whose place another tab has taken."""
        self._texts.clear()
        taken = [key for key, change in self._waiting.items() if self._stored(key) != change.before]
        values = {key.removeprefix(PREFIX): self._waiting.pop(key).value for key in taken}
        return {name: value for name, value in values.items() if value is not None}

    def changes_only(self, record: Record[T]) -> bool:
        """Whether this record, and no other, is waiting to be written."""
        return len(self._waiting) == 1 and record.key in self._waiting

    def commit(self) -> None:
        """Write in order, and stop at the first refusal."""
        for key in sorted(self._waiting, key=lambda key: self._waiting[key].order):
            text = self._waiting[key].text
            if text is None:
                self._remove(key)
            elif not self._write(key, text):
                self.troubles |= {"cannot save"}
                return
            self._texts[key], change = text, self._waiting.pop(key)
            if text and change.order[0] >= records.GAMES:
                self._parsed[key] = text, change.value
        self.troubles -= {"cannot save"}

    def text(self, key: str) -> str | None:
        return self._waiting[key].text if key in self._waiting else self._stored(key)

    def has(self, record: Record[T]) -> bool:
        return self.text(record.key) is not None

    def keys(self, *prefixes: str) -> list[str]:
        keys = set(json.loads(self.device.stored(*prefixes)))
        for key, change in self._waiting.items():
            if key.startswith(prefixes):
                (keys.discard if change.text is None else keys.add)(key)
        return sorted(keys)

    def names(self, prefix: str) -> list[str]:
        """What follows the prefix, in each name that starts with it."""
        return [key.removeprefix(PREFIX + prefix) for key in self.keys(PREFIX + prefix)]

    def load(self, record: Record[T]) -> T | None:
        key = record.key
        if key in self._waiting:
            return cast("T | None", self._waiting[key].value)
        text = self._stored(key)
        if text is None:
            return None
        if (known := self._parsed.get(key)) and known[0] == text:
            return cast("T", known[1])
        try:
            value = record.parse(parse_json(text))
        except TriPeaksError:
            self.set_aside(key)
            return None
        if record.order != records.RESULTS:  # There are thousands, and each is quickly read.
            self._parsed[key] = text, value
        return value

    def save(self, record: Record[T], value: T) -> None:
        if self.load(record) != value:  # Loading also finds what is damaged.
            key, text = record.key, record.text_of(value)
            self._waiting[key] = _Change((record.order, key), text, value, self._stored(key))

    def save_text(self, key: str, text: str) -> None:
        self._waiting[key] = _Change((FIRST, key), text, None, self._stored(key))

    def remove(self, key: str, order: int = FIRST, after: str = "") -> None:
        """It goes first, and so makes room, unless it must wait for the write of another key."""
        self._waiting.pop(key, None)
        if (before := self._stored(key)) is not None:
            self._waiting[key] = _Change((order, f"{after} "), None, None, before)

    def set_aside(self, key: str) -> None:
        text = self.text(key) or ""
        self.save_text(aside_key(key, text), text)
        self.remove(key, records.POINTERS)
        self.troubles |= {"damaged"}

    def entropy(self) -> int:
        return int(self.device.entropy(), 16)

    def _stored(self, key: str) -> str | None:
        if key not in self._texts:
            self._texts[key] = self._read(key)
        return self._texts[key]
