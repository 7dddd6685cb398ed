"""The review: it has the table, and steps through a finished game or its best line."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from tripeaks.app.core import Play, Scene, Store, command, own_command
from tripeaks.app.core.state import Holder, Job, Panel, Said, State
from tripeaks.app.practice import PRACTICE, go_mode
from tripeaks.app.practice.tools import can_win
from tripeaks.app.review import NO_REVIEW
from tripeaks.app.storage.results import result_record
from tripeaks.app.table import keys, placing
from tripeaks.app.table.playing import shown_move
from tripeaks.game import DECK, Game, Move, positions_of
from tripeaks.language import _, lazy

if TYPE_CHECKING:
    from tripeaks.review.findings import Review

_MS_PER_MOVE = 450
_STEPS_BY_KEY = {**keys.STEP_BY_ARROW, "home": -len(DECK), "end": len(DECK)}
_ONLY_A_REVIEW = lazy("This is the review. To play this position, choose Try again from here.")


class Lookback(Holder):
    # The panel that it was opened from, and closes to.
    origin: Panel | None

    @own_command
    def close_review(self, state: State, store: Store) -> State:
        state = state.cleared()
        state = state.saying(_("Review closed."), state.holder.spoken(state))
        return self.origin.refreshed(state.opening(self.origin), store) if self.origin else state


@dataclass(frozen=True, eq=False)
class Reviewing(Lookback):
    away = NO_REVIEW
    play: Play
    findings: "Review"
    # Of the game or, while that is being watched, of the best line.
    positions: Sequence[Game]
    at: int
    origin: Panel | None
    # How long before it was opened from there the game had ended.
    age: int
    # Once the player has chosen a position, nothing that arrives later may move it.
    steered: bool = False
    # Meanwhile: the position of the game to go back to.
    back: int | None = None
    rolling: bool = False
    # The chart, the figures and the slips show.
    detailed: bool = False
    skill: float | None = None
    # The slips, by the number of the move, whose better move has been found or asked for.
    told: frozenset[int] = frozenset()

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
    def can_be_won(self) -> bool | None:
        """From where a retry would start. None until that is known."""
        from_the_start = self.back is not None or self.at == len(self.positions) - 1
        return self.findings.winnable_after(0 if from_the_start else self.at)

    @property
    def caption(self) -> str:
        from tripeaks.review.words import position_words

        if self.best_line:
            message = _("The best line, after move {move} of {moves}.")
            return message.format(move=self.at, moves=self.best_line - 1)
        position = self.positions[self.at]
        return position_words(
            self.findings, position, secret=self.is_secret, plain=not self.detailed
        )

    def position(self, state: State) -> Game:
        return self.positions[self.at]

    def tap(self, state: State, store: Store, move: Move) -> State:
        return state.moving("shake", move).rebuffing(_ONLY_A_REVIEW)

    def key(self, state: State, store: Store, name: str, focus: Move | None) -> State:
        if name == "escape":
            return self.close_review(state, store)
        steps = _STEPS_BY_KEY.get(name)
        return self.step(state, store, steps) if steps else state.then(ignored=True)

    def scene(self, state: State) -> Scene:
        from tripeaks.app.review.view import review_view

        view = review_view(self, state.remark)
        return Scene(view, self.play.game.state, "verdict", "review-panel", state.remark)

    def spoken(self, state: State) -> str:
        return _ONLY_A_REVIEW()

    def with_findings(self, findings: "Review", skill: float | None) -> "Reviewing":
        at = (findings.turning_point or 1) - 1 if findings.verdict and not self.steered else self.at
        return replace(self, findings=findings, skill=skill, at=at)

    @own_command
    def details(self, state: State, store: Store) -> State:
        return state._replace(lookback=replace(self, detailed=not self.detailed), said=Said())

    @own_command
    def reveal(self, state: State, store: Store) -> State:
        """Show me: the costliest slip's better move, and every other's."""
        from tripeaks.review.findings import costliest_first

        slips = [slip.move for slip in costliest_first(self.findings)]
        told = replace(self, told=frozenset(slips))
        return told.go_to(state, store, slips[0] - 1) if slips else state

    @own_command
    def step(self, state: State, store: Store, by: int, *, rolling: bool = False) -> State:
        at = max(0, min(self.at + by, last := len(self.positions) - 1))
        shown = replace(self, at=at, steered=True, rolling=rolling and at < last)
        state = shown_move(state, self.positions[at]) if at == self.at + 1 else state
        state = state._replace(lookback=shown, said=Said()).saying(shown.caption)
        return state.then(later=("tick", _MS_PER_MOVE)) if shown.rolling else state

    @own_command
    def go_to(self, state: State, store: Store, value: int | str) -> State:
        """A position of the player's own game."""
        own = self.positions if self.back is None else positions_of(self.play.game)
        return replace(self, positions=own, at=int(value), back=None).step(state, store, 0)

    @own_command
    def watch(self, state: State, store: Store) -> State:
        """Play the best line out, or go back from it to the player's own game."""
        if self.back is not None:
            return self.go_to(state, store, self.back)
        if not ((solution := self.findings.solution) and solution.moves):
            return state
        line = positions_of(self.positions[0].play(*solution.moves))
        shown = replace(self, positions=line, at=0, back=self.at, steered=True, rolling=True)
        state = state._replace(lookback=shown).moving("deal").then(later=("tick", 2 * _MS_PER_MOVE))
        return state.saying(_("Playing the best line. An arrow key or a step pauses it."))

    @own_command
    def play_on(self, state: State, store: Store) -> State:
        """With the best line, from where it was paused."""
        paused = self.at + 1 < self.best_line and not self.rolling
        return self.step(state.then(focus="watch"), store, 1, rolling=True) if paused else state

    @own_command
    def tick(self, state: State, store: Store) -> State:
        return self.step(state, store, 1, rolling=True) if self.rolling else state


