"""What one page holds. A command takes it, and returns the next."""

from collections.abc import Callable, Generator, Mapping
from datetime import date
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypedDict, Unpack

from tripeaks.app.core.play import Play
from tripeaks.app.core.records import Trouble
from tripeaks.app.core.screen import Elements, Scene
from tripeaks.app.core.settings import Settings
from tripeaks.app.core.store import Store
from tripeaks.game import DRAW, Game, Move, importing_first
from tripeaks.language import Words

Update = Callable[["State", Store], "State"]
# Long work, which the page steps between frames. It changes the state by handing out updates.
Job = Generator[Update | None, None, Update | None]
Motion = Literal["deal", "fly", "points", "summit", "shake", "celebrate", "best"]
CopyState = Literal["whole", "unconfirmed", "mending", "partial", "no room", "none"]


class Holder(Protocol):
    """Whatever has the table: a mode with its game, a review or the drill."""

    # What its own elements are set to while something else has the table.
    away: ClassVar[Elements] = {}

    def position(self, state: "State") -> Game:
        """The one that the table shows."""
        return state.play.game

    def tap(self, state: "State", store: Store, move: Move) -> "State": ...

    def key(self, state: "State", store: Store, name: str, focus: Move | None) -> "State": ...

    def scene(self, state: "State") -> Scene: ...

    def spoken(self, state: "State") -> str:
        """Where things stand, for a screen reader."""


class Panel:
    """What a dialog shows. `name` is the dialog's id."""

    name = ""

    def view(self) -> Elements:
        raise NotImplementedError

    def refreshed(self, state: "State", store: Store) -> "State":
        """Another tab has saved, or time has passed."""
        return state


class Effects(TypedDict, total=False):
    """What the page does once. `Reply` in `static/types.d.ts` explains them."""

    say: str
    beep: int
    motions: list[tuple[Motion, Move, str]]
    # A move's card, "table" for wherever play goes on, or an element's id.
    focus: int | str
    open: str
    download: dict[str, str]
    copy: str
    share: bool
    later: tuple[str, int]
    ignored: bool


class Tab(NamedTuple):
    # The page's address, without a fragment.
    address: str
    today: date
    # By a mode's name, the id of the game that this tab last had on its table.
    tables: Mapping[str, str]
    # The games that were on the table since this tab's last move, the latest last.
    trail: tuple[str, ...] = ()
    # False once the browser has said that it may clear its storage.
    persistent: bool = True
    # How the game can be installed here: at the browser's "prompt", "by hand", or not at all.
    installs: str = ""
    dismissed: frozenset[Trouble] = frozenset()


class Stored(NamedTuple):
    """What shows beside the game, as storage has it."""

    settings: Settings = Settings()
    best: int = 0
    way_back: str = ""
    troubles: frozenset[Trouble] = frozenset()
    # The mode's, from `settle`.
    own: Any = None


class Said(NamedTuple):
    """About the position on the table. It goes when that does."""

    words: Words | None = None
    # Hint's move, the run that it spells out, and its full reason with the odds.
    move: Move | None = None
    run: tuple[int, ...] = ()
    explained: Words | None = None
    # The id of the button that goes with the words, and for one that goes back, to which move.
    offer: str = ""
    back_to: int | None = None
    # Why the last tap or key did nothing, and the id of the field, if it was what that holds.
    rebuff: Words | None = None
    field: str = ""
    new_best: bool = False


class Offline(NamedTuple):
    copy: CopyState | None = None
    # What the player takes to be so. Only a change from it is worth a note on the table.
    known: CopyState | None = None
    is_news: bool = False


class Found(NamedTuple):
    """What the mode's `follow_up` has worked out."""

    about: object = None
    answer: Any = None


class State(NamedTuple):
    tab: Tab
    play: Play
    stored: Stored = Stored()
    said: Said = Said()
    notice: Words | None = None
    # What shows a position of a finished game, in place of `play`.
    lookback: Holder | None = None
    # The one that was last opened.
    panel: Panel | None = None
    jobs: Mapping[str, Job] = {}
    found: Found = Found()
    offline: Offline = Offline()
    effects: Effects = {}  # noqa: RUF012 - never changed in place

    @property
    def holder(self) -> Holder:
        return self.lookback or self.play.mode

    @property
    def face_up(self) -> bool:
        """Whether the covered cards show."""
        return self.stored.settings.face_up and self.play.mode.has_tools and not self.lookback

    @property
    def remark(self) -> str:
        """What the table says of its position."""
        words = self.said.rebuff or self.said.words
        return words() if words else ""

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

    def opening(self, panel: Panel) -> "State":
        return self._replace(panel=panel).then(open=panel.name)

    def cleared(self) -> "State":
        """Without whatever was being said or worked out about the position that was there."""
        state = self.without_job("table", "review") if self.jobs else self
        return state._replace(said=Said(), lookback=None, notice=None)

    def with_job(self, name: str, job: Job) -> "State":
        """The newest goes first, in place of any of its name. "table" ends with the position."""
        return self._replace(jobs={**self.without_job(name).jobs, name: importing_first(job)})

    def without_job(self, *names: str) -> "State":
        return self._replace(jobs={at: job for at, job in self.jobs.items() if at not in names})
