"""What one page holds. A command takes it, and returns the next."""

from collections.abc import Callable, Generator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple, TypedDict, Unpack

from tripeaks.app.modes import AnyGame, Mode, Play
from tripeaks.app.storage.records import Trouble
from tripeaks.app.storage.results import Result
from tripeaks.app.storage.settings import Settings
from tripeaks.app.storage.store import Store
from tripeaks.rules import DRAW, Aces, Game, Move
from tripeaks.words.catalogue import Words

if TYPE_CHECKING:
    from tripeaks.helper import facts
    from tripeaks.review.findings import Review
    from tripeaks.review.skill import Assessment, TooFew
    from tripeaks.words.calendar import DayStatus

Update = Callable[["State", Store], "State"]
# Long work, which the page steps between frames. It changes the state by handing out updates.
Job = Generator[Update | None, None, Update | None]
Motion = Literal["deal", "fly", "points", "shake", "celebrate"]
Focus = Move | Literal["table", "review", "calendar"]


class Effects(TypedDict, total=False):
    """What the page does once. `Reply` in `static/types.d.ts` explains them."""

    say: str
    beep: int
    motions: list[tuple[Motion, Move, str]]
    focus: Focus
    open: Literal["", "statistics", "unfinished", "share", "calendar", "chooser"]
    download: dict[str, str]
    copy: str
    tick: int
    ignored: bool


class Tab(NamedTuple):
    # The page's address, without a fragment.
    address: str
    today: date
    # The id of the game that this tab last had on each mode's table.
    tables: Mapping[Mode, str]
    # False once the browser has said that it may clear its storage.
    persistent: bool = True
    dismissed: frozenset[Trouble] = frozenset()


class Stored(NamedTuple):
    """What shows beside the game, as storage has it."""

    settings: Settings = Settings()
    best: int = 0
    streak: int = 0
    way_back: str = ""
    troubles: frozenset[Trouble] = frozenset()


class Said(NamedTuple):
    """About the position on the table. It goes when that does."""

    words: Words | None = None
    # The move to mark and, where it is the first of the best line, the others.
    move: Move | None = None
    line: tuple[Move, ...] | None = None
    # To show the best line, to let aces wrap, or to go back to the position after so many moves.
    offer: Literal["show me", "wrap"] | int | None = None
    # Why the last tap or key did nothing.
    rebuff: Words | None = None
    # The helper's target field holds something that is no target.
    bad_target: bool = False
    new_best: bool = False


class Found(NamedTuple):
    """What was worked out unasked: the helper's advice, or a finished Daily's best win."""

    about: object = None
    advice: "facts.Advice | None" = None
    best_win: int | None = None


class Reviewing(NamedTuple):
    play: Play
    findings: "Review"
    # Of the game or, while that is being watched, of the best line.
    positions: Sequence[Game]
    at: int
    # Once the player has chosen a position, nothing that arrives later may move it.
    steered: bool = False
    # Meanwhile: the position of the game to go back to.
    back: int | None = None
    rolling: bool = False
    skill: float | None = None

    @property
    def best_line(self) -> int:
        """How many positions it has, while it is on the table."""
        return 0 if self.back is None else len(self.positions)

    @property
    def can_be_won(self) -> bool | None:
        """From where a retry would start. None until that is known."""
        from_the_start = self.back is not None or self.at == len(self.positions) - 1
        return self.findings.winnable_after(0 if from_the_start else self.at)


class Statistics(NamedTuple):
    mode: Mode
    aces: Aces
    now: int
    # Oldest first, or None while they are being read.
    results: Sequence[Result] | None = None
    streak: int | None = None
    # While games are being rated, how many are left.
    skill: "Assessment | TooFew | int" = 0
    # The id of a result, and a move of it that shows the costliest habit.
    example: tuple[str, int] | None = None


class Unfinished(NamedTuple):
    now: int
    plays: Sequence[AnyGame] | None = None
    # Those that the bin has taken since the panel opened.
    deleted: tuple[AnyGame, ...] = ()


class Calendar(NamedTuple):
    today: date
    cursor: date
    # The days of the cursor's month.
    days: Mapping[date, "DayStatus"]


class Shared(NamedTuple):
    title: Words
    text: Words


class Chooser(NamedTuple):
    aces: Aces
    refusal: tuple[Literal["number", "typed"], Words] | None = None


Panel = Statistics | Unfinished | Calendar | Shared | Chooser


class State(NamedTuple):
    tab: Tab
    play: AnyGame
    stored: Stored = Stored()
    said: Said = Said()
    notice: Words | None = None
    review: Reviewing | None = None
    # The one that was last opened.
    panel: Panel | None = None
    jobs: Mapping[str, Job] = {}
    found: Found = Found()
    effects: Effects = {}  # noqa: RUF012 - never changed in place

    def then(self, **effects: Unpack[Effects]) -> "State":
        return self._replace(effects=self.effects | effects)

    def saying(self, *words: str) -> "State":
        """To a screen reader."""
        return self.then(say=" ".join(filter(None, (self.effects.get("say"), *words))))

    def moving(self, kind: Motion, move: Move = DRAW, text: str = "") -> "State":
        return self.then(motions=[*self.effects.get("motions", ()), (kind, move, text)])

    def notifying(self, words: Words) -> "State":
        """Tell everyone, in a notice that blocks nothing and goes when play goes on."""
        return self._replace(notice=words).saying(words())

    def rebuffing(self, words: Words) -> "State":
        """Say why nothing happened, in words that show with or without motion."""
        return self._replace(said=self.said._replace(rebuff=words)).saying(words())

    def with_job(self, name: str, job: Job) -> "State":
        """The newest job goes first, and takes the place of any other of its name."""
        return self._replace(jobs={**self.without_job(name).jobs, name: job})

    def without_job(self, *names: str) -> "State":
        return self._replace(jobs={at: job for at, job in self.jobs.items() if at not in names})