def reviewing(state: State) -> Reviewing | None:
    return state.lookback if isinstance(state.lookback, Reviewing) else None


@command
def review(state: State, store: Store, result: str | None = None) -> State:
    """Review the finished game on the table, or that of a result in Statistics."""
    stored = store.load(result_record(result)) if result else None
    if not (play := (stored and stored.replay()) if result else state.play):
        return state.then(open="").notifying(lazy("The moves of that game are no longer kept."))
    if play.own or not play.over:
        return state
    job = _fill_in(play, state.panel if result else None, store.device.now() - play.played)
    return state.cleared().with_job("review", job).then(open="")


def _fill_in(play: Play, origin: Panel | None, age: int) -> Job:
    import tripeaks.app.review.view  # noqa: F401 - the first scene needs it
    from tripeaks.review.findings import Review
    from tripeaks.review.skill import skill_steps
    from tripeaks.review.words import verdict

    findings, known, end = Review(play.game), None, len(play.game.moves)
    opened = Reviewing(play, copy(findings), positions_of(play.game), end, origin, age)
    yield lambda state, _: state._replace(lookback=opened).then(focus="verdict")
    for _step in findings.fill_in():
        news = known != (known := (findings.verdict, findings.chances, findings.solution))
        yield partial(_with_findings, copy(findings), None) if news else None
    yield partial(_with_findings, findings, None)
    yield lambda now, _: now.saying(verdict(findings)) if reviewing(now) else now
    return partial(_with_findings, findings, (yield from skill_steps(play.game)))


def _with_findings(findings: "Review", skill: float | None, state: State, store: Store) -> State:
    shown: Any = state.lookback  # The review, or its drill.
    return state._replace(lookback=shown.with_findings(findings, skill))


@command
def retry(state: State, store: Store) -> State:
    """A second go: from the position that the review shows or, after the end, from the start."""
    shown = reviewing(state)
    play, game = (shown.play, shown.position(state)) if shown else (state.play, state.play.game)
    if play.own or not play.over:
        return state
    game = game if game.state == "playing" else game.start
    again = go_mode(play).second_go(play, game, store.entropy())
    state = placing.put(state, store, again, "visit")
    # That says so, and offers the way back to a position that can be.
    hopeless = shown and shown.can_be_won is False and state.play.id == again.id
    return can_win(state, store) if hopeless and again.mode is PRACTICE else state
