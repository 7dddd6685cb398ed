"""Commands of the helper. Each adds entries to its notes, and Undo takes back one tap's worth."""

from functools import partial

from tripeaks.app.commands import COACH, SOLVER, table
from tripeaks.app.modes import HelperGame
from tripeaks.app.state import Job, State
from tripeaks.app.storage.games import save_game
from tripeaks.app.storage.store import Store
from tripeaks.app.words import helper as words
from tripeaks.app.words import speech
from tripeaks.game import Aces, GameOverError, IllegalMoveError, Move, WrongRankError, loading
from tripeaks.helper import facts
from tripeaks.helper.notes import MOST_ENTRIES, card_entry, move_entry, notes_from


def tell_rank(state: State, store: Store, rank: int) -> State:
    play = state.play
    if not isinstance(play, HelperGame) or play.asked is None:
        return state
    if rank in play.notes.full_ranks:
        return state.rebuffing(partial(words.rank_is_full, rank))
    return _enter(state, store, play, card_entry(play.asked, rank))


def follow_plan(
    state: State, store: Store, entries: int, moves: int, rank: int | None = None
) -> State:
    """So many moves were played, of the plan given after so many entries, and showed this rank."""
    play, advice = state.play, _advice(state)
    if not (isinstance(play, HelperGame) and isinstance(advice, facts.Follow)):
        return state
    if entries != len(play.notes.log):
        return state
    if rank is not None and rank in play.notes.full_ranks:
        return state.rebuffing(partial(words.rank_is_full, rank))
    card = [] if rank is None or advice.asks is None else [card_entry(advice.asks, rank)]
    state = _enter(state, store, play, *map(move_entry, advice.plan[:moves]), *card)
    state = state.moving("fly", advice.plan[:moves][-1])
    return state if card else state.then(focus="table")


def made_move(state: State, store: Store, play: HelperGame, move: Move) -> State:
    shaken = state.moving("shake", move)
    if play.over:
        return shaken
    if play.asked is not None:
        return shaken.rebuffing(partial(words.answer_first, play.notes))
    try:
        return _enter(state, store, play, move_entry(move)).moving("fly", move)
    except WrongRankError:  # Its sentence would name suits, which nobody has given.
        return table.refusing(state, move, partial(words.wrong_rank, play.notes, int(move)))
    except GameOverError:  # It is only a dead end, and what to do about that stays on show.
        return shaken
    except IllegalMoveError as error:
        return shaken.rebuffing(error.words)


def rewind(state: State, store: Store, restarted: bool = False) -> State:
    play, advice = state.play, _advice(state)
    if not (isinstance(play, HelperGame) and isinstance(advice, facts.Rewind)):
        return state
    moves = len(play.notes.moves) if restarted else advice.moves
    return _enter(state, store, play, f"<{moves}").then(focus="table")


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
    kept = max(length for length in range(1, len(play.notes.log)) if length not in play.midway)
    notes, midway = notes_from(play.line[:kept]), tuple(at for at in play.midway if at < kept)
    play = play._replace(notes=notes, undone=play.line[kept:], midway=midway)
    return keep(state.saying(speech.undone()), store, play)


def _enter(state: State, store: Store, play: HelperGame, *entries: str) -> State:
    notes, start, count = play.notes, len(play.notes.log), len(entries)
    if start + count > MOST_ENTRIES:
        return state.rebuffing(partial(words.too_long, MOST_ENTRIES))
    for entry in entries:
        notes = notes.after(entry)
    undone = play.undone[count:] if play.undone[:count] == entries else ()
    midway = *play.midway, *range(start + 1, start + count)
    return keep(state, store, play._replace(notes=notes, undone=undone, midway=midway))


def keep(state: State, store: Store, play: HelperGame) -> State:
    play = play._replace(at_the_most=False)
    return table.keep(state, store, play).saying(table.spoken(play))


def question(play: HelperGame) -> object:
    """All that its advice depends on."""
    return play.notes, play.goal


def _advice(state: State) -> facts.Advice | None:
    play, found = state.play, state.found
    return found.advice if isinstance(play, HelperGame) and found.about == question(play) else None


def advise(play: HelperGame) -> Job:
    yield from loading(*SOLVER, *COACH, "helper.knowledge", "helper.challenge", "helper.advice")
    from tripeaks.app.words.plans import spoken_advice
    from tripeaks.helper.advice import advice_steps

    notes = play.notes
    advice = yield from advice_steps(notes.game, notes.known, notes.rewound, play.goal)

    def give(state: State, store: Store) -> State:
        state = state._replace(found=state.found._replace(advice=advice))
        if isinstance(advice, facts.Reached) and isinstance(state.play, HelperGame):
            save_game(store, done := state.play._replace(at_the_most=True))
            return state._replace(play=done).saying(table.spoken(done))
        return state.saying(spoken_advice(notes, play.goal, advice))

    return give
