"""Commands that move: take and draw, and in Practice undo, redo and restart."""

from functools import partial

from tripeaks.app.commands import helping, table
from tripeaks.app.commands.drilling import answer
from tripeaks.app.modes import CLASSIC, HelperGame, Play
from tripeaks.app.state import Said, State
from tripeaks.app.storage import days, recent, results, settings
from tripeaks.app.storage.store import Store
from tripeaks.app.words import speech
from tripeaks.app.words.next_steps import made_good
from tripeaks.app.words.table import winnable_again
from tripeaks.game import DRAW, PEAK_TOPS, Game, IllegalMoveError, Move, beep_hertz, rewound
from tripeaks.language import Words

_LOSSES_BEFORE_EASY = 3


def take(state: State, store: Store, slot: int) -> State:
    return _move(state, store, slot)


def draw(state: State, store: Store) -> State:
    return _move(state, store, DRAW)


def _move(state: State, store: Store, move: Move) -> State:
    play = state.play
    if state.drill:
        return answer(state, move)
    if state.review:
        return state.moving("shake", move).rebuffing(speech.only_a_review)
    if isinstance(play, HelperGame):
        return helping.made_move(state, store, play, move)
    try:
        game = play.game.play(move)
    except IllegalMoveError as error:
        return table.refusing(state, move, error.words)
    if move != DRAW and state.stored.settings.welcome:
        settings.change(store, welcome=False)
    elif move == DRAW and state.stored.settings.never_drew:
        settings.change(store, never_drew=False)
    undone = play.undone[1:] if play.undone[:1] == (move,) else ()
    state = shown_move(table.keep(state, store, play._replace(game=game, undone=undone)), game)
    return _finish(state, store, state.play) if isinstance(state.play, Play) else state


def shown_move(state: State, game: Game) -> State:
    """With the motion, sound and words of the game's last move."""
    move, state = game.moves[-1], state.saying(speech.move(game, face_up=state.face_up))
    motions = [*state.effects.get("motions", ())]
    motions.append(("fly", move, ""))
    if move != DRAW:
        motions.append(("points", move, f"+{game.run}"))
    if move in PEAK_TOPS:
        motions.append(("summit", move, ""))
    if move != DRAW and state.stored.settings.sound:
        return state.then(motions=motions, beep=beep_hertz(game.run))
    return state.then(motions=motions)


def _finish(state: State, store: Store, play: Play) -> State:
    if not play.over:
        return state.saying(speech.advised(play.game, play.guided_move)) if play.guide else state
    state = state.saying(speech.ending(play.game))
    score = play.mode.towards_best(play.game.score)
    if score > state.stored.best and results.raise_best(store, score):
        state = state._replace(said=Said(new_best=True)).saying(speech.new_best())
    recent.record_result(store, play)
    if play.game.state == "won":
        day = days.note_win(store, play)
        return (state.notifying(partial(made_good, day)) if day else state).moving("celebrate")
    untold = play.mode is CLASSIC and not state.stored.settings.offered_easy
    if untold and recent.lost_the_last(store, CLASSIC, _LOSSES_BEFORE_EASY):
        settings.change(store, offered_easy=True)
        return state._replace(said=state.said._replace(offer="easy"))
    return state


def practice_game(state: State) -> Play | None:
    play = state.play
    return play if isinstance(play, Play) and play.mode.has_tools and not state.looks_back else None


def undo(state: State, store: Store) -> State:
    return _go_back(state, store, len(state.play.game.moves) - 1, speech.undone)


def restart(state: State, store: Store) -> State:
    if (play := practice_game(state)) and play.game.moves:  # A fresh start has no marks.
        state = state._replace(play=play._replace(guide=()))
    return _go_back(state, store, 0, speech.restarted).then(open="")


def back_to_winnable(state: State, store: Store) -> State:
    if not isinstance(state.said.offer, int):
        return state
    state = _go_back(state, store, state.said.offer, winnable_again)
    return state._replace(said=Said(winnable_again, offer="show me")).then(focus="table")


def _go_back(state: State, store: Store, move_count: int, words: Words) -> State:
    if not (play := practice_game(state)):
        return state
    if not play.game.moves:
        return state.rebuffing(speech.nothing_to_undo)
    game = rewound(play.game, move_count)
    play = play._replace(game=game, undone=play.line[move_count:], helped=True)
    return table.keep(state, store, play).saying(words(), speech.position(game))


def redo(state: State, store: Store) -> State:
    if not (play := practice_game(state)):
        return state
    if not play.undone:
        return state.rebuffing(speech.nothing_to_redo)
    return _move(state, store, play.undone[0])
