"""Commands of the helper. Each adds one entry to its notes, so that Undo can take any back."""

from functools import partial

from tripeaks.app.commands import table
from tripeaks.app.commands.upkeep import notify, rebuff
from tripeaks.app.effects import Motion, Open, Say
from tripeaks.app.state import Outcome, State
from tripeaks.app.storage.store import Store
from tripeaks.errors import GameOverError, IllegalMoveError, WrongRankError
from tripeaks.helper.facts import Rewind
from tripeaks.helper.notes import MOST_ENTRIES, Notes, card_entry, move_entry, notes_from
from tripeaks.rules import Aces, Move
from tripeaks.words import helper as words
from tripeaks.words import speech
from tripeaks.words.problems import explain


def tell_rank(state: State, store: Store, rank: int) -> Outcome:
    notes = state.play.notes
    if not notes or notes.asked is None:
        return Outcome(state)
    if rank in notes.full_ranks:
        return rebuff(state, partial(words.rank_is_full, rank))
    return _enter(state, store, notes, card_entry(notes.asked, rank))


def made_move(state: State, store: Store, notes: Notes, move: Move) -> Outcome:
    shake = Motion("shake", move)
    if notes.asked is not None:
        return rebuff(state, partial(words.answer_first, notes), shake)
    try:
        return _enter(state, store, notes, move_entry(move)).then(Motion("fly", move))
    except WrongRankError:  # Its sentence would name suits, which nobody has given.
        return rebuff(state, partial(words.wrong_rank, notes, int(move)), shake)
    except GameOverError:  # It is only a dead end, and what to do about that stays on show.
        return Outcome(state, shake)
    except IllegalMoveError as error:
        return rebuff(state, partial(explain, error), shake)


def rewind(state: State, store: Store) -> Outcome:
    notes, advice = state.counsel
    if not (notes and notes == state.play.notes and isinstance(advice, Rewind)):
        return Outcome(state)
    return _enter(state, store, notes, f"<{advice.moves}").then(table.TO_TABLE)


def set_aces(state: State, store: Store, notes: Notes, aces: Aces) -> Outcome:
    if len(notes.log) > 1 and notes.log[-1] == notes.game.aces:
        # Changing straight back restores any moves that the change had cost.
        return take_back(state, store).then(table.TO_TABLE)
    return _enter(state, store, notes, aces).then(table.TO_TABLE)


def forget_card(state: State, store: Store, position: int) -> Outcome:
    notes = state.play.notes
    if not notes or position not in notes.told:
        return Outcome(state)
    outcome = _enter(state, store, notes, card_entry(position, None)).then(Open(None))
    return outcome if position in notes.shown else notify(outcome, words.forgotten)


def take_back(state: State, store: Store) -> Outcome:
    notes = state.play.notes
    # The first entry is the aces setting that it was dealt with.
    if not notes or len(notes.log) < 2:
        return rebuff(state, speech.nothing_to_undo)
    return _noted(state, store, notes_from(notes.log[:-1]), Say(speech.undone()))


def _enter(state: State, store: Store, notes: Notes, entry: str) -> Outcome:
    if len(notes.log) >= MOST_ENTRIES:
        return rebuff(state, partial(words.too_long, MOST_ENTRIES))
    after = notes.after(entry)
    outcome = _noted(state, store, after)
    dropped = 0 if entry.startswith("<") else len(notes.moves) - len(after.moves)
    return notify(outcome, partial(words.moves_dropped, dropped)) if dropped > 0 else outcome


def _noted(state: State, store: Store, notes: Notes, *said: Say) -> Outcome:
    state = state._replace(play=state.play._replace(notes=notes))
    state = table.keep(state, store, notes.game, ())
    return Outcome(state, *said, Say(words.situation(notes)))
