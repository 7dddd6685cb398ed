"""Undo and redo; the coach's hint, which can't peek; and "Can I win?", which does."""

from collections.abc import Callable
from functools import partial

from tripeaks.app.core import Job, Said, State, Store, Update, command_in
from tripeaks.app.practice import go_mode, remark
from tripeaks.app.storage.games import save_game
from tripeaks.app.table import placing, speech
from tripeaks.game import GAME_OVER, Game, positions_of, rewound, seen_in
from tripeaks.language import Words, _, counted_sentence, lazy, sentence

_PEEKING = lazy("Looking at every card…")


@command_in("practice")
def undo(state: State, store: Store) -> State:
    return _go_back(state, store, len(state.play.game.moves) - 1, _("Undone."))


@command_in("practice")
def redo(state: State, store: Store) -> State:
    if not state.play.undone:
        return state.rebuffing(lazy("There is nothing to redo."))
    return state.holder.tap(state, store, state.play.undone[0])


@command_in("practice")
def restart(state: State, store: Store) -> State:
    if state.play.game.moves:  # A fresh start has no marks.
        state = state._replace(play=state.play._replace(guide=()))
    return _go_back(state, store, 0, _("Back to the start.")).then(open="")


@command_in("practice")
def back_to_winnable(state: State, store: Store) -> State:
    if state.said.back_to is None:
        return state
    words = lazy("This is the last position that can be won.")
    state = _go_back(state, store, state.said.back_to, words())
    return state._replace(said=Said(words, offer="show-me")).then(focus="table")


def _go_back(state: State, store: Store, move_count: int, words: str) -> State:
    if not (play := state.play).game.moves:
        return state.rebuffing(lazy("There is nothing to undo."))
    game = rewound(play.game, move_count)
    helped = play.helped or bool(play.mode.code)  # An undo costs only a result its skill.
    play = play._replace(game=game, undone=play.line[move_count:], helped=helped)
    return placing.keep(state, store, play).saying(words, speech.position(game))


@command_in("practice")
def hint(state: State, store: Store, agreed: bool = False) -> State:
    state = state.then(focus="hint") if agreed else state
    return _ask(state, store, _hint_job, speech.THINKING, agreed=agreed)


@command_in("practice")
def can_win(state: State, store: Store) -> State:
    return _ask(state, store, _outlook_job, _PEEKING)


@command_in("practice")
def show_me(state: State, store: Store) -> State:
    return _ask(state, store, _line_job, _PEEKING).then(focus="table")


def _ask(
    state: State, store: Store, job: Callable[[Game], Job], wait: Words, *, agreed: bool = False
) -> State:
    # At a dead end, it can still be told where the win was lost.
    if state.play.over and not (job is _outlook_job and state.play.game.board):
        return state.rebuffing(GAME_OVER)
    if not agreed and (cost := go_mode(state.play).cost_of_help(state)):
        state = state.cleared()._replace(said=Said(cost, offer="hint-anyway"))
        return state.saying(cost()).then(focus="hint-anyway")
    state = go_mode(state.play).helped(state, store).cleared()._replace(said=Said(wait))
    return state.with_job("table", job(state.play.game))


def _telling(game: Game, said: Said) -> Update:
    advised = speech.advised(game, said.move)
    return lambda now, _: (told := now._replace(said=said)).saying(advised, remark(told))


def _hint_job(game: Game) -> Job:
    from tripeaks.coach.advice import advice_steps
    from tripeaks.coach.words import advice_words, hint_words

    advice = yield from advice_steps(seen := seen_in(game))
    plain, full = partial(advice_words, seen, advice, plain=True), partial(hint_words, seen, advice)
    return _telling(game, Said(plain, advice.move, advice.run, full, offer="explain"))


def _outlook_job(game: Game) -> Job:
    from tripeaks.solver.reach import outlook_steps

    positions = positions_of(game)
    outlook = yield from outlook_steps(positions[0])
    winnable = sum(map(outlook.winnable, positions))
    if winnable == len(positions):
        yes = lazy("Yes, you can still win.") if game.moves else lazy("Yes, this deal can be won.")
        return _telling(game, Said(yes, offer="show-me"))
    if winnable:
        lately = counted_sentence(
            "No, it can't be won now, but it could {count} move ago.",
            "No, it can't be won now, but it could {count} moves ago.",
            len(positions) - winnable,
        )
        return _telling(game, Said(lately, offer="go-back", back_to=winnable - 1))
    # Whatever wins with strict aces wins with wrapping ones too.
    strict = lazy("No, this deal can't be won while aces don't wrap round kings.")
    never = lazy("No, this deal can't be won, even with aces wrapping round kings.")
    return _telling(game, Said(strict, offer="wrap") if game.aces == "strict" else Said(never))


def _line_job(game: Game) -> Job:
    from tripeaks.solver.solutions import solve_steps

    solution = yield from solve_steps(game)
    if solution.best_score is None:  # Another tab has moved since the answer was yes.
        return (yield from _outlook_job(game))
    best = sentence("Follow the marks for the best win, {score} points.", score=solution.best_score)

    def guide(state: State, store: Store) -> State:
        save_game(store, play := state.play._replace(guide=game.moves + solution.moves))
        state = state._replace(play=play, said=Said(best))
        return state.saying(speech.advised(game, solution.moves[0]), best())

    return guide
