"""Commands of the helper. Each adds one entry to its notes, so that Undo can take any back."""

from functools import partial

from tripeaks.app.commands import COACH, REACH, table
from tripeaks.app.modes import HelperGame
from tripeaks.app.state import Found, Job, State
from tripeaks.app.storage.store import Store
from tripeaks.errors import GameOverError, IllegalMoveError, WrongRankError
from tripeaks.helper.facts import Rewind
from tripeaks.helper.notes import MOST_ENTRIES, Notes, card_entry, move_entry, notes_from
from tripeaks.rules import Aces, Move
from tripeaks.steps import loading
from tripeaks.words import helper as words
from tripeaks.words import speech
from tripeaks.words.problems import explain


def tell_rank(state: State, store: Store, rank: int) -> State:
    play = state.play
    if not isinstance(play, HelperGame) or play.notes.asked is None:
        return state
    if rank in play.notes.full_ranks:
        return state.rebuffing(partial(words.rank_is_full, rank))
    return _enter(state, store, play, card_entry(play.notes.asked, rank))


def made_move(state: State, store: Store, play: HelperGame, move: Move) -> State:
    shaken = state.moving("shake", move)
    if play.notes.asked is not None:
        return shaken.rebuffing(partial(words.answer_first, play.notes))
    try:
        return _enter(state, store, play, move_entry(move)).moving("fly", move)
    except WrongRankError:  # Its sentence would name suits, which nobody has given.
        return shaken.rebuffing(partial(words.wrong_rank, play.notes, int(move)))
    except GameOverError:  # It is only a dead end, and what to do about that stays on show.
        return shaken
    except IllegalMoveError as error:
        return shaken.rebuffing(partial(explain, error))


def rewind(state: State, store: Store) -> State:
    play, (about, advice, _) = state.play, state.found
    if not (isinstance(play, HelperGame) and about == play.notes and isinstance(advice, Rewind)):
        return state
    return _enter(state, store, play, f"<{advice.moves}").then(focus="table")


def set_aces(state: State, store: Store, play: HelperGame, aces: Aces) -> State:
    if len(play.notes.log) > 1 and play.notes.log[-1] == play.game.aces:
        # Changing straight back restores any moves that the change had cost.
        return take_back(state, store).then(focus="table")
    return _enter(state, store, play, aces).then(focus="table")


def forget_card(state: State, store: Store, position: int) -> State:
    play = state.play
    if not isinstance(play, HelperGame) or position not in play.notes.told:
        return state
    state = _enter(state, store, play, card_entry(position, None)).then(open="")
    return state if position in play.notes.shown else state.notifying(words.forgotten)


def take_back(state: State, store: Store) -> State:
    play = state.play
    # The first entry is the aces setting that it was dealt with.
    if not isinstance(play, HelperGame) or len(play.notes.log) < 2:
        return state.rebuffing(speech.nothing_to_undo)
    *kept, last = play.notes.log
    play = play._replace(notes=notes_from(kept), undone=(last, *play.undone))
    return table.keep(state, store, play).saying(speech.undone(), words.situation(play.notes))


def _enter(state: State, store: Store, play: HelperGame, entry: str) -> State:
    if len(play.notes.log) >= MOST_ENTRIES:
        return state.rebuffing(partial(words.too_long, MOST_ENTRIES))
    notes, undone = play.notes.after(entry), play.undone[1:] if play.undone[:1] == (entry,) else ()
    state = table.keep(state, store, play._replace(notes=notes, undone=undone))
    state = state.saying(words.situation(notes))
    dropped = 0 if entry.startswith("<") else len(play.notes.moves) - len(notes.moves)
    return state.notifying(partial(words.moves_dropped, dropped)) if dropped > 0 else state


def advise(notes: Notes) -> Job:
    yield from loading(*REACH, *COACH, "helper.knowledge", "helper.advice")
    from tripeaks.helper.advice import advice_steps

    advice = yield from advice_steps(notes.game, notes.known, notes.rewound)
    return lambda state, _: state._replace(found=Found(notes, advice)).saying(
        words.counsel(notes, advice)
    )
