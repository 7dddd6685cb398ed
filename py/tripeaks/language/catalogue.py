"""The gettext calls that every sentence goes through, and the language that they answer in."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache, partial
from gettext import c2py
from typing import Any, Literal, NamedTuple, Protocol, TypeVar, cast

# A sentence that isn't made until it is shown, and so follows a change of language.
Words = Callable[[], str]
Function = TypeVar("Function", bound=Callable[..., object])


class Dates(Protocol):
    """In the page these come from the browser, which knows the player's region."""

    def date_name(self, day: str, style: Literal["day", "month", "weekday"]) -> str:
        """Of a YYYY-MM-DD: the whole date, its month and year, or its weekday in short."""

    def first_weekday(self) -> int | None:
        """1 for Monday and 7 for Sunday, if that is known."""


class Formats(NamedTuple):
    """These are English. The build takes those of other languages from Babel's data."""

    # For a browser that doesn't know the region's. 0 for Monday, 6 for Sunday.
    first_weekday: int = 0
    thousands: str = ","
    percent: str = "{0}%"
    list_middle: str = "{0}, {1}"
    list_end: str = "{0} and {1}"


class Catalogue:
    """A language, as `builder/languages/compiling.py` packs it. What it lacks is English."""

    def __init__(
        self,
        messages: Mapping[str, Any] = {},
        plural: str = "",
        formats: Mapping[str, Any] = {},
        dates: Dates | None = None,
    ) -> None:
        self.messages, self._plural, self.formats = messages, plural, Formats(**formats)
        self.dates = cast("Dates", dates)  # Only the page names a date, and it gives these.

    def gettext(self, message: str) -> str:
        return cast("str", self.messages.get(message, message))

    def pgettext(self, context: str, message: str) -> str:
        return cast("str", self.messages.get(f"{context}\x04{message}", message))

    def ngettext(self, one: str, many: str, count: int) -> str:
        if forms := self.messages.get(f"{one}\x00"):
            return cast("str", forms[_plural_rule(self._plural)(count)])
        return one if count == 1 else many


_plural_rule = cache(c2py)
_in_use = ENGLISH = Catalogue()
_caches: list[Any] = []


def in_use() -> Catalogue:
    return _in_use


def speak(catalogue: Catalogue) -> None:
    """Change the language for good."""
    global _in_use
    _in_use = catalogue
    for each in _caches:
        each.cache_clear()


@contextmanager
def using(catalogue: Catalogue) -> Iterator[None]:
    """For a sentence or two. Nothing that `cache_words` keeps may be made in here."""
    global _in_use
    before, _in_use = _in_use, catalogue
    try:
        yield
    finally:
        _in_use = before


def cache_words(most: int | None = None) -> Callable[[Function], Function]:
    """`lru_cache`, for what has words in it: a change of language empties it."""

    def cached(function: Function) -> Function:
        _caches.append(lru_cache(maxsize=most)(function))
        return cast("Function", _caches[-1])

    return cached


def _(message: str) -> str:
    return _in_use.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _in_use.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _in_use.pgettext(context, message)


def lazy(message: str) -> Words:
    """A fixed sentence, which is translated each time that it is called."""
    return partial(_, message)
