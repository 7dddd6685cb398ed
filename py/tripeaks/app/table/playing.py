"""Taps on the table, New game and Aces, and what a move by the rules leads to."""

from tripeaks.app.core import MODES, Said, State, Store, change_settings, command, is_unfinished
from tripeaks.app.storage import recent, results
from tripeaks.app.table import placing, speech
from tripeaks.game import IllegalMoveError, WrongRankError, what_is_needed, winning_bonus
from tripeaks.game.rules import DRAW, NEIGHBOURS, Aces, Game, Move, beep_hertz
from tripeaks.language import Words, _, lazy

# With so many takes and a draw in one game, a new player has got it.
_TAKES_TO_LEARN = 8
_STILL_UNDER_WAY = lazy("This game is still under way. To leave it, press New game again.")


@command
def take(state: State, store: Store, slot: int) -> State:
    return state.holder.tap(state, store, slot)


@command
def draw(state: State, store: Store) -> State:
    return state.holder.tap(state, store, DRAW)


@command
def new_game(state: State, store: Store) -> State:
    play = state.play
    return _held_back(state, "new-game") or play.mode.new_game(state, store, play.game.aces)


@command
def choose_aces(state: State, store: Store, value: Aces, offered: bool = False) -> State:
    if value == state.play.game.aces and "deal" not in state.jobs:
        return state  # It was chosen while Python loaded, or another tab got there first.
    mode = state.play.mode
    return _held_back(state, "aces") or mode.change_aces(state, store, value, offered=offered)


@command
def explain(state: State, store: Store) -> State:
    if not (words := state.said.explained):
        return state
    said = state.said._replace(words=words, offer="", rebuff=None)
    return state._replace(said=said).saying(words())


def _held_back(state: State, control: str) -> State | None:
    if control not in state.play.mode.controls.split():
        return state
    if state.lookback and is_unfinished(state.play):  # It isn't the one on the screen.
        return state.cleared().notifying(_STILL_UNDER_WAY)
    return None


def make_move(state: State, store: Store, move: Move) -> State:
    play = state.play
    try:
        game = play.game.play(move)
    except IllegalMoveError as error:
        return refusing(state, play.game, move, error)
    _note_newcomer(state, store, game)
    undone = play.undone[1:] if play.undone[:1] == (move,) else ()
    state = shown_move(placing.keep(state, store, play._replace(game=game, undone=undone)), game)
    if game.state != "playing":
        return _finish(state, store)
    return state.saying(speech.lesson(game)) if state.stored.settings.welcome else state


def _note_newcomer(state: State, store: Store, game: Game) -> None:
    settings, today = state.stored.settings, str(state.tab.today)
    if not "" < settings.since <= today:  # A clock that was ahead may have put it in the future.
        change_settings(store, since=today)
    has_got_it = DRAW in game.moves and sum(game.runs) >= _TAKES_TO_LEARN
    if settings.welcome and (has_got_it or game.state == "won"):
        change_settings(store, welcome=False)


def refusing(state: State, game: Game, move: Move, error: IllegalMoveError) -> State:
    """Say why the move is illegal and what would do, or that only the setting was in its way."""
    said: list[Words] = [error.words]
    if isinstance(error, WrongRankError):
        if game.deal.cards[int(move)].rank in NEIGHBOURS["wrap"][game.waste.rank]:
            said.append(lazy("Aces are set to “Do not wrap”."))
    elif game.state == "playing" and not state.face_up:  # There, a covered card may be seen to fit.
        said.append(what_is_needed(game))
    return state.moving("shake", move).rebuffing(lambda: " ".join(each() for each in said))


def shown_move(state: State, game: Game) -> State:
    """With the motion, sound and words of the game's last move."""
    move, state = game.moves[-1], state.saying(speech.move(game, face_up=state.face_up))
    motions = [*state.effects.get("motions", ())]
    motions.append(("fly", move, ""))
    if move != DRAW:
        motions.append(("points", move, f"+{game.run}"))
    if move in game.layout.tops:
        motions.append(("summit", move, ""))
    if move != DRAW and state.stored.settings.sound:
        return state.then(motions=motions, beep=beep_hertz(game.run))
    return state.then(motions=motions)


def _finish(state: State, store: Store) -> State:
    play, state = state.play, state.saying(speech.ending(state.play.game))
    score = play.mode.towards_best(play.game.score)
    if score > state.stored.best and results.raise_best(store, score):
        state = state._replace(said=Said(new_best=True)).saying(_("A new best!")).moving("best")
    recent.record_result(store, play)
    if play.game.state != "won":
        return state
    for mode in MODES.values():
        state = mode.after_any_win(state, store)
    return state.moving("celebrate", text=str(winning_bonus(play.game.stock)))
