"""A record: a name in storage, and how its value goes to and from JSON.

What is stored is checked explicitly, and fails with a TriPeaksError. Any other error is a fault of
ours, which must surface and never pass for damage.
"""

import json
import re
from collections.abc import Callable, Container
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from tripeaks.game import TriPeaksError

FORMAT_VERSION = 4
PREFIX = f"tripeaks.v{FORMAT_VERSION}."
OLDER = tuple(f"tripeaks.v{version}." for version in range(1, FORMAT_VERSION))
# The order in which records are written, so that a write that never comes loses nothing.
FIRST, RESULTS, GAMES, POINTERS, LAST = range(5)

_ID_PRIME = 2**44 - 17
FINGERPRINT_LENGTH = 11
_MOST_DEPTH = 50
compact_json = json.JSONEncoder(separators=(",", ":")).encode

T = TypeVar("T")
Trouble = Literal["cannot save", "damaged"]


class Record(NamedTuple, Generic[T]):
    name: str
    parse: Callable[[Any], T]
    dump: Callable[[T], object]
    order: int = POINTERS

    @property
    def key(self) -> str:
        return PREFIX + self.name

    def text_of(self, value: T) -> str:
        return compact_json(self.dump(value))


def fingerprint(text: str) -> str:
    return f"{int.from_bytes(text.encode(errors='replace')) % _ID_PRIME:0{FINGERPRINT_LENGTH}x}"


def require(holds: object, what: str) -> None:
    if not holds:
        raise TriPeaksError(f"Stored data should be {what}.")


def parse_json(text: str) -> Any:
    """In Pyodide, deeply nested JSON would overflow the stack and end Python for good."""
    if text.count("[") + text.count("{") > _MOST_DEPTH:
        brackets = re.sub(r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', "", text)
        for _ in range(_MOST_DEPTH // 2):
            brackets = brackets.replace("[]", "").replace("{}", "")
        require(not brackets, "whole, and not deeply nested")
    try:
        return json.loads(text)
    except ValueError:
        raise TriPeaksError("Stored data should be JSON.") from None


def checked(value: Any, kind: type[T]) -> T:
    require(type(value) is kind, kind.__name__)
    result: T = value
    return result


def within(value: object, most: int) -> int:
    require(0 <= (number := checked(value, int)) <= most, "in range")
    return number


def one_of(value: Any, names: Container[T]) -> T:
    require(type(value) is str and value in names, "a known name")
    result: T = value
    return result


def row(value: object, *lengths: int) -> list[Any]:
    require(len(items := checked(value, list)) in lengths, "of the right length")
    return items


def with_defaults(data: object, defaults: dict[str, Any]) -> dict[str, Any]:
    """The fields that have a default, each of its default's kind."""
    given = checked(data, dict)
    return {name: checked(given.get(name, usual), type(usual)) for name, usual in defaults.items()}


def text_record(name: str) -> Record[str]:
    return Record(name, lambda data: checked(data, str), str)
