"""What one page holds, and what a command returns: the next state, with its effects."""

from collections.abc import Callable, Generator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple

from tripeaks.app.effects import Effect
from tripeaks.app.modes import Mode, Play
from tripeaks.app.storage.records import Trouble
from tripeaks.app.storage.results import Result
from tripeaks.app.storage.settings import Settings
from tripeaks.app.storage.store import Store
from tripeaks.rules import Aces, Game, Move
from tripeaks.words.catalogue import Words

if TYPE_CHECKING:
    from tripeaks.helper import facts
    from tripeaks.helper.notes import Notes
    from tripeaks.review.findings import Review
    from tripeaks.review.skill import Assessment, TooFew
    from tripeaks.words.calendar import DayStatus

Update = Callable[["State", Store], "Outcome"]
# Long work, which the page steps between frames. It changes the state by handing out updates.
Job = Generator[Update | None, None, Update | None]


class Aside(NamedTuple):
    """A remark about one position, such as a hint. It is shown only beside that position."""

    game: Game
    words: Words
    move: Move | None = None
    # Where the move is the first of the best line: the others.
    line: tuple[Move, ...] | None = None
    # To show the best line, or to go back to the position after so many moves.
    offer: Literal["show me"] | int | None = None


class Reviewing(NamedTuple):
    play: Play
    findings: "Review"
    positions: Sequence[Game]
    at: int
    # Once the player has chosen a position, nothing that arrives later may move it.
    steered: bool = False
    # While the best line is on the table: its positions, and how far it has been played.
    line: Sequence[Game] = ()
    line_at: int = 0
    rolling: bool = False
    skill: float | None = None

    @property
    def position(self) -> Game:
        return self.line[self.line_at] if self.line else self.positions[self.at]

    @property
    def can_be_won(self) -> bool | None:
        """From where a retry would start. None until that is known."""
        from_the_start = self.line or self.position.state != "playing"
        return self.findings.winnable_after(0 if from_the_start else self.at)


class Statistics(NamedTuple):
    mode: Mode
    aces: Aces
    now: int
    # Oldest first, or None while they are being read.
    results: Sequence[Result] | None = None
    streak: int = 0


class Skill(NamedTuple):
    # None while games are being rated.
    assessment: "Assessment | TooFew | None" = None
    # The id of a result, and a move of it that shows the costliest habit.
    example: tuple[str, int] | None = None
    to_rate: int = 0


class Calendar(NamedTuple):
    today: date
    cursor: date
    # The days of the cursor's month.
    days: Mapping[date, "DayStatus"]


class State(NamedTuple):
    # The page's address, without a fragment.
    address: str
    today: date
    # The game on the table.
    play: Play
    # The id of the game that this tab last had on each mode's table.
    tables: Mapping[Mode, str]
    # Until the next move: the game that a link, a retry or a choice has put aside.
    came_from: str | None = None

    # Read from storage after each command.
    settings: Settings = Settings()
    best: int = 0
    streak: int = 0
    way_back: Play | None = None
    troubles: frozenset[Trouble] = frozenset()

    aside: Aside | None = None
    # Why the last tap or key did nothing.
    rebuff: Words | None = None
    review: Reviewing | None = None
    notice: Words | None = None
    dismissed: frozenset[Trouble] = frozenset()
    # False once the browser has said that it may clear its storage.
    persistent: bool = True
    new_best: Game | None = None
    # The best winning score of each finished Daily's deal, by the game's id.
    best_wins: Mapping[str, int | None] = {}
    # The helper's notes that were last thought about, and its advice once that is found.
    counsel: "tuple[Notes | None, facts.Play | facts.Rewind | facts.Lost | None]" = None, None
    jobs: Mapping[str, Job] = {}

    # What the panels show.
    statistics: Statistics | None = None
    skill: Skill = Skill()
    unfinished: tuple[int, Sequence[Play]] | None = None
    calendar: Calendar | None = None
    # A title, and the text to share.
    shared: tuple[Words, Words] | None = None
    # The setting for the next deal that is chosen, where that isn't the game's own.
    wanted_aces: Aces | None = None
    refusal: tuple[Literal["number", "typed"], Words] | None = None

    def with_job(self, name: str, job: Job) -> "State":
        """The newest job goes first, and takes the place of any other of its name."""
        return self._replace(jobs={**self.without_job(name).jobs, name: job})

    def without_job(self, name: str) -> "State":
        if name not in self.jobs:
            return self
        return self._replace(jobs={each: job for each, job in self.jobs.items() if each != name})


class Outcome:
    def __init__(self, state: State, *effects: Effect) -> None:
        self.state, self.effects = state, effects

    def then(self, *effects: Effect, **changes: object) -> "Outcome":
        state = self.state._replace(**changes) if changes else self.state  # type: ignore[arg-type]
        return Outcome(state, *self.effects, *effects)
