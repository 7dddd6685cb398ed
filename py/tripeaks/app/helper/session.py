"""What a helper's game holds beside its position, and how that is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from tripeaks.app.core import LAST_MOMENT, Mode, Play, within
from tripeaks.app.core.records import checked, fingerprint, one_of, require, row, with_defaults
from tripeaks.game import CLEAR, KINDS, SCORINGS, Goal
from tripeaks.helper.notes import Notes, notes_from

LAST_TARGET = 999_999
_FIELDS = {"notes": "", "undone": "", "goal": [*CLEAR], "at_the_most": False, "midway": []}
_FIELDS |= {"played": 0, "abandoned": False}


class Session(NamedTuple):
    notes: Notes
    goal: Goal = CLEAR
    # With no target: its moves are proved to get the most that the deal allows.
    at_the_most: bool = False
    # The lengths that the log had in the middle of a tap, where Undo doesn't stop.
    midway: tuple[int, ...] = ()

    @property
    def made(self) -> tuple[str, ...]:
        return self.notes.log

    @property
    def over(self) -> bool:
        """The goal is met. The helper goes on from a dead end, or to correct a card."""
        goal, notes = self.goal, self.notes
        met = self.at_the_most if goal.wanted is None else goal.is_met_in(notes.game)
        return met and notes.asked not in notes.doubted

    @property
    def asked(self) -> int | None:
        return None if self.over else self.notes.asked

    @property
    def question(self) -> object:
        """All that its advice depends on."""
        return self.notes, self.goal

    def begun(self, line: Iterable[str]) -> bool:
        return any("=" in entry for entry in line)


def new_play(mode: Mode, entropy: int, entries: Iterable[str]) -> Play:
    notes = notes_from(entries)
    return Play(mode, f"{mode.name}.{fingerprint(str(entropy))}", notes.game, own=Session(notes))


def dump(play: Play) -> dict[str, object]:
    own: Session = play.own
    data = {"notes": " ".join(own.made), "undone": " ".join(play.undone), "goal": [*own.goal]}
    rest = {"at_the_most": own.at_the_most, "midway": [*own.midway]}
    fields = {**data, **rest, "played": play.played, "abandoned": play.abandoned}
    return {name: value for name, value in fields.items() if value != _FIELDS[name]}


def parse(mode: Mode, game_id: str, stored: object) -> Play:
    data = with_defaults(stored, _FIELDS)
    kind, scoring, target = row(data["goal"], 3)
    require(data["notes"] and "." in game_id, "a helper's game")
    target = None if target is None else within(target, LAST_TARGET)
    goal = Goal(one_of(kind, KINDS), one_of(scoring, SCORINGS), target)
    midway = tuple(checked(length, int) for length in data["midway"])
    own = Session(notes_from(data["notes"].split()), goal, data["at_the_most"], midway)
    play = Play(mode, game_id, own.notes.game, undone=tuple(data["undone"].split()), own=own)
    return play._replace(played=within(data["played"], LAST_MOMENT), abandoned=data["abandoned"])
