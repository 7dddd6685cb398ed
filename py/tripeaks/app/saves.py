"""How a game in progress and the settings are stored. A game is loaded by replaying it."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from tripeaks.app.store import Record, checked
from tripeaks.deals import LEVELS, Deal, Level
from tripeaks.rules import DRAW, Game, Move

Mode = Literal["classic", "practice", "daily"]
MODES: tuple[Mode, ...] = get_args(Mode)


class Play(NamedTuple):
    """A game, and what its mode knows about it."""

    mode: Mode
    game: Game
    number: int | None = None
    day: date | None = None
    level: Level | None = None
    undone: tuple[Move, ...] = ()
    # False for a second go at a deal, which adds no result.
    counts: bool = True

    @property
    def under_way(self) -> bool:
        return bool(self.game.moves or self.undone) and self.game.state == "playing"


class Settings(NamedTuple):
    sound: bool = True
    large: bool = False
    tracker: bool = False
    welcome: bool = True


def dump_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves)).replace(DRAW, "d")


def parse_moves(text: str) -> tuple[Move, ...]:
    return tuple(DRAW if word == "d" else int(word) for word in text.split())


def _dump_play(play: Play) -> dict[str, object]:
    return {
        "cards": play.game.deal.code,
        "aces": play.game.aces,
        "moves": dump_moves(play.game.moves),
        "undone": dump_moves(play.undone),
        "number": play.number,
        "level": play.level,
        "counts": play.counts,
    }


def _parse_play(data: dict[str, Any], mode: Mode, day: date | None) -> Play:
    deal = Deal.from_code(checked(data["cards"], str))
    game = Game(deal, data["aces"]).play(*parse_moves(data["moves"]))
    undone = parse_moves(data["undone"])
    game.play(*undone)
    number = data["number"]
    if number is not None and Deal.numbered(checked(number, int)) != deal:
        raise ValueError("the number is not that of the cards")
    level = data["level"]
    if level is not None and (level not in LEVELS or mode != "practice"):
        raise ValueError("no such level")
    return Play(mode, game, number, day, level, undone, checked(data["counts"], bool))


@lru_cache
def play_record(mode: Mode, day: date | None = None) -> Record[Play]:
    name = f"game.{mode}.{day}" if day else f"game.{mode}"
    return Record(name, lambda data: _parse_play(data, mode, day), _dump_play)


# The Practice game that a link or a retry has moved aside.
PREVIOUS = play_record("practice")._replace(name="previous")
# The fragment of the mode and day that were last opened.
LAST_PLACE = Record("place", lambda data: checked(data, str), str)
SETTINGS = Record(
    "settings",
    lambda data: Settings(*(checked(data[name], bool) for name in Settings._fields)),
    Settings._asdict,
)
