"""Work that a position calls for, however it came onto the table."""

from tripeaks.app.commands.late_code import COACH, REACH, SOLVER
from tripeaks.app.effects import Say
from tripeaks.app.modes import Play
from tripeaks.app.state import Job, Outcome, State
from tripeaks.app.storage.store import Store
from tripeaks.helper.notes import Notes
from tripeaks.rules import rewound
from tripeaks.steps import loading
from tripeaks.words.helper import counsel


def followed_up(state: State) -> State:
    play, notes = state.play, state.play.notes
    if play.mode.dated and play.over and play.id not in state.best_wins:
        state = state.with_job(play.id, _find_best_win(play))
        return state._replace(best_wins={**state.best_wins, play.id: None})
    if notes and notes != state.counsel[0] and notes.asked is None and not play.over:
        return state.with_job("counsel", _advise(notes))._replace(counsel=(notes, None))
    return state


def _find_best_win(play: Play) -> Job:
    yield from loading(*SOLVER)
    from tripeaks.analysis.solver import solve_steps

    best = (yield from solve_steps(rewound(play.game, 0))).best_score
    return lambda state, _: Outcome(state).then(best_wins={**state.best_wins, play.id: best})


def _advise(notes: Notes) -> Job:
    yield from loading(*REACH, *COACH, "helper.knowledge", "helper.advice")
    from tripeaks.helper.advice import advice_steps

    advice = yield from advice_steps(notes.game, notes.known, notes.rewound)

    def advised(state: State, store: Store) -> Outcome:
        said = [Say(counsel(notes, advice))] if state.play.notes == notes else []
        return Outcome(state._replace(counsel=(notes, advice)), *said)

    return advised
