"""Versioned records in the device's storage. What is stored is never destroyed unread.

Storage is the one copy of the truth: every command reads from it, so open tabs cannot disagree.
"""

import json
import json.scanner
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar, cast

from tripeaks.app.device import Device

VERSION = 1
PREFIX = "tripeaks.v1."
# What reading JSON of the wrong shape can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

CANNOT_SAVE = "This browser won't let the game save. Play on, but closing the page will lose it."
NEWER = (
    "Part of your save is from a newer version of TriPeaks, and is left as it is. "
    "Reload while online to update; until then that part isn't saved."
)
DAMAGED = "Part of your save was damaged, and has been set aside. Everything else is here."

T = TypeVar("T")


def checked(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


# In Pyodide, deeply nested JSON crashes the C scanner for good. Python's raises RecursionError.
_DECODER = json.JSONDecoder()
_DECODER.scan_once = json.scanner.py_make_scanner(_DECODER)  # type: ignore[attr-defined]
parse_json = _DECODER.decode
_compact_json = json.JSONEncoder(separators=(",", ":")).encode


class Record(NamedTuple, Generic[T]):
    """A name in storage, and how its value goes to and from JSON data."""

    name: str
    parse: Callable[[Any], T]
    dump: Callable[[T], object]

    @property
    def family(self) -> str:
        return self.name.partition(".")[0]


class _NewerVersionError(Exception):
    pass


def _unwrap(text: str) -> object:
    envelope = parse_json(text)
    if checked(envelope["version"], int) > VERSION:
        raise _NewerVersionError
    if envelope["version"] != VERSION:
        raise ValueError("no such version")
    return envelope["data"]


class Store:
    def __init__(self, device: Device, notify: Callable[[str], None]) -> None:
        self._device = device
        # Looking a method up on a JS object costs as much as calling it.
        self._read, self._write = device.read, device.write
        self._notify = notify
        self._told: set[str] = set()
        # Records that the device refused or that must not be overwritten live on here.
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()
        # The last text of each family and its value, so that a tap doesn't replay the game.
        self._latest: dict[str, tuple[str, object]] = {}
        self._loaded: dict[str, object] = {}

    def look_afresh(self) -> None:
        """Call this before each command. Within one, a record is read from the device once."""
        self._loaded.clear()

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def has(self, name: str) -> bool:
        return self._text(name) is not None

    def names(self, prefix: str) -> list[str]:
        stored = {
            key.removeprefix(PREFIX) for key in json.loads(self._device.stored(PREFIX + prefix))
        }
        return sorted(stored.union(name for name in self._unsaved if name.startswith(prefix)))

    def load(self, record: Record[T]) -> T | None:
        if record.name not in self._loaded:
            self._loaded[record.name] = self._parsed(record)
        return cast("T | None", self._loaded[record.name])

    def save(self, record: Record[T], value: T) -> None:
        self.load(record)  # What is there may be newer or damaged.
        text = _compact_json({"version": VERSION, "data": record.dump(value)})
        self._loaded[record.name] = value
        self._latest[record.family] = text, value
        self._unsaved[record.name] = text
        if record.name in self._untouchable:
            return
        if self._write(PREFIX + record.name, text):
            del self._unsaved[record.name]
            self._catch_up()
        else:
            self._tell_once(CANNOT_SAVE)

    def remove(self, record: Record[T]) -> None:
        self._unsaved.pop(record.name, None)
        if self._parsed(record) is not None:
            self._device.remove(PREFIX + record.name)
        self._loaded[record.name] = None

    def _parsed(self, record: Record[T]) -> T | None:
        text = self._text(record.name)
        if text is None:
            return None
        known_text, known = self._latest.get(record.family, (None, None))
        if text == known_text:
            return cast("T", known)
        try:
            value = record.parse(_unwrap(text))
        except _NewerVersionError:
            self._untouchable.add(record.name)
            self._tell_once(NEWER)
        except MALFORMED:
            self._set_aside(record.name, text)
        else:
            self._latest[record.family] = text, value
            return value
        return None

    def _catch_up(self) -> None:
        """Once there is room again, store what was refused, unless another tab got there first."""
        for name in self._unsaved.keys() - self._untouchable:
            key = PREFIX + name
            if self._read(key) is None and self._write(key, self._unsaved[name]):
                del self._unsaved[name]

    def _text(self, name: str) -> str | None:
        if name in self._unsaved or name in self._untouchable:
            return self._unsaved.get(name)
        return self._read(PREFIX + name)

    def _set_aside(self, name: str, text: str) -> None:
        if self._write(f"{PREFIX}damaged.{name}.{self._device.now()}", text):
            self._device.remove(PREFIX + name)
        else:
            self._untouchable.add(name)
        self._tell_once(DAMAGED)

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._notify(message)
