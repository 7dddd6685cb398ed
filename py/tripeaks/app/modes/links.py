"""Reading the fragments that name a game. Each mode writes its own."""

import re
from datetime import date
from typing import NamedTuple

from tripeaks.app.modes import DAILY, MODES, PRACTICE, Mode
from tripeaks.app.modes.daily import FIRST_DAY
from tripeaks.game import ACES_SETTINGS, Deal, Game, TriPeaksError, parse_number
from tripeaks.language import sentence

LINK_LIMIT = 1_000


class Link(NamedTuple):
    """With only a mode, it leads to that mode's own game."""

    mode: Mode
    day: date | None = None
    game: Game | None = None
    number: int | None = None


def parse_link(fragment: str) -> Link:
    if len(fragment) > LINK_LIMIT:
        raise TriPeaksError(
            sentence("It is over the limit of {limit} characters.", limit=LINK_LIMIT)
        )
    text = fragment.lower()
    if "%" in text:  # Chat programs escape the "=" and "&" of a link.
        text = re.sub(r"%([0-7][0-9a-f])", lambda code: chr(int(code[1], 16)), text)
    # They also take a full stop to be part of it.
    first, *options = text.replace("&amp;", "&").strip("#/.,;!) ").split("&")
    name, _, value = first.partition("=")
    if name == "deal":
        number = parse_number(value)
        return Link(PRACTICE, game=_game(Deal.numbered(number), options), number=number)
    if name == "cards":
        return Link(PRACTICE, game=_game(Deal.from_code(value), options))
    if name not in MODES:
        # Translators: about a link. deal, cards and daily are its words, and stay as they are.
        raise TriPeaksError(
            sentence(
                "It starts with “{start}”, and not with deal, cards or daily.", start=name[:20]
            )
        )
    return Link(MODES[name], parse_day(value) if value and MODES[name] is DAILY else None)


def _game(deal: Deal, options: list[str]) -> Game:
    aces = dict(option.partition("=")[::2] for option in options).get("aces", "wrap")
    if aces not in ACES_SETTINGS:
        # Translators: wrap and strict are a link's words, and stay as they are.
        raise TriPeaksError(sentence("Aces can be wrap or strict, not “{text}”.", text=aces[:20]))
    return Game(deal, aces)


def parse_day(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise TriPeaksError(
            sentence("“{text}” is not a date such as 2026-12-25.", text=text[:20])
        ) from None
    if day < FIRST_DAY:
        raise TriPeaksError(sentence("There is no Daily before {year}.", year=str(FIRST_DAY.year)))
    return day
