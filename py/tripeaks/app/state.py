"""What one page holds. A command takes it, and returns the next."""

from collections.abc import Callable, Generator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple, TypedDict, Unpack

from tripeaks.app.modes import AnyGame, Mode, Play
from tripeaks.app.storage.records import Trouble
from tripeaks.app.storage.results import Result
from tripeaks.app.storage.settings import Settings
from tripeaks.app.storage.store import Store
from tripeaks.app.words.notices import CopyState
from tripeaks.app.words.table import by_the_free_cards
from tripeaks.game import DRAW, Aces, Game, Move, rewound
from tripeaks.language import Words

if TYPE_CHECKING:
    from tripeaks.app.words.calendar import DayStatus
    from tripeaks.helper import facts
    from tripeaks.reading.result import Typed
    from tripeaks.review.findings import Review
    from tripeaks.review.skill import Assessment, TooFew
    from tripeaks.review.slips import Slip

Update = Callable[["State", Store], "State"]
# Long work, which the page steps between frames. It changes the state by handing out updates.
Job = Generator[Update | None, None, Update | None]
Motion = Literal["deal", "fly", "points", "summit", "shake", "celebrate"]
Focus = Move | Literal["table", "review", "drill", "calendar"]


class Effects(TypedDict, total=False):
    """What the page does once. `Reply` in `static/types.d.ts` explains them."""

    say: str
    beep: int
    motions: list[tuple[Motion, Move, str]]
    focus: Focus
    open: Literal["", "statistics", "unfinished", "share", "calendar", "chooser"]
    download: dict[str, str]
    copy: str
    share: bool
    later: tuple[Literal["tick", "end_offline_note"], int]
    ignored: bool


class Tab(NamedTuple):
    # The page's address, without a fragment.
    address: str
    today: date
    # The id of the game that this tab last had on each mode's table.
    tables: Mapping[Mode, str]
    # The games that were on the table since this tab's last move, the latest last.
    trail: tuple[str, ...] = ()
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
    # Beside a finished Daily: whether its deal was won afterwards, and a day that is still to play.
    solved_later: bool = False
    next_day: date | None = None


class Said(NamedTuple):
    """About the position on the table. It goes when that does."""

    words: Words | None = None
    # Hint's.
    move: Move | None = None
    # The best line, wrapping aces, an easy deal, the start, or the position after so many moves.
    offer: Literal["show me", "wrap", "easy", "start"] | int | None = None
    # Why the last tap or key did nothing.
    rebuff: Words | None = None
    # The helper's target field holds something that is no target.
    bad_target: bool = False
    new_best: bool = False


class Offline(NamedTuple):
    copy: CopyState | None = None
    # What the player takes to be so. Only a change from it is worth a note on the table.
    known: CopyState | None = None
    is_news: bool = False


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
    # The slips, by the number of the move, whose better move has been found or asked for.
    told: frozenset[int] = frozenset()
    # The list that it was opened from, and closes to.
    origin: "Statistics | None" = None

    @property
    def is_secret(self) -> bool:
        """Whether the move that comes next is a slip not yet told, or may turn out to be one."""
        slips = self.findings.slips
        return slips is None or self.at + 1 in {slip.move for slip in slips} - self.told

    @property
    def best_line(self) -> int:
        """How many positions it has, while it is on the table."""
        return 0 if self.back is None else len(self.positions)

    @property
    def paused(self) -> bool:
        return self.at + 1 < self.best_line and not self.rolling

    @property
    def can_be_won(self) -> bool | None:
        """From where a retry would start. None until that is known."""
        from_the_start = self.back is not None or self.at == len(self.positions) - 1
        return self.findings.winnable_after(0 if from_the_start else self.at)


class Drill(NamedTuple):
    """Asks for the better move at each of some slips, each in a finished game."""

    slips: Sequence[tuple[Game, "Slip"]]
    at: int = 0
    answer: Move | None = None
    # What is wrong with the answer. None if nothing is, or while it is being judged.
    fault: "Slip | None" = None
    judged: bool = False
    # The player has found a right move here, or has been shown one.
    solved: bool = False
    origin: "Statistics | None" = None

    @property
    def slip(self) -> "Slip":
        return self.slips[self.at][1]

    @property
    def game(self) -> Game:
        return self.slips[self.at][0]

    @property
    def position(self) -> Game:
        return rewound(self.game, self.slip.move - 1)


class Statistics(NamedTuple):
    mode: Mode
    aces: Aces
    now: int
    # Oldest first, or None while they are being read.
    results: Sequence[Result] | None = None
    streak: int | None = None
    # While games are being rated, how many are left.
    skill: "Assessment | TooFew | int" = 0
    # Slips that show the costliest habit.
    examples: Sequence[tuple[Game, "Slip"]] = ()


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
    points: int


class Shared(NamedTuple):
    title: Words
    text: Words


class Chooser(NamedTuple):
    aces: Aces
    refusal: Words | None = None
    # What the field holds: a deal, why it is none yet, or a number. None until it is read.
    holds: "Typed | Words | Literal['number'] | None" = None
    # The text that was last read, and its two switches: the rows, and the stock.
    text: str = ""
    flips: tuple[bool, bool] = (False, False)


Panel = Statistics | Unfinished | Calendar | Shared | Chooser


class State(NamedTuple):
    tab: Tab
    play: AnyGame
    stored: Stored = Stored()
    said: Said = Said()
    notice: Words | None = None
    review: Reviewing | None = None
    drill: Drill | None = None
    # The one that was last opened.
    panel: Panel | None = None
    jobs: Mapping[str, Job] = {}
    found: Found = Found()
    offline: Offline = Offline()
    effects: Effects = {}  # noqa: RUF012 - never changed in place

    @property
    def looks_back(self) -> bool:
        """Whether the table shows a position of a finished game, in place of `play`."""
        return bool(self.review or self.drill)

    @property
    def game_in_hand(self) -> Game:
        """The position that a tap or a key would be a move in."""
        return self.drill.position if self.drill else self.play.game

    @property
    def face_up(self) -> bool:
        """Whether the covered cards show."""
        return self.stored.settings.face_up and self.play.mode.has_tools and not self.looks_back

    @property
    def remark(self) -> str:
        """What the table says of its position."""
        said = self.said
        words = said.rebuff or said.words
        is_hint = not said.rebuff and said.move is not None
        text = words() if words else ""
        return f"{text} {by_the_free_cards()}" if is_hint and self.face_up else text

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
