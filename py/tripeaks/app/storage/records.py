"""A record: a name in storage, and how its value goes to and from JSON."""

import json
import re
from collections.abc import Callable
from typing import Any, Generic, Literal, TypeVar

FORMAT_VERSION = 3
# What reading JSON of the wrong shape can raise.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError)
# The order in which records are written, so that a write that never comes loses nothing:
# a game that is stored as ended has its result, and what points at a game finds it.
FIRST, RESULTS, GAMES, POINTERS = range(4)

_MOST_DEPTH = 50
_compact_json = json.JSONEncoder(separators=(",", ":")).encode

T = TypeVar("T")
Trouble = Literal["cannot save", "newer", "damaged"]


class NewerVersionError(Exception):
    pass


def key_of(version: int, name: str) -> str:
    return f"tripeaks.v{version}.{name}"


class Record(Generic[T]):
    def __init__(
        self,
        version: int,
        name: str,
        parse: Callable[[Any], T],
        dump: Callable[[T], object],
        order: int = POINTERS,
    ) -> None:
        """It stays at the format version that gave it its shape, where older builds can use it."""
        self.version, self.name, self.key = version, name, key_of(version, name)
        self.parse, self.dump, self.order = parse, dump, order

    def text_of(self, value: T) -> str:
        return _compact_json({"version": self.version, "data": self.dump(value)})

    def value_of(self, text: str) -> T:
        envelope = parse_json(text)
        if checked(envelope["version"], int) > self.version:
            raise NewerVersionError
        if envelope["version"] != self.version:
            raise ValueError("no such version")
        return self.parse(envelope["data"])


def parse_json(text: str) -> Any:
    """In Pyodide, deeply nested JSON would overflow the stack and end Python for good."""
    if text.count("[") + text.count("{") > _MOST_DEPTH:
        brackets = re.sub(r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', "", text)
        for _ in range(_MOST_DEPTH // 2):
            brackets = brackets.replace("[]", "").replace("{}", "")
        if brackets:
            raise ValueError("nested too deeply, or cut short")
    return json.loads(text)


def checked(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def within(value: object, most: int) -> int:
    number = checked(value, int)
    if not 0 <= number <= most:
        raise ValueError(f"{number} is out of range")
    return number


def text_record(version: int, name: str) -> Record[str]:
    return Record(version, name, lambda data: checked(data, str), str)
