"""The fragments that name a game: reading them, and writing them."""

import re
from datetime import date
from typing import NamedTuple

from tripeaks.app.saves import Mode, Play
from tripeaks.deals import Deal, parse_number
from tripeaks.errors import TriPeaksError
from tripeaks.rules import ACES_SETTINGS, Game

LINK_LIMIT = 1_000
FIRST_DAY = date(1900, 1, 1)


class Link(NamedTuple):
    mode: Mode
    # With neither, the mode's game in progress, or today's Daily.
    play: Play | None = None
    day: date | None = None


def parse_link(fragment: str) -> Link:
    if len(fragment) > LINK_LIMIT:
        raise TriPeaksError(f"It is over the limit of {LINK_LIMIT:,} characters.")
    # Chat programs escape the "=" and "&" of a link, or take a full stop to be part of it.
    text = re.sub(r"%([0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), fragment.lower())
    first, *options = text.replace("&amp;", "&").strip("#/.,;!) ").split("&")
    name, _, value = first.partition("=")
    match name:
        case "deal":
            number = parse_number(value)
            return _practice(Deal.numbered(number), options, number)
        case "cards":
            return _practice(Deal.from_code(value), options, None)
        case "daily":
            return Link("daily", day=parse_day(value) if value else None)
        case "classic":
            return Link("classic")
        case "practice":
            return Link("practice")
    raise TriPeaksError(f"It starts with “{name[:20]}”, and not with deal, cards or daily.")


def _practice(deal: Deal, options: list[str], number: int | None) -> Link:
    aces = dict(option.partition("=")[::2] for option in options).get("aces", "wrap")
    if aces not in ACES_SETTINGS:
        raise TriPeaksError(f"Aces can be wrap or strict, not “{aces[:20]}”.")
    return Link("practice", Play("practice", Game(deal, aces), number))


def parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise TriPeaksError(f"“{text[:20]}” is not a date such as 2026-12-25.") from None
    if day < FIRST_DAY:
        raise TriPeaksError(f"There is no Daily before {FIRST_DAY.year}.")
    return day


def deal_link(play: Play) -> str:
    deal = f"#deal={play.number}" if play.number else f"#cards={play.game.deal.code}"
    return deal if play.game.aces == "wrap" else f"{deal}&aces={play.game.aces}"


def resuming_link(play: Play) -> str:
    """The link that opens this game again on this device."""
    return f"#daily={play.day}" if play.day else f"#{play.mode}"
