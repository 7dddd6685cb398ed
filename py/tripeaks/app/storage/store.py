"""Records in the device's storage. What is stored is never destroyed unread.

Storage is the one copy of the truth: every command reads from it, so open tabs cannot disagree.
What a command saves waits here until `commit`, and for as long as the device refuses it.
"""

import json
from typing import NamedTuple, cast

from tripeaks.app.device import Device
from tripeaks.app.storage import records
from tripeaks.app.storage.records import FIRST, MALFORMED, POINTERS, Record, T, Trouble, key_of


class _Change(NamedTuple):
    order: int
    # None to remove the record.
    text: str | None
    value: object
    # What the device held when the change was made.
    before: str | None


class Store:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.troubles: frozenset[Trouble] = frozenset()
        # Looking a method up on a JS object costs as much as calling it.
        self._read, self._write = device.read, device.write
        self._waiting: dict[str, _Change] = {}
        # Of a newer version, and so never written to.
        self._untouchable: set[str] = set()
        # What this command has read from the device.
        self._texts: dict[str, str | None] = {}
        # The last text of each record and its value, so that a tap doesn't replay the game.
        self._parsed: dict[str, tuple[str, object]] = {}

    def begin(self) -> dict[str, object]:
        """Look afresh. Returns, by name, the waiting values whose place another tab has taken."""
        self._texts.clear()
        taken = [key for key, change in self._waiting.items() if self._stored(key) != change.before]
        values = {key.split(".", 2)[2]: self._waiting.pop(key).value for key in taken}
        return {name: value for name, value in values.items() if value is not None}

    def changes_only(self, record: Record[T]) -> bool:
        """Whether this record, and no other, is waiting to be written."""
        return len(self._waiting) == 1 and record.key in self._waiting

    def commit(self) -> None:
        """Write in order, and stop at the first refusal."""
        for key in sorted(self._waiting, key=lambda key: self._waiting[key].order):
            text = self._waiting[key].text
            if key in self._untouchable:
                continue
            if text is None:
                self.device.remove(key)
            elif not self._write(key, text):
                self.troubles |= {"cannot save"}
                return
            self._texts[key], change = text, self._waiting.pop(key)
            if text and change.order >= records.GAMES:
                self._parsed[key] = text, change.value
        self.troubles -= {"cannot save"}

    def text(self, key: str) -> str | None:
        return self._waiting[key].text if key in self._waiting else self._stored(key)

    def has(self, record: Record[T]) -> bool:
        return self.text(record.key) is not None

    def names(self, version: int, prefix: str) -> list[str]:
        """What follows the prefix, in each name that starts with it."""
        start = key_of(version, prefix)
        keys = set(json.loads(self.device.stored(start)))
        for key, change in self._waiting.items():
            if key.startswith(start):
                (keys.discard if change.text is None else keys.add)(key)
        return sorted(key.removeprefix(start) for key in keys)

    def load(self, record: Record[T]) -> T | None:
        key = record.key
        if key in self._waiting:
            return cast("T | None", self._waiting[key].value)
        text = self._stored(key)
        if text is None:
            return None
        if (known := self._parsed.get(key)) and known[0] == text:
            return known[1]  # type: ignore[return-value]
        try:
            value = record.value_of(text)
        except records.NewerVersionError:
            self._untouchable.add(key)
            self.troubles |= {"newer"}
        except MALFORMED:
            self.set_aside(record)
        else:
            if record.order != records.RESULTS:  # There are thousands, and each is quickly read.
                self._parsed[key] = text, value
            return value
        return None

    def save(self, record: Record[T], value: T) -> None:
        if self.load(record) != value:  # Loading also finds what is newer or damaged.
            key, text = record.key, record.text_of(value)
            self._waiting[key] = _Change(record.order, text, value, self._stored(key))

    def remove(self, record: Record[T], order: int = FIRST) -> None:
        """Unless told otherwise it goes first, and so makes room."""
        self._waiting.pop(record.key, None)
        if (before := self._stored(record.key)) is not None:
            self._waiting[record.key] = _Change(order, None, None, before)

    def set_aside(self, record: Record[T]) -> None:
        copy = key_of(record.version, f"damaged.{record.name}.{self.device.now()}")
        self._waiting[copy] = _Change(FIRST, self.text(record.key), None, None)
        self.remove(record, POINTERS)
        self.troubles |= {"damaged"}

    def _stored(self, key: str) -> str | None:
        if key not in self._texts:
            self._texts[key] = self._read(key)
        return self._texts[key]
