"""The Daily: the same winnable deal for everyone on a date, with no server."""

from contextlib import suppress
from datetime import date
from itertools import count

from tripeaks.app.modes.mode import Mode
from tripeaks.app.modes.play import AnyGame, Play, is_unfinished
from tripeaks.game import Aces, Deal, Game, TriPeaksError
from tripeaks.language import _, day_name, sentence

FIRST_DAY = date(1900, 1, 1)
_LAST_DAY = date(9998, 12, 31)


class Daily(Mode):
    def title(self) -> str:
        return _("Daily")

    def describe(self, play: AnyGame) -> str:
        return _("Daily, {day}").format(day=day_name(play.day or FIRST_DAY))

    def deal(self, aces: Aces, entropy: int, day: date) -> Play:
        return self.of(day)

    def of(self, day: date) -> Play:
        from tripeaks.solver.reach import winnable  # Resuming a Daily needs no solver.

        first = int(day.isoformat().replace("-", "")) * 100
        number = next(each for each in count(first) if winnable(Game(Deal.numbered(each))))
        return Play(self, f"{self.name}.{day}", Game(Deal.numbered(number)), number, day)

    def day_with(self, number: int) -> str:
        """The day whose Daily may have this deal number."""
        digits = f"{number:010}"
        return f"{digits[:4]}-{digits[4:6]}-{digits[6:8]}"

    def is_own(self, play: Play) -> bool:
        return play.number is None or self.day_with(play.number) == str(play.day)

    def day_in(self, tag: str) -> date:
        with suppress(ValueError):
            day = date.fromisoformat(tag)
            # A day has one spelling, or it could count twice.
            if day.isoformat() == tag and FIRST_DAY <= day <= _LAST_DAY:
                return day
        raise TriPeaksError(sentence("“{text}” is not a date such as 2026-12-25.", text=tag[:20]))

    def opens_on(self, here: AnyGame | None, latest: str | None, day: date) -> str:
        return here.id if here and is_unfinished(here) else f"{self.name}.{day}"

    def link(self, play: AnyGame) -> str:
        return f"#daily={play.day}"

    def address(self, play: AnyGame, today: date) -> str:
        return "#daily" if play.day == today else self.link(play)


DAILY = Daily("daily", "d")
