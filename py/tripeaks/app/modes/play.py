"""A game as its mode knows it."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from tripeaks.game import CLEAR, Game, Goal, Level, Move
from tripeaks.helper.notes import Notes

if TYPE_CHECKING:
    from tripeaks.app.modes.mode import Mode


class Replaced(NamedTuple):
    """The unfinished game that New game left. Unless it is played again, a move gives it up."""

    id: str
    played: int


class Play(NamedTuple):
    """One go at a deal."""

    mode: "Mode"
    # The mode's name, a full stop, and whatever tells its games apart.
    id: str
    game: Game
    number: int | None = None
    day: date | None = None
    level: Level | None = None
    undone: tuple[Move, ...] = ()
    # False for a second go, which adds no result.
    counts: bool = True
    # The player asked for it, so it stays until it is finished or deleted.
    wanted: bool = False
    # It was this very deal that they asked for, so a change of Aces keeps it.
    chosen: bool = False
    # It has had a hint, a peek or an undo, or its cards were known, so it shows no skill.
    helped: bool = False
    # When it was last dealt, moved or given up, in milliseconds. 0 where that isn't known.
    played: int = 0
    replaced: Replaced | None = None
    abandoned: bool = False
    # The winning line that "Show me" gave, from the first move.
    guide: tuple[Move, ...] = ()

    @property
    def guided_move(self) -> Move | None:
        """The next move of the guide, whenever the game is on it."""
        guide, moves = self.guide, self.game.moves
        return guide[len(moves)] if guide and guide[:-1][: len(moves)] == moves else None

    @property
    def line(self) -> tuple[Move, ...]:
        return self.game.moves + self.undone

    @property
    def over(self) -> bool:
        return self.game.state != "playing"

    @property
    def begun(self) -> bool:
        return bool(self.line or self.wanted)

    @property
    def deal_link(self) -> str:
        deal = f"#deal={self.number}" if self.number else f"#cards={self.game.deal.code}"
        return deal if self.game.aces == "wrap" else f"{deal}&aces={self.game.aces}"


class HelperGame(NamedTuple):
    """A game in another app, known only by what the player has entered."""

    mode: "Mode"
    id: str
    notes: Notes
    # Entries that were taken back. They stay in the line, so that an older copy is older news.
    undone: tuple[str, ...] = ()
    played: int = 0
    abandoned: bool = False
    goal: Goal = CLEAR
    # With no target: its moves are proved to get the most that the deal allows.
    at_the_most: bool = False
    # The lengths that the log had in the middle of a tap, where Undo doesn't stop.
    midway: tuple[int, ...] = ()
    day: None = None

    @property
    def game(self) -> Game:
        return self.notes.game

    @property
    def line(self) -> tuple[str, ...]:
        return self.notes.log + self.undone

    @property
    def over(self) -> bool:
        """The goal is met. The helper goes on from a dead end, or to correct a card."""
        met = self.at_the_most if self.goal.wanted is None else self.goal.is_met_in(self.game)
        return met and self.notes.asked not in self.notes.doubted

    @property
    def asked(self) -> int | None:
        return None if self.over else self.notes.asked

    @property
    def begun(self) -> bool:
        return any("=" in entry for entry in self.line)


AnyGame = Play | HelperGame


def is_unfinished(play: AnyGame | None) -> bool:
    return play is not None and play.begun and not play.over and not play.abandoned
