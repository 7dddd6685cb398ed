"""The gettext calls that every sentence goes through, and the language that they answer in."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from gettext import NullTranslations, c2py
from typing import Any, NamedTuple, TypeVar, cast

# A sentence that isn't made until it is shown, and so follows a change of language.
Words = Callable[[], str]
Function = TypeVar("Function", bound=Callable[..., object])


class Formats(NamedTuple):
    """These are English. The build takes those of other languages from Babel's data."""

    day: str = "{day} {month} {year}"
    month: str = "{month} {year}"
    months: str = (
        "January|February|March|April|May|June|July|August|September|October|November|December"
    )
    # Some languages bend a month's name in a date, and not in a heading.
    months_alone: str = months
    weekdays: str = "Mo|Tu|We|Th|Fr|Sa|Su"
    # 0 for Monday, 6 for Sunday.
    first_weekday: int = 0
    thousands: str = ","
    percent: str = "{0}%"
    list_middle: str = "{0}, {1}"
    list_end: str = "{0} and {1}"


class Catalogue(NullTranslations):
    """A language, as `builder/languages/compiling.py` packs it. What it lacks is English."""

    def __init__(
        self, messages: Mapping[str, Any] = {}, plural: str = "", formats: Mapping[str, Any] = {}
    ) -> None:
        super().__init__()
        self.formats = Formats(**formats)
        self._messages, self._plural = messages, plural
        self._form: Callable[[int], int] | None = None

    def gettext(self, message: str) -> str:
        return cast("str", self._messages.get(message, message))

    def pgettext(self, context: str, message: str) -> str:
        return cast("str", self._messages.get(f"{context}\x04{message}", message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if not (forms := self._messages.get(f"{msgid1}\x00")):
            return super().ngettext(msgid1, msgid2, n)
        self._form = self._form or c2py(self._plural)
        return cast("str", forms[self._form(n)])


ENGLISH = Catalogue()

_in_use = ENGLISH
_caches: list[Any] = []


def in_use() -> Catalogue:
    return _in_use


def speak(catalogue: Catalogue) -> None:
    """Change the language for good."""
    global _in_use
    _in_use = catalogue
    for cache in _caches:
        cache.cache_clear()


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
