"""What the helper can advise."""

from dataclasses import dataclass
from typing import Literal

from tripeaks.game import Move

# What a deal of several is played for. "stock" is the first look through it, with any goal.
Aim = Literal["stock", "target", "clear", "most"]


@dataclass(frozen=True)
class Follow:
    """Certain only if the known cards prove that the goal can be met from here."""

    certain: bool
    # The moves up to the first that shows an unknown card, meets the goal or leads to a rewind.
    plan: tuple[Move, ...]
    # The place in the deal of the first unknown card that the plan shows.
    asks: int | None
    aim: Aim | None = None


@dataclass(frozen=True)
class Rewind:
    """Undo so many moves, from one to all of them."""

    moves: int
    aim: Aim | None = None


@dataclass(frozen=True)
class Lost:
    """No line from the start meets the goal, however the unknown cards lie."""

    # What the deal does allow of a score or a rank, where that is proved too.
    most: int | None = None


@dataclass(frozen=True)
class Reached:
    """The moves played meet the target or, with none, are proved the most that the deal allows."""

    amount: int


@dataclass(frozen=True)
class Done:
    """This deal of several is cleared, or has earned the most that it allows."""


Advice = Follow | Rewind | Lost | Reached | Done
