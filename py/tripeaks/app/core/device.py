"""All that the app needs from outside. The page hands in `static/device/device.js`."""

from typing import Protocol

from tripeaks.language import Dates


class Device(Dates, Protocol):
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
