"""Commands that move: take and draw, and in Practice undo, redo and restart."""

from functools import partial

from tripeaks.app.commands import helping, table
from tripeaks.app.commands.upkeep import rebuff
from tripeaks.app.effects import Beep, Effect, Motion, Open, Points, Say
from tripeaks.app.modes import Play
from tripeaks.app.state import Aside, Outcome, State
from tripeaks.app.storage.ratings import note_unaided
from tripeaks.app.storage.results import record_best, record_result
from tripeaks.app.storage.settings import change_settings
from tripeaks.app.storage.store import Store
from tripeaks.errors import IllegalMoveError
from tripeaks.rules import DRAW, Game, Move, beep_hertz, rewound
from tripeaks.words import speech
from tripeaks.words import table as table_words
from tripeaks.words.catalogue import Words
from tripeaks.words.problems import explain


def take(state: State, store: Store, slot: int) -> Outcome:
    return _move(state, store, slot)


def draw(state: State, store: Store) -> Outcome:
    return _move(state, store, DRAW)


def _move(state: State, store: Store, move: Move) -> Outcome:
    if state.review:
        return rebuff(state, speech.only_a_review, Motion("shake", move))
    play = state.play
    if play.notes:
        return helping.made_move(state, store, play.notes, move)
    try:
        game = play.game.play(move)
    except IllegalMoveError as error:
        return rebuff(state, partial(explain, error), Motion("shake", move))
    if play.replaced:
        table.abandon_replaced(store, play)
    if move != DRAW and state.settings.welcome:
        change_settings(store, welcome=False)
    elif move == DRAW and state.settings.never_drew:
        change_settings(store, never_drew=False)
    undone = play.undone[1:] if play.undone[:1] == (move,) else ()
    aside = state.aside
    state = table.keep(state, store, game, undone)
    outcome = Outcome(state, *shown_move(state, game))
    if aside and aside.line and (aside.game, aside.move) == (play.game, move):
        onwards = aside._replace(game=game, move=aside.line[0], line=aside.line[1:])
        outcome = outcome.then(Say(speech.advised(game, onwards.move)), aside=onwards)
    return _finish(outcome, store, state.play) if state.play.over else outcome


def shown_move(state: State, game: Game) -> list[Effect]:
    """The motion, sound and words of the game's last move."""
    move = game.moves[-1]
    effects: list[Effect] = [Motion("fly", move), Say(speech.move(game))]
    if move != DRAW:
        effects.append(Points(move, game.run))
        if state.settings.sound:
            effects.append(Beep(beep_hertz(game.run)))
    return effects


def _finish(outcome: Outcome, store: Store, play: Play) -> Outcome:
    result = record_result(store, play, store.device.now())
    if result and play.mode.has_tools and not play.helped:
        note_unaided(store, [result.id])
    outcome = outcome.then(Say(speech.ending(play.game)))
    if record_best(store, play):
        outcome = outcome.then(Say(speech.new_best()), new_best=play.game)
    return outcome.then(Motion("celebrate", DRAW)) if play.game.state == "won" else outcome


def practising(state: State) -> bool:
    return state.play.mode.has_tools and state.review is None


def undo(state: State, store: Store) -> Outcome:
    return _go_back(state, store, len(state.play.game.moves) - 1, speech.undone)


def restart(state: State, store: Store) -> Outcome:
    return _go_back(state, store, 0, speech.restarted).then(Open(None))


def back_to_winnable(state: State, store: Store) -> Outcome:
    aside = state.aside
    if not (aside and isinstance(aside.offer, int) and aside.game == state.play.game):
        return Outcome(state)
    outcome = _go_back(state, store, aside.offer, table_words.winnable_again)
    game = outcome.state.play.game
    return outcome.then(
        table.TO_TABLE, aside=Aside(game, table_words.winnable_again, offer="show me")
    )


def _go_back(state: State, store: Store, move_count: int, words: Words) -> Outcome:
    play = state.play
    if not practising(state):
        return Outcome(state)
    if not play.game.moves:
        return rebuff(state, speech.nothing_to_undo)
    game = rewound(play.game, move_count)
    state = state._replace(play=play._replace(helped=True))
    state = table.keep(state, store, game, play.line[move_count:])
    return Outcome(state, Say(words()), Say(speech.position(game)))


def redo(state: State, store: Store) -> Outcome:
    if not practising(state):
        return Outcome(state)
    if not state.play.undone:
        return rebuff(state, speech.nothing_to_redo)
    return _move(state, store, state.play.undone[0])
