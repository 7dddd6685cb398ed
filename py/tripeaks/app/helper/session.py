"""What a helper's game holds beside its position, and how that is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from tripeaks.app.core import LAST_MOMENT, Mode, Play, within
from tripeaks.app.core.records import checked, fingerprint, one_of, require, row, with_defaults
from tripeaks.game import CLEAR, DECK, KINDS, SCORINGS, Goal
from tripeaks.helper.notes import Notes, notes_from

LAST_TARGET = 999_999
_FIELDS = {"notes": "", "undone": "", "goal": [*CLEAR], "at_the_most": False, "midway": []}
_FIELDS |= {"played": 0, "abandoned": False, "several": False, "brought": ["clear", 0]}


class Session(NamedTuple):
    notes: Notes
    goal: Goal = CLEAR
    # With no target: its moves are proved to get the most that the deal allows.
    at_the_most: bool = False
    # The lengths that the log had in the middle of a tap, where Undo doesn't stop.
    midway: tuple[int, ...] = ()
    # The target is for a challenge of several deals, to which the player brought so much of a kind.
    several: bool = False
    brought: tuple[str, int] = "clear", 0

    @property
    def head_start(self) -> int:
        return self.brought[1] if self.brought[0] == self.goal.kind else 0

    @property
    def banked(self) -> int:
        """What the challenge had earned before this deal."""
        earlier = sum(map(self.goal.earned, self.notes.earlier))
        return self.head_start + earlier if self.several else 0

    @property
    def total(self) -> int:
        return self.banked + self.goal.earned(self.notes.game)

    @property
    def made(self) -> tuple[str, ...]:
        return self.notes.log

    @property
    def over(self) -> bool:
        """The goal is met. The helper goes on from a dead end, or to correct a card."""
        goal, notes = self.goal, self.notes
        wanted = goal.target if self.several or goal.kind != "clear" else 1
        met = self.at_the_most if wanted is None else self.total >= wanted
        return met and notes.asked not in notes.doubted

    @property
    def asked(self) -> int | None:
        return None if self.over else self.notes.asked

    @property
    def is_at_start(self) -> bool:
        """The stock may still be entered first."""
        return not (self.notes.moves or self.notes.scouting or len(DECK) - 1 in self.notes.known)

    @property
    def question(self) -> object:
        """All that its advice depends on."""
        return self.notes, self.goal, self.several, self.brought

    def begun(self, line: Iterable[str]) -> bool:
        return any("=" in entry for entry in line)


def new_play(mode: Mode, entropy: int, entries: Iterable[str]) -> Play:
    notes = notes_from(entries)
    return Play(mode, f"{mode.name}.{fingerprint(str(entropy))}", notes.game, own=Session(notes))


def dump(play: Play) -> dict[str, object]:
    own: Session = play.own
    data = {"notes": " ".join(own.made), "undone": " ".join(play.undone), "goal": [*own.goal]}
    rest = {"at_the_most": own.at_the_most, "several": own.several, "midway": [*own.midway]}
    rest |= {"brought": [*own.brought], "played": play.played, "abandoned": play.abandoned}
    return {name: value for name, value in (data | rest).items() if value != _FIELDS[name]}


def parse(mode: Mode, game_id: str, stored: object) -> Play:
    data = with_defaults(stored, _FIELDS)
    kind, scoring, target = row(data["goal"], 3)
    require(data["notes"] and "." in game_id, "a helper's game")
    target = None if target is None else within(target, LAST_TARGET)
    goal = Goal(one_of(kind, KINDS), one_of(scoring, SCORINGS), target)
    midway = tuple(checked(length, int) for length in data["midway"])
    own = Session(notes_from(data["notes"].split()), goal, data["at_the_most"], midway)
    kind, amount = row(data["brought"], 2)
    brought = one_of(kind, KINDS), within(amount, LAST_TARGET)
    own = own._replace(several=data["several"], brought=brought)
    play = Play(mode, game_id, own.notes.game, undone=tuple(data["undone"].split()), own=own)
    return play._replace(played=within(data["played"], LAST_MOMENT), abandoned=data["abandoned"])
