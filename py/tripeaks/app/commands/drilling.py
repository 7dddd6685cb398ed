"""The drill: find the better move at each slip. Like the review, it only reads."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tripeaks.app.commands import table
from tripeaks.app.state import Drill, Job, Said, State, Statistics
from tripeaks.app.storage.store import Store
from tripeaks.app.words import speech
from tripeaks.game import Game, IllegalMoveError, Move

if TYPE_CHECKING:
    from tripeaks.review.slips import Slip


def drill(state: State, store: Store) -> State:
    if not (shown := state.review) or state.drill:
        return state
    from tripeaks.review.findings import costliest_first  # It comes with the review.

    state = state._replace(review=shown._replace(rolling=False))
    return _start(state, [(shown.play.game, slip) for slip in costliest_first(shown.findings)])


def drill_habit(state: State, store: Store) -> State:
    if not (isinstance(panel := state.panel, Statistics) and panel.examples):
        return state
    return _start(table.cleared(state), panel.examples, panel).then(open="")


def _start(
    state: State, slips: Sequence[tuple[Game, "Slip"]], origin: Statistics | None = None
) -> State:
    return _ask(state, Drill(slips, origin=origin)) if slips else state


def _ask(state: State, asked: Drill) -> State:
    from tripeaks.app.words.drill import question  # It comes with the slips.

    state = state.without_job("table")._replace(drill=asked, said=Said())
    return state.saying(question(), speech.position(asked.position)).then(focus="drill")


def answer(state: State, move: Move) -> State:
    if not (asked := state.drill) or (asked.judged and move == asked.answer):
        return state._replace(said=Said())
    try:
        asked.position.play(move)
    except IllegalMoveError as error:
        return state.moving("shake", move).rebuffing(error.words)
    asked = asked._replace(answer=move, fault=None, judged=False)
    return state._replace(drill=asked, said=Said()).with_job("table", _judge(asked, move))


def _judge(asked: Drill, move: Move) -> Job:
    from tripeaks.review.slips import judge_steps

    fault = None if move == asked.slip.better else (yield from judge_steps(asked.position, move))
    judged = asked._replace(fault=fault, judged=True, solved=asked.solved or not fault)
    return lambda state, _: _tell(state, judged)


def _tell(state: State, asked: Drill) -> State:
    from tripeaks.app.words.drill import response

    shown = state.review
    if shown and asked.solved:
        state = state._replace(review=shown._replace(told=shown.told | {asked.slip.move}))
    said = response(asked.position, asked.slip, asked.answer, asked.fault)
    return state._replace(drill=asked, said=Said()).saying(said)


def show_answer(state: State, asked: Drill) -> State:
    shown = asked._replace(answer=None, fault=None, judged=False, solved=True)
    return _tell(state.without_job("table"), shown).then(focus="drill")


def ask_next(state: State, asked: Drill) -> State:
    return _ask(state, Drill(asked.slips, asked.at + 1, origin=asked.origin))
