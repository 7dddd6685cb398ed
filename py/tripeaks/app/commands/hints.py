"""Practice's help: the coach's hint, which can't peek, and "Can I still win?", which does.

Each loads its own code as a first step, so that the tap that asks for it isn't held up.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tripeaks.app.commands import COACH, REACH, SOLVER, table
from tripeaks.app.commands.playing import practice_game
from tripeaks.app.modes import Play
from tripeaks.app.state import Job, Said, State, Update
from tripeaks.app.storage.games import save_game
from tripeaks.app.storage.store import Store
from tripeaks.app.words import speech
from tripeaks.app.words import table as words
from tripeaks.game import GAME_OVER, Game, Steps, loading, positions_of, seen_in
from tripeaks.language import Words


def hint(state: State, store: Store) -> State:
    return _ask(state, store, _hint_job, words.thinking)


def can_win(state: State, store: Store) -> State:
    return _ask(state, store, _outlook_job, words.peeking, at_a_dead_end=True)


def show_me(state: State, store: Store) -> State:
    return _ask(state, store, _line_job, words.peeking).then(focus="table")


def _ask(
    state: State,
    store: Store,
    job: Callable[[Game], Job],
    wait: Words,
    *,
    at_a_dead_end: bool = False,
) -> State:
    if not (play := practice_game(state)):
        return state
    if play.over and not (at_a_dead_end and play.game.board):
        return state.rebuffing(GAME_OVER)
    return table.working(table.helped(state, store), job(play.game), wait)


def _telling(game: Game, said: Said) -> Update:
    advised = speech.advised(game, said.move)
    return lambda now, _: (told := now._replace(said=said)).saying(advised, told.remark)


def _hint_job(game: Game) -> Job:
    yield from loading(*COACH, "coach.reasons", "coach.words")
    from tripeaks.coach.advice import advice_steps
    from tripeaks.coach.words import hint_words

    seen = seen_in(game)
    advice = yield from advice_steps(seen)
    return _telling(game, Said(partial(hint_words, seen, advice), advice.move))


def _outlook_job(game: Game) -> Job:
    return _telling(game, (yield from _outlook_steps(game)))


def _outlook_steps(game: Game) -> Steps[Said]:
    yield from loading(*REACH)
    from tripeaks.solver.reach import outlook_steps

    positions = positions_of(game)
    outlook = yield from outlook_steps(positions[0])
    winnable = sum(map(outlook.winnable, positions))
    if winnable == len(positions):
        return Said(partial(words.can_be_won, begun=bool(game.moves)), offer="show me")
    if not winnable:
        offer: Literal["wrap"] | None = "wrap" if game.aces == "strict" else None
        return Said(partial(words.could_never_be_won, game.aces), offer=offer)
    return Said(partial(words.lost_since, len(positions) - winnable), offer=winnable - 1)


def _line_job(game: Game) -> Job:
    yield from loading(*SOLVER)
    from tripeaks.solver.solutions import solve_steps

    solution = yield from solve_steps(game)
    if solution.best_score is None:  # Another tab has moved since the answer was yes.
        return (yield from _outlook_job(game))
    best = partial(words.best_line, solution.best_score)

    def guide(state: State, store: Store) -> State:
        if isinstance(state.play, Play):
            save_game(store, play := state.play._replace(guide=game.moves + solution.moves))
            state = state._replace(play=play, said=Said(best))
        return state.saying(speech.advised(game, solution.moves[0]), best())

    return guide
