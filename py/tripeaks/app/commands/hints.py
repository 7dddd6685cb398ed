"""Practice's help: the coach's hint, which can't peek, and "Can I still win?", which does.

Each loads its own code as a first step, so that the tap that asks for it isn't held up.
"""

from collections.abc import Callable
from functools import partial

from tripeaks.app.commands import table
from tripeaks.app.commands.late_code import COACH, REACH, SOLVER
from tripeaks.app.commands.playing import practising
from tripeaks.app.commands.upkeep import rebuff
from tripeaks.app.effects import Say
from tripeaks.app.modes import PRACTICE
from tripeaks.app.state import Aside, Job, Outcome, State
from tripeaks.app.storage.games import games_starting, save_game
from tripeaks.app.storage.store import Store
from tripeaks.problems import Blocked
from tripeaks.rules import Game, positions_of
from tripeaks.seen import seen_in
from tripeaks.steps import Steps, loading
from tripeaks.words import speech
from tripeaks.words import table as words
from tripeaks.words.catalogue import Words
from tripeaks.words.problems import problem_words


def hint(state: State, store: Store) -> Outcome:
    return _ask(state, store, _hint_steps, words.thinking)


def can_win(state: State, store: Store) -> Outcome:
    return _ask(state, store, _outlook_steps, words.peeking)


def show_me(state: State, store: Store) -> Outcome:
    return _ask(state, store, _line_steps, words.peeking).then(table.TO_TABLE)


def _ask(
    state: State, store: Store, question: Callable[[Game], Steps[Aside]], meanwhile: Words
) -> Outcome:
    game = state.play.game

    def job() -> Job:
        answer = yield from question(game)
        return partial(_answer, answer)

    if not practising(state):
        return Outcome(state)
    if state.play.over:
        return rebuff(state, partial(problem_words, Blocked("game over")))
    # What is learned of a deal helps in every go at it.
    for go in games_starting(store, PRACTICE.ids_of(game.deal)):
        save_game(store, go._replace(helped=True))
    helped = state.play._replace(helped=True)
    return Outcome(table.working(state._replace(play=helped), job(), meanwhile))


def _answer(answer: Aside, state: State, store: Store) -> Outcome:
    if state.play.game != answer.game:  # Another tab has moved.
        return Outcome(state)
    said = Say(speech.advised(answer.game, answer.move)), Say(answer.words())
    return Outcome(state._replace(aside=answer), *said)


def _hint_steps(game: Game) -> Steps[Aside]:
    yield from loading(*COACH, "coach.reasons", "words.coach")
    from tripeaks.coach.advice import advice_steps
    from tripeaks.words.coach import hint_words

    seen = seen_in(game)
    advice = yield from advice_steps(seen)
    return Aside(game, partial(hint_words, seen, advice), advice.move)


def _outlook_steps(game: Game) -> Steps[Aside]:
    yield from loading(*REACH)
    from tripeaks.analysis.reach import outlook_steps

    positions = positions_of(game)
    outlook = yield from outlook_steps(positions[0])
    winnable = sum(map(outlook.winnable, positions))
    if winnable == len(positions):
        return Aside(game, partial(words.can_be_won, begun=bool(game.moves)), offer="show me")
    if not winnable:
        return Aside(game, words.could_never_be_won)
    return Aside(game, partial(words.lost_since, len(positions) - winnable), offer=winnable - 1)


def _line_steps(game: Game) -> Steps[Aside]:
    yield from loading(*SOLVER)
    from tripeaks.analysis.solver import solve_steps

    solution = yield from solve_steps(game)
    if solution.best_score is None:  # Another tab has moved since the answer was yes.
        return (yield from _outlook_steps(game))
    first, *rest = solution.moves
    return Aside(game, partial(words.best_line, solution.best_score), first, tuple(rest))
