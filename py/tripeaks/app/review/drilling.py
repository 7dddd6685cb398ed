"""The drill: it has the table, and asks for the better move at each of some slips."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tripeaks.app.core import Elements, Job, Panel, Said, Scene, State, Store, command, own_command
from tripeaks.app.records.statistics import Statistics
from tripeaks.app.review import NO_DRILL
from tripeaks.app.review.reviewing import Lookback, Reviewing, reviewing
from tripeaks.app.table import keys, speech
from tripeaks.app.table.playing import refusing
from tripeaks.app.table.position import Mark, position_view
from tripeaks.game import Game, IllegalMoveError, Move, rewound, seen_in
from tripeaks.language import _

if TYPE_CHECKING:
    from tripeaks.review.findings import Review
    from tripeaks.review.slips import Slip


@dataclass(frozen=True, eq=False)
class Drill(Lookback):
    away = NO_DRILL
    # Each in a finished game.
    slips: Sequence[tuple[Game, "Slip"]]
    # What it was opened from.
    review: Reviewing | None = None
    origin: Panel | None = None
    at: int = 0
    answer: Move | None = None
    # What is wrong with the answer. None if nothing is, or while it is being judged.
    fault: "Slip | None" = None
    judged: bool = False
    # The player has found a right move here, or has been shown one.
    solved: bool = False

    @property
    def slip(self) -> "Slip":
        return self.slips[self.at][1]

    def position(self, state: State) -> Game:
        return rewound(self.slips[self.at][0], self.slip.move - 1)

    def tap(self, state: State, store: Store, move: Move) -> State:
        if self.judged and move == self.answer:
            return state._replace(said=Said())
        position = self.position(state)
        try:
            position.play(move)
        except IllegalMoveError as error:
            return refusing(state, position, move, error)
        asked = replace(self, answer=move, fault=None, judged=False)
        state = state._replace(lookback=asked, said=Said())
        return state.with_job("table", _judge(position, move, self.slip))

    def key(self, state: State, store: Store, name: str, focus: Move | None) -> State:
        if name == "escape":
            return self.close_review(state, store)
        return keys.press(state, store, name, focus)

    def scene(self, state: State) -> Scene:
        marks: dict[Move | None, Mark] = {} if self.answer is None else {self.answer: "played"}
        if self.solved:
            marks[self.slip.better] = "better"
        if self.judged or (self.solved and self.answer is None):
            said = self._response(state)
        else:
            said = _("Tap a card, or the stock.") if self.answer is None else speech.THINKING()
        right = str(not self.fault).lower() if self.judged and not state.remark else None
        count = _("Position {number} of {count}: before your move {move}").format(
            number=self.at + 1, count=len(self.slips), move=self.slip.move
        )
        onwards = _("Done") if self.at + 1 == len(self.slips) else _("Next position")
        panel: Elements = {
            "drill-count": {"text": count},
            "answer": {"text": state.remark or said, "data-right": right},
            "show-answer": {"hidden": self.solved},
            "next-slip": {"hidden": not self.solved, "text": onwards},
        }
        view = [*position_view(self.position(state), marks), panel]
        return Scene(view, self.slips[self.at][0].state, "question", "drill-panel", state.remark)

    def spoken(self, state: State) -> str:
        return speech.position(self.position(state))

    def close_review(self, state: State, store: Store) -> State:
        if not self.review:
            return super().close_review(state, store)
        state = state.without_job("table").then(focus="verdict")
        return self.review.go_to(state, store, self.slip.move - 1)

    @own_command
    def next_slip(self, state: State, store: Store) -> State:
        if self.at + 1 == len(self.slips):
            return self.close_review(state, store)
        return Drill(self.slips, self.review, self.origin, self.at + 1).asked(state)

    def with_findings(self, findings: "Review", skill: float | None) -> "Drill":
        return replace(self, review=self.review and self.review.with_findings(findings, skill))

    def reveal(self, state: State, store: Store) -> State:
        shown = replace(self, answer=None, fault=None, judged=False, solved=True)
        return shown.told(state.without_job("table")).then(focus="question")

    def asked(self, state: State) -> State:
        state = state.without_job("table").then(focus="question")
        state = state._replace(lookback=self, said=Said())
        return state.saying(_("What would you play here?"), self.spoken(state))

    def told(self, state: State) -> State:
        if (review := self.review) and self.solved:
            review = replace(review, told=review.told | {self.slip.move})
        state = state._replace(lookback=replace(self, review=review), said=Said())
        return state.saying(self._response(state))

    def _response(self, state: State) -> str:
        from tripeaks.coach.words import briefly
        from tripeaks.review.words import better_move, slip_reason

        seen, slip, fault = seen_in(position := self.position(state)), self.slip, self.fault
        if self.answer is None:  # The player has asked to be shown.
            return better_move(position, slip, plain=True)
        if fault:  # The clue is to the move that will be marked, and to no other.
            clue = slip_reason(seen, fault.reason if fault.better == slip.better else slip.reason)
            return _("There is a better move. A clue to it: “{reason}”").format(reason=clue)
        if self.answer == slip.better:
            return _("Right! {reason}").format(reason=slip_reason(seen, slip.reason))
        draw = _("Right! That is about as good as Hint's move, drawing.")
        take = _("Right! That is about as good as Hint's move, taking {card}.")
        return briefly(seen, slip.better, draw, take)


def _judge(position: Game, move: Move, slip: "Slip") -> Job:
    from tripeaks.review.slips import judge_steps

    fault = None if move == slip.better else (yield from judge_steps(position, move))

    def tell(state: State, store: Store) -> State:
        asked: Any = state.lookback  # This job ends when the drill does.
        judged: Drill = replace(asked, fault=fault, judged=True, solved=asked.solved or not fault)
        return judged.told(state)

    return tell


@command
def drill(state: State, store: Store) -> State:
    if not (shown := reviewing(state)):
        return state
    from tripeaks.review.findings import costliest_first

    slips = [(shown.play.game, slip) for slip in costliest_first(shown.findings)]
    return Drill(slips, replace(shown, rolling=False)).asked(state) if slips else state


@command
def drill_habit(state: State, store: Store) -> State:
    if not (isinstance(panel := state.panel, Statistics) and panel.examples):
        return state
    return Drill(panel.examples, origin=panel).asked(state.cleared()).then(open="")
