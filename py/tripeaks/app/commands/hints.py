"""Practice's help: the coach's hint, which can't peek, and "Can I still win?", which does.

Each loads its own code as a first step, so that the tap that asks for it isn't held up.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from tripeaks.app.commands import COACH, REACH, SOLVER, table
from tripeaks.app.commands.playing import practice_game
from tripeaks.app.state import Job, Said, State
from tripeaks.app.storage.games import goes_at, save_game
from tripeaks.app.storage.store import Store
from tripeaks.problems import Blocked
from tripeaks.rules import Game, positions_of
from tripeaks.seen import seen_in
from tripeaks.steps import Steps, loading
from tripeaks.words import speech
from tripeaks.words import table as words
from tripeaks.words.catalogue import Words
from tripeaks.words.problems import problem_words


def hint(state: State, store: Store) -> State:
    return _ask(state, store, _hint_steps, words.thinking)


def can_win(state: State, store: Store) -> State:
    return _ask(state, store, _outlook_steps, words.peeking)


def show_me(state: State, store: Store) -> State:
    return _ask(state, store, _line_steps, words.peeking).then(focus="table")


def _ask(state: State, store: Store, steps: Callable[[Game], Steps[Said]], wait: Words) -> State:
    def job(game: Game) -> Job:
        answer = yield from steps(game)
        spoken = speech.advised(game, answer.move), answer.words() if answer.words else ""
        return lambda now, _: now._replace(said=answer).saying(*spoken)

    if not (play := practice_game(state)):
        return state
    if play.over:
        return state.rebuffing(partial(problem_words, Blocked("game over")))
    for go in goes_at(store, play.game):  # What is learned of a deal helps in every go at it.
        save_game(store, go._replace(helped=True))
    return table.working(state._replace(play=play._replace(helped=True)), job(play.game), wait)


def _hint_steps(game: Game) -> Steps[Said]:
    yield from loading(*COACH, "coach.reasons", "words.coach")
    from tripeaks.coach.advice import advice_steps
    from tripeaks.words.coach import hint_words

    seen = seen_in(game)
    advice = yield from advice_steps(seen)
    return Said(partial(hint_words, seen, advice), advice.move)


def _outlook_steps(game: Game) -> Steps[Said]:
    yield from loading(*REACH)
    from tripeaks.analysis.reach import outlook_steps

    positions = positions_of(game)
    outlook = yield from outlook_steps(positions[0])
    winnable = sum(map(outlook.winnable, positions))
    if winnable == len(positions):
        return Said(partial(words.can_be_won, begun=bool(game.moves)), offer="show me")
    if not winnable:
        offer: Literal["wrap"] | None = "wrap" if game.aces == "strict" else None
        return Said(partial(words.could_never_be_won, game.aces), offer=offer)
    return Said(partial(words.lost_since, len(positions) - winnable), offer=winnable - 1)


def _line_steps(game: Game) -> Steps[Said]:
    yield from loading(*SOLVER)
    from tripeaks.analysis.solver import solve_steps

    solution = yield from solve_steps(game)
    if solution.best_score is None:  # Another tab has moved since the answer was yes.
        return (yield from _outlook_steps(game))
    first, *rest = solution.moves
    return Said(partial(words.best_line, solution.best_score), first, tuple(rest))
