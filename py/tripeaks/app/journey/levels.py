"""The hundred levels, and the stars that a player has of them."""

import re
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from tripeaks.app.core import Play, Record, checked, one_of, parse_moves, require
from tripeaks.game import ACES_SETTINGS, SLOTS, Aces, Deal, Game, Move

CHAPTER = 10
LAST_LEVEL = 100
# A stuck player can go past so many levels.
_SKIPS = 2

# Each is a level, and which of its stars, from 1.
Stars = frozenset[tuple[int, int]]


class Star(NamedTuple):
    """A goal of a level: "clear", "run", "score" or "spare"."""

    kind: str
    target: int
    # A whole game that meets it, as a save has its moves.
    proof: str = ""

    @property
    def moves(self) -> tuple[Move, ...]:
        return parse_moves(self.proof)

    def progress(self, game: Game) -> int:
        taken, run = sum(game.runs), max(game.runs)
        return {"clear": taken, "run": run, "score": game.score, "spare": game.stock}[self.kind]

    def is_met_in(self, game: Game) -> bool:
        return self.progress(game) >= self.target and not (self.kind == "spare" and game.board)


class JourneyLevel(NamedTuple):
    level: int
    layout: str
    aces: Aces
    number: int
    stars: tuple[Star, Star, Star]

    @property
    def game(self) -> Game:
        return Game(Deal.numbered(self.number), self.aces, self.layout)


@cache
def levels_by_deal() -> dict[int | None, JourneyLevel]:
    """In the order of the Journey, under their deal numbers."""
    lines = (get_data(__package__, "levels.txt") or b"").decode().splitlines()[1:]
    return {it.number: it for it in (_read(*each) for each in enumerate(lines, 1))}


def _read(level: int, line: str) -> JourneyLevel:
    about, coached, solved = line.split(";")
    layout, aces, number, second, enough, third, plenty = about.split()
    first = Star("clear", len(SLOTS), coached)
    stars = first, Star(second, int(enough), coached), Star(third, int(plenty), solved)
    return JourneyLevel(level, layout, one_of(aces, ACES_SETTINGS), int(number), stars)


def all_levels() -> list[JourneyLevel]:
    return [*levels_by_deal().values()]


def level_of(play: Play) -> JourneyLevel:
    return levels_by_deal()[play.number]


def chapter_of(level: int) -> int:
    """From 0."""
    return (level - 1) // CHAPTER


def earned_by(play: Play) -> Stars:
    """Once it has ended. A go that was helped can earn only the first."""
    level = level_of(play)
    stars = enumerate(level.stars[:1] if play.helped else level.stars, 1)
    return frozenset((level.level, at) for at, it in stars if play.over and it.is_met_in(play.game))


def uncleared(stars: Stars) -> list[int]:
    return [level for level in range(1, LAST_LEVEL + 1) if (level, 1) not in stars]


def open_levels(stars: Stars) -> set[int]:
    after_a_win = {min(level + 1, LAST_LEVEL) for level, star in stars if star == 1}
    return {*uncleared(stars)[: 1 + _SKIPS], *after_a_win, *(level for level, _ in stars)}


def _parse_stars(data: object) -> Stars:
    words = checked(data, str).split()
    require(all(re.fullmatch(r"([1-9][0-9]?|100)\.[123]", word) for word in words), "stars")
    return frozenset((int(word[:-2]), int(word[-1])) for word in words)


STARS = Record("stars", _parse_stars, lambda it: " ".join(f"{a}.{b}" for a, b in sorted(it)))
