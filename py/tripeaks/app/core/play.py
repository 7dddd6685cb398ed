"""One go at a deal, and how it is stored. Loading replays its moves through the rules."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from tripeaks.app.core.records import checked, require, row, with_defaults, within
from tripeaks.game import DRAW, LEVELS, PEAKS, Deal, Game, Level, Move

if TYPE_CHECKING:
    from tripeaks.app.core.mode import Mode

LAST_MOMENT = 253_402_300_799_999  # The end of the year 9999, past which there is no date.
# The fields of a stored game. One that has its default is left out.
_FLAGS = {"counts": True, "chosen": False, "wanted": False, "helped": False, "abandoned": False}
_FIELDS = {"cards": "", "aces": "wrap", "moves": "", "undone": "", "guide": "", **_FLAGS}
_FIELDS |= {"layout": PEAKS.name, "number": 0, "level": "", "played": 0, "replaced": []}


class Replaced(NamedTuple):
    """The unfinished game that New game left. Unless it is played again, a move gives it up."""

    id: str
    played: int


class Play(NamedTuple):
    mode: "Mode"
    # The mode's name, the tag of its deal or day and, where a deal has many goes, that of the go.
    id: str
    game: Game
    number: int | None = None
    level: Level | None = None
    undone: tuple[Any, ...] = ()
    # False for a second go, which adds no result.
    counts: bool = True
    # The player asked for it, so it stays until it is finished or deleted.
    wanted: bool = False
    # It was this very deal that they asked for, so a change of Aces keeps it.
    chosen: bool = False
    # It has had a hint or a peek. Where skill is rated, an undo or known cards count too.
    helped: bool = False
    # When it was last dealt, moved or given up, in milliseconds. 0 where that isn't known.
    played: int = 0
    replaced: Replaced | None = None
    abandoned: bool = False
    # The winning line that "Show me" gave, from the first move.
    guide: tuple[Move, ...] = ()
    # For a game that is more than a deal and its moves: a record with `made`, `over` and `begun`.
    own: Any = None

    @property
    def tag(self) -> str:
        return self.id.split(".")[1]

    @property
    def made(self) -> tuple[Any, ...]:
        return tuple(self.own.made) if self.own else self.game.moves

    @property
    def line(self) -> tuple[Any, ...]:
        """What was undone stays in it, so that an older copy is older news."""
        return self.made + self.undone

    @property
    def over(self) -> bool:
        return bool(self.own.over) if self.own else self.game.state != "playing"

    @property
    def begun(self) -> bool:
        return bool(self.own.begun(self.line) if self.own else self.line or self.wanted)

    @property
    def gives_result(self) -> bool:
        """Statistics are of the peaks alone, so that their figures keep their meaning."""
        return bool(self.counts and self.mode.code and self.line) and self.game.layout == PEAKS

    @property
    def deal_link(self) -> str:
        deal = f"#deal={self.number}" if self.number else f"#cards={self.game.deal.code}"
        aces = "" if self.game.aces == "wrap" else f"&aces={self.game.aces}"
        layout = "" if self.game.layout == PEAKS else f"&layout={self.game.layout.name}"
        return deal + aces + layout


def is_unfinished(play: Play | None) -> bool:
    return play is not None and play.begun and not play.over and not play.abandoned


def dump_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves)).replace(DRAW, "d")


def parse_moves(text: str) -> tuple[Move, ...]:
    require(re.fullmatch(r"((d|[0-9]{1,2})( |$)){0,52}", text), "moves")
    return tuple(DRAW if word == "d" else int(word) for word in text.split())


def dump_play(play: Play) -> dict[str, object]:
    data = {
        "cards": play.game.deal.code,
        "aces": play.game.aces,
        "layout": play.game.layout.name,
        "moves": dump_moves(play.game.moves),
        "undone": dump_moves(play.undone),
        "guide": dump_moves(play.guide),
        "number": play.number or 0,
        "level": play.level or "",
        "played": play.played,
        "replaced": [*(play.replaced or ())],
        **{name: getattr(play, name) for name in _FLAGS},
    }
    return {name: value for name, value in data.items() if value != _FIELDS[name]}


def parse_play(mode: "Mode", game_id: str, stored: object) -> Play:
    data = with_defaults(stored, _FIELDS)
    start = Game(Deal.from_code(data["cards"]), data["aces"], data["layout"])
    game, undone = start.play(*parse_moves(data["moves"])), parse_moves(data["undone"])
    game.play(*undone)
    guide, number, level = parse_moves(data["guide"]), data["number"], data["level"]
    require(not guide or start.play(*guide).state == "won", "a guide that wins")
    require(not number or Deal.numbered(number) == game.deal, "the number of its cards")
    require(not level or (level in LEVELS and mode.has_tools), "a level")
    left = row(data["replaced"], 0, 2)
    return Play(
        *(mode, game_id, game, number or None, level or None, undone),
        guide=guide,
        played=within(data["played"], LAST_MOMENT),
        replaced=Replaced(checked(left[0], str), checked(left[1], int)) if left else None,
        **{name: data[name] for name in _FLAGS},
    )
